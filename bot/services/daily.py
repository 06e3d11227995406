"""Each person's one try at the day's challenge, and the board that it ends on."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary, WeakValueDictionary

from bot.model import lobby
from bot.model.daily import DailyPlace, as_daily, has_daily_result
from bot.model.errors import StoreUnavailable
from bot.model.table import Table
from bot.model.venues import Daily, DailyChallenge
from bot.runtime.clock import today
from bot.services.finder import Finder
from bot.services.tables import LoadedTable, Tables
from bot.store import daily as stored
from bot.store.database import Database
from engine.players import LEVELS


class Dailies:
    def __init__(self, tables: Tables, database: Database, finder: Finder) -> None:
        self._tables, self._database, self._finder = tables, database, finder
        self._locks = WeakValueDictionary[int, asyncio.Lock]()  # by user, for a double click
        self._boards = WeakKeyDictionary[LoadedTable, Sequence[DailyPlace]]()

    async def begin(self, table: Table, guild_id: int, names: lobby.Cast) -> LoadedTable:
        """Deal this private table as today's challenge, unless its player has had their try.

        An earlier day's that is unfinished comes first, so that midnight costs no game and no streak.
        """
        user_id, game, day = table.host_id or 0, table.game_name, today()
        async with self._locks.setdefault(user_id, asyncio.Lock()):
            if table_id := await self._database.write(stored.daily_table, day, game, user_id, guild_id):
                loaded = await self._tables.load(table_id)
                await self.read_board(loaded)
                return loaded
            if unfinished := await self._finder.unfinished(user_id, game, DailyChallenge):
                return unfinished
            secret, streak = await self._database.write(
                lambda db: (stored.daily_secret(db), stored.streak_before(db, day, game, user_id))
            )
            table = as_daily(
                lobby.with_computers(table, 1, LEVELS[-1], names), Daily(day, streak + 1), secret
            )
            table = lobby.deal(table, self._tables.luck, 0)
            return await self._tables.open(table, partial(stored.enter_daily, table=table, guild_id=guild_id))

    def board_of(self, loaded: LoadedTable) -> Sequence[DailyPlace]:
        """As it was last read."""
        return self._boards.get(loaded, ())

    async def read_board(self, loaded: LoadedTable) -> None:
        if has_daily_result(loaded.table):
            with suppress(StoreUnavailable):
                self._boards[loaded] = await self._database.read(stored.daily_board, loaded.table)
