"""What is kept about a person outside any one table, and how to delete all of it."""

import sqlite3


def dm_channel(db: sqlite3.Connection, user_id: int) -> int | None:
    row = db.execute("SELECT channel_id FROM dm_channels WHERE user_id = ?", (user_id,)).fetchone()
    return int(row[0]) if row else None


def save_dm_channel(db: sqlite3.Connection, user_id: int, channel_id: int) -> None:
    known = "WHERE EXISTS (SELECT 1 FROM mentions WHERE user_id = ?1)"  # not if they were just forgotten
    db.execute(f"REPLACE INTO dm_channels SELECT ?1, ?2 {known}", (user_id, channel_id))


def tables_of(db: sqlite3.Connection, user_id: int) -> list[int]:
    return [row[0] for row in db.execute("SELECT table_id FROM mentions WHERE user_id = ?", (user_id,))]


def erase(db: sqlite3.Connection, user_id: int) -> None:
    """The last step of forgetting someone. Damaged tables cannot be edited, so theirs go whole."""
    theirs = "SELECT table_id FROM mentions WHERE user_id = ?"
    db.execute(f"DELETE FROM tables WHERE status = 'damaged' AND id IN ({theirs})", (user_id,))
    db.execute("DELETE FROM standings WHERE user_id = ?", (user_id,))
    db.execute("DELETE FROM dm_channels WHERE user_id = ?", (user_id,))


def flush_log(db: sqlite3.Connection) -> None:
    """Empty the write-ahead log, which would otherwise keep old pages for a while."""
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
