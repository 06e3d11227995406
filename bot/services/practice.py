"""Beginning a practice game, or bringing back the one that is unfinished."""

import asyncio
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.model import ending, lobby, practice
from bot.model.table import Table
from bot.model.venues import Practice as PracticeVenue
from bot.services.finder import Finder
from bot.services.tables import LoadedTable, Tables
from bot.store import practice as stored
from bot.store.database import Database


class Practice:
    def __init__(self, tables: Tables, database: Database, finder: Finder) -> None:
        self._tables, self._database, self._finder = tables, database, finder
        self._locks = WeakValueDictionary[int, asyncio.Lock]()  # by user, for a double click

    async def begin(
        self, table: Table, computers: int, level: str | None, names: lobby.Cast, give_up: int | None = None
    ) -> LoadedTable:
        """Deal this private table, unless its player has one unfinished whose id is not `give_up`."""
        user_id, game = table.host_id or 0, table.game_name
        async with self._locks.setdefault(user_id, asyncio.Lock()):
            ladder = await self._database.read(stored.ladder_of, user_id, game)
            table = lobby.with_computers(
                table, computers, level or practice.first_unbeaten_level(ladder), names
            )
            if unfinished := await self._finder.unfinished(user_id, game, PracticeVenue):
                if unfinished.table.id != give_up:
                    return unfinished
                await self._tables.change(unfinished, lambda old, _: ending.concede(old, user_id))
            table = replace(table, venue=PracticeVenue(teaches=not ladder["practised"]))
            return await self._tables.open(lobby.deal(table, self._tables.luck, 0))
