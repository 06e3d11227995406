"""Tables, players and their changes: frozen data and pure functions."""
