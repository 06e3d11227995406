"""Rating every stored game again, once, after an upgrade has changed the model."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bot.model.errors import DamagedTable, Refusal
from bot.model.results import results_of
from bot.model.standings import Standing, after_game, rating_changes
from bot.model.table import Table
from bot.store import codec, standings, tables
from bot.store.database import Database

log = logging.getLogger(__name__)


async def catch_up(database: Database) -> None:
    """Call before any game can end. Each server is one transaction, which a crash leaves to be redone."""
    stale = await database.read(lambda db: db.execute("SELECT guild_id FROM stale_ratings").fetchall())
    if stale:
        log.info("Recomputing ratings from the stored games of %d servers. This happens once.", len(stale))
    for (guild_id,) in stale:
        await database.write(_rerate, guild_id, durable=False)


def _rerate(db: sqlite3.Connection, guild_id: int) -> None:
    known: dict[tuple[str, int], Standing] = {}
    for table in _rated_games(db, guild_id):
        results = results_of(table)
        before = [known.get((table.game_name, one.user_id)) or Standing(one.user_id) for one in results]
        after = after_game(before, results)
        known |= {(table.game_name, one.user_id): one for one in after}
        # Or the old model's figures would come back whenever this table is drawn.
        table = replace(
            table, ending=replace(table.ending, rating_changes=rating_changes(before, after, results))
        )
        db.execute("UPDATE tables SET data = ? WHERE id = ?", (codec.encode_table(table), table.id))
    for (game, _), standing in known.items():
        standings.save_rating(db, guild_id, game, standing)
    db.execute("DELETE FROM stale_ratings WHERE guild_id = ?", (guild_id,))


def _rated_games(db: sqlite3.Connection, guild_id: int) -> Iterator[Table]:
    """In the order in which they ended, without any that cannot be read."""
    query = "SELECT id FROM tables WHERE guild_id = ? AND ended_at NOTNULL ORDER BY ended_at, id"
    for (table_id,) in db.execute(query, (guild_id,)).fetchall():
        # Replaying the moves is the slow part, so only a rated game's are read.
        if any(table.is_rated for table in tables.select(db, "id = ?", table_id)):
            with suppress(DamagedTable, Refusal):
                yield tables.load(db, table_id)[0]
