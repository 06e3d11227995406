"""The real bot in a subprocess, over loopback HTTP and WebSocket, against a lean stand-in for Discord."""
