"""Each person's ladder against the computer."""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence

from bot.model.practice import level_of
from bot.model.results import Result
from bot.model.table import Table


def ladder_of(db: sqlite3.Connection, user_id: int, game: str) -> Counter[str]:
    row = db.execute("SELECT counts FROM ladders WHERE user_id = ? AND game = ?", (user_id, game)).fetchone()
    return Counter(json.loads(row[0]) if row else {})


def record(db: sqlite3.Connection, table: Table, results: Sequence[Result]) -> None:
    """Count a table that has just ended."""
    level, kind = level_of(table), "hinted" if table.venue.hinted else "unaided"
    for result in results:
        if level is not None and result.counted:
            counts = ladder_of(db, result.user_id, table.game_name)
            counts.update({f"{kind}_games_{level}": 1, f"{kind}_wins_{level}": int(result.won)})
            counts["practised"] += "practice" in table.venue.counts_toward and table.status == "over"
            db.execute(
                "REPLACE INTO ladders VALUES (?, ?, ?)", (result.user_id, table.game_name, json.dumps(counts))
            )
