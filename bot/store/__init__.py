"""SQLite. `database` runs the plain functions of the other modules on its own thread."""
