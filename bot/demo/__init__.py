"""The real bot in simcord, a simulated Discord. Needs the `demo` extra."""
