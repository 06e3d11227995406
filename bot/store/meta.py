"""Single values: the parlor's clock, and which commands Discord has."""

import sqlite3
from typing import Any


def get(db: sqlite3.Connection, key: str) -> Any:
    row = db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
    return None if row is None else row[0]


def put(db: sqlite3.Connection, key: str, value: Any) -> None:
    db.execute("REPLACE INTO meta VALUES (?, ?)", (key, value))


def save_time(db: sqlite3.Connection, moment: float, lag: float) -> None:
    db.execute("REPLACE INTO meta VALUES ('clock', ?), ('lag', ?)", (moment, lag))


def saved_time(db: sqlite3.Connection) -> tuple[float, float] | None:
    moment = get(db, "clock")
    return None if moment is None else (moment, get(db, "lag"))


def probe(db: sqlite3.Connection) -> None:
    """Fails unless there is room for a move. A smaller write could fit on a full disk."""
    put(db, "probe", bytes(64_000))
    put(db, "probe", None)
