"""The one way a game changes: lobbies, seats, clocks and computer turns."""
