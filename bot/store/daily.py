"""Each person's tries at the daily challenge."""

import secrets
import sqlite3
from collections.abc import Sequence

from bot.model.daily import DailyPlace, closing_time, daily_of, ended_late
from bot.model.errors import Refusal
from bot.model.marks import mark
from bot.model.practice import OWN_SEAT
from bot.model.results import Result
from bot.model.table import Table
from bot.store import meta


def record(db: sqlite3.Connection, table: Table, results: Sequence[Result]) -> None:
    """Count a daily that was played out. `margin` keeps a streak going, and `won` puts it on a board."""
    if table.match and table.status == "over":
        scores = (table.game.fine_scores or table.game.scores)(table.match.view(None))
        won = None if ended_late(table) else any(result.won for result in results)
        margin = scores[OWN_SEAT] - max(scores[OWN_SEAT + 1 :])
        row = (won, margin, daily_of(table).day, table.game_name, table.id)
        db.execute("UPDATE dailies SET won = ?, margin = ? WHERE day = ? AND game = ? AND table_id = ?", row)


def daily_secret(db: sqlite3.Connection) -> bytes:
    if meta.get(db, "daily-secret") is None:
        meta.put(db, "daily-secret", secrets.token_bytes(32))
    return bytes(meta.get(db, "daily-secret"))


def daily_table(db: sqlite3.Connection, day: int, game: str, user_id: int, guild_id: int) -> int | None:
    """This person's try, if they have had it. One made outside any server joins the board of this one."""
    entry, values = "day = ? AND game = ? AND mark = ?", (day, game, mark(day, user_id))
    row = db.execute(f"SELECT table_id FROM dailies WHERE {entry}", values).fetchone()
    if row is not None and row[0] is None:
        raise Refusal("daily-already-played")
    db.execute(f"UPDATE dailies SET guild_id = ? WHERE {entry} AND guild_id = 0", (guild_id, *values))
    return int(row[0]) if row else None


def streak_before(db: sqlite3.Connection, day: int, game: str, user_id: int) -> int:
    """Days in a row, up to yesterday, on which this person played it to its end."""
    query = "SELECT streak FROM dailies WHERE user_id = ? AND game = ? AND day = ? AND margin NOTNULL"
    row = db.execute(query, (user_id, game, day - 1)).fetchone()
    return int(row[0]) if row else 0


def enter_daily(db: sqlite3.Connection, table: Table, guild_id: int) -> None:
    assert table.host_id is not None
    day, streak = daily_of(table)
    entry = (day, table.game_name, mark(day, table.host_id), table.host_id, guild_id, table.id)
    query = "INSERT OR IGNORE INTO dailies VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, ?)"
    name, closes = table.players[OWN_SEAT].name, closing_time(table)
    if not db.execute(query, (*entry, name, streak, closes)).rowcount:
        raise Refusal("daily-already-played")


def daily_board(db: sqlite3.Connection, table: Table) -> list[DailyPlace]:
    """Of the server in which this try counts: winners first, and then by the margin."""
    query = """
        SELECT rank() OVER (ORDER BY won DESC, margin DESC), user_id, name, won, streak FROM dailies
        WHERE day = ?1 AND game = ?2 AND won NOTNULL AND guild_id != 0
        AND guild_id = (SELECT guild_id FROM dailies WHERE day = ?1 AND game = ?2 AND table_id = ?3)
        ORDER BY 1, user_id
    """
    return [DailyPlace(*row) for row in db.execute(query, (daily_of(table).day, table.game_name, table.id))]
