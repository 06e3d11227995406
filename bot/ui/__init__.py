"""The kit from which messages are made, with no game in it."""
