"""What is due, what must be drawn again, and what has expired."""

import sqlite3
from typing import NamedTuple

from bot.model.table import Table
from bot.store import meta
from bot.store.tables import BEING_DRAWN

# Times long past, so both are due at once.
_INTERRUPTED = -1  # the message may show anything
_AT_ONCE = 1

EXPIRY_BATCH = 100


class Agenda(NamedTuple):
    clocks: list[int]
    redraws: list[int]
    next_due: float | None
    next_redraw: float | None
    oldest: float | None  # Unix time from which the oldest ended table or departed server has been kept
    stamped: float


def agenda(db: sqlite3.Connection, now: float, clocks: int, redraws: int) -> Agenda:
    def ids(condition: str, limit: int) -> list[int]:
        return [
            row[0] for row in db.execute(f"SELECT id FROM tables WHERE {condition} LIMIT ?", (now, limit))
        ]

    def least(column: str, table: str = "tables", condition: str = "IS NOT NULL") -> float | None:
        value: float | None = db.execute(
            f"SELECT min({column}) FROM {table} WHERE {column} {condition}"
        ).fetchone()[0]
        return value

    ages = [age for age in (least("ended_at"), least("removed_at", "servers")) if age is not None]
    return Agenda(
        clocks=ids("due_at <= ? ORDER BY due_at", clocks),
        redraws=ids(f"redraw_at <= ? AND redraw_at != {BEING_DRAWN} ORDER BY redraw_at", redraws),
        next_due=least("due_at"),
        next_redraw=least("redraw_at", condition=f"!= {BEING_DRAWN}"),
        oldest=min(ages, default=None),
        stamped=meta.get(db, "clock") or 0,
    )


def note_interruption(db: sqlite3.Connection) -> None:
    """At start-up: whatever the last run was drawing must be drawn again."""
    db.execute("UPDATE tables SET redraw_at = ? WHERE redraw_at = ?", (_INTERRUPTED, BEING_DRAWN))


def queue_redraws(db: sqlite3.Connection, everything: bool) -> None:
    """After an outage: countdowns have moved, and computer players may be waiting to go on."""
    # A permission may have come back unheard.
    db.execute("UPDATE tables SET redraw_at = ?1 WHERE redraw_at > ?1", (_AT_ONCE,))
    which = "ended_at IS NULL" if everything else "brisk"
    db.execute(
        f"UPDATE tables SET redraw_at = ? WHERE {which} AND +redraw_at IS NULL",
        (_AT_ONCE,),
    )


def hasten_redraws(db: sqlite3.Connection, guild_id: int) -> int:
    """A server's permissions have changed, so its locked-out tables are worth another try."""
    query = "UPDATE tables SET redraw_at = ?1 WHERE redraw_at > ?1 AND +guild_id = ?2"
    return db.execute(query, (_AT_ONCE, guild_id)).rowcount


def claim_redraw(db: sqlite3.Connection, table_id: int) -> None:
    db.execute("UPDATE tables SET redraw_at = ? WHERE id = ?", (BEING_DRAWN, table_id))


def set_due(db: sqlite3.Connection, table: Table) -> None:
    db.execute(
        "UPDATE tables SET due_at = ? WHERE id = ? AND revision = ?", (table.due_at, table.id, table.revision)
    )


def expire(db: sqlite3.Connection, before: float) -> None:
    """Delete a batch of what ended, or was removed, by this Unix time."""
    chosen = [
        row[0]
        for row in db.execute("SELECT id FROM tables WHERE ended_at <= ? LIMIT ?", (before, EXPIRY_BATCH))
    ]
    departed = db.execute("SELECT guild_id FROM servers WHERE removed_at <= ? LIMIT 1", (before,)).fetchone()
    if departed:
        chosen += [row[0] for row in db.execute("SELECT id FROM tables WHERE guild_id = ?", departed)]
        db.execute("DELETE FROM standings WHERE guild_id = ?", departed)
        db.execute("DELETE FROM servers WHERE guild_id = ?", departed)
    for table_id in chosen:
        people = db.execute("SELECT user_id FROM mentions WHERE table_id = ?", (table_id,)).fetchall()
        db.execute("DELETE FROM tables WHERE id = ?", (table_id,))
        unknown = "NOT EXISTS (SELECT 1 FROM mentions WHERE user_id = ?1)"
        db.executemany(f"DELETE FROM dm_channels WHERE user_id = ?1 AND {unknown}", people)
