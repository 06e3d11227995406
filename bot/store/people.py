"""What is kept about a person outside any one table, and how to delete all of it."""

import sqlite3
from collections.abc import Iterable

from bot.model import seats
from bot.model.errors import DamagedTable
from bot.model.parts import DAY
from bot.store import codec, seasons

_BY_USER = ("standings", "dm_channels", "opt_outs", "subscriptions", "ladders")


def dm_channel(db: sqlite3.Connection, user_id: int) -> int | None:
    row = db.execute("SELECT channel_id FROM dm_channels WHERE user_id = ?", (user_id,)).fetchone()
    return int(row[0]) if row else None


def save_dm_channel(db: sqlite3.Connection, user_id: int, channel_id: int) -> None:
    known = "WHERE EXISTS (SELECT 1 FROM mentions WHERE user_id = ?1)"  # not if they were just forgotten
    db.execute(f"REPLACE INTO dm_channels SELECT ?1, ?2 {known}", (user_id, channel_id))


def tables_of(db: sqlite3.Connection, user_id: int, *, is_open: bool, limit: int = -1) -> list[int]:
    query = (
        "SELECT id FROM mentions JOIN tables ON id = table_id WHERE user_id = ? AND (ended_at IS NULL) = ?"
    )
    return [row[0] for row in db.execute(query + " LIMIT ?", (user_id, is_open, limit))]


def tables_showing(db: sqlite3.Connection, user_id: int) -> list[int]:
    """Those that may still keep a message for this person, who need not have played."""
    query = "SELECT id FROM tables WHERE {} AND instr(shown, ?1)"
    either = f"{query.format('ended_at IS NULL')} UNION {query.format('redraw_at NOTNULL')}"
    return [table_id for (table_id,) in db.execute(either, (f':{user_id}"',))]


def erase_from_ended(db: sqlite3.Connection, user_id: int, table_ids: Iterable[int]) -> None:
    """Their messages in Discord are the server's history, and stay as they are."""
    for table_id in table_ids:
        query = "SELECT CAST(data AS BLOB), CAST(shown AS BLOB) FROM tables WHERE id = ?"
        for data, shown in db.execute(query, (table_id,)).fetchall():
            try:
                table = seats.forget(codec.decode_table(data), user_id, 0)
            except DamagedTable:
                db.execute("DELETE FROM tables WHERE id = ?", (table_id,))  # as it cannot be edited
                continue
            kept = {
                key: state
                for key, state in codec.decode_messages(shown).items()
                if not table.venue.is_personal(key, user_id)
            }
            row = (codec.encode_table(table), codec.encode_messages(kept), table.host_id, table_id)
            db.execute("UPDATE tables SET data = ?, shown = ?, host_id = ? WHERE id = ?", row)
            db.execute("DELETE FROM mentions WHERE user_id = ? AND table_id = ?", (user_id, table_id))


def erase(db: sqlite3.Connection, user_id: int, today: int) -> None:
    """The last step of forgetting someone."""
    for kept in _BY_USER:
        db.execute(f"DELETE FROM {kept} WHERE user_id = ?", (user_id,))
    db.execute("UPDATE bars SET user_id = NULL WHERE user_id = ?", (user_id,))  # the bar holds, by its mark
    seasons.erase(db, user_id, seasons.month_of(today * DAY))
    db.execute("DELETE FROM dailies WHERE user_id = ? AND day < ?", (user_id, today))
    anonymous = "user_id = NULL, table_id = NULL, guild_id = 0, name = ''"
    db.execute(f"UPDATE dailies SET {anonymous} WHERE user_id = ?", (user_id,))
