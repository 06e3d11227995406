"""Beginning a practice game or the day's challenge, or bringing back the one that is unfinished."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from weakref import WeakKeyDictionary, WeakValueDictionary

from bot.model import ending, lobby
from bot.model.daily import DailyPlace, as_daily, has_daily_result
from bot.model.errors import StoreUnavailable
from bot.model.practice import first_unbeaten_level
from bot.model.table import Table
from bot.model.venues import Daily, DailyChallenge, Practice
from bot.runtime.clock import today
from bot.services.finder import Finder
from bot.services.tables import LoadedTable, Tables
from bot.store import daily, practice
from bot.store.database import Database
from engine.players import LEVELS


class PrivateGames:
    def __init__(self, tables: Tables, database: Database, finder: Finder) -> None:
        self._tables, self._database, self._finder = tables, database, finder
        self._locks = WeakValueDictionary[int, asyncio.Lock]()  # by user, for a double click
        self._boards = WeakKeyDictionary[LoadedTable, Sequence[DailyPlace]]()

    async def begin_practice(
        self, table: Table, computers: int, level: str | None, names: lobby.Cast, give_up: int | None = None
    ) -> LoadedTable:
        """Deal this private table, unless its player has one unfinished whose id is not `give_up`."""
        user_id, game = table.host_id or 0, table.game_name
        async with self._locks.setdefault(user_id, asyncio.Lock()):
            ladder = await self._database.read(practice.ladder_of, user_id, game)
            table = lobby.with_computers(table, computers, level or first_unbeaten_level(ladder), names)
            if unfinished := await self._finder.unfinished(user_id, game, Practice):
                if unfinished.table.id != give_up:
                    return unfinished
                await self._tables.change(unfinished, lambda old, _: ending.concede(old, user_id))
            table = replace(table, venue=Practice(teaches=not ladder["practised"]))
            return await self._tables.open(lobby.deal(table, self._tables.luck, 0))

    async def begin_daily(self, table: Table, guild_id: int, names: lobby.Cast) -> LoadedTable:
        """Deal this private table as today's challenge, unless its player has had their try.

        An earlier day's that is unfinished comes first, so that midnight costs no game and no streak.
        """
        user_id, game, day = table.host_id or 0, table.game_name, today()
        async with self._locks.setdefault(user_id, asyncio.Lock()):
            if table_id := await self._database.write(daily.daily_table, day, game, user_id, guild_id):
                loaded = await self._tables.load(table_id)
                await self.read_board(loaded)
                return loaded
            if unfinished := await self._finder.unfinished(user_id, game, DailyChallenge):
                return unfinished
            secret, streak = await self._database.write(
                lambda db: (daily.daily_secret(db), daily.streak_before(db, day, game, user_id))
            )
            table = lobby.with_computers(table, 1, LEVELS[-1], names)
            table = lobby.deal(as_daily(table, Daily(day, streak + 1), secret), self._tables.luck, 0)
            return await self._tables.open(table, lambda db: daily.enter_daily(db, table, guild_id))

    def board_of(self, loaded: LoadedTable) -> Sequence[DailyPlace]:
        """The day's board, as it was last read."""
        return self._boards.get(loaded, ())

    async def read_board(self, loaded: LoadedTable) -> None:
        if has_daily_result(loaded.table):
            with suppress(StoreUnavailable):
                self._boards[loaded] = await self._database.read(daily.daily_board, loaded.table)
