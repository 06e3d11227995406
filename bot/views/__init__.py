"""The messages that every game shares."""
