"""Beginning a private game, or bringing back the one that is unfinished."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from bot.clock import Clock, today
from bot.errors import Refusal
from bot.model import clocks, lobby, practice
from bot.model.table import Daily, Table
from bot.services.tables import LoadedTable, Tables
from bot.store import practice as stored
from bot.store import tables as stored_tables
from bot.store.database import Database
from engine.players import LEVELS


class Practice:
    """Each method takes a private table with one person in it, which is used only if a game is to begin."""

    def __init__(self, tables: Tables, database: Database, clock: Clock) -> None:
        self._tables, self._database, self._clock = tables, database, clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = (
            WeakValueDictionary()
        )  # by user, for a double click

    async def practise(
        self, table: Table, computers: int, level: str | None, names: list[str]
    ) -> LoadedTable:
        user_id, game = table.host_id or 0, table.game_name
        async with self._locks.setdefault(user_id, asyncio.Lock()):
            for loaded in await self._unfinished(table):
                if loaded.table.daily is None:
                    return loaded
            ladder = await self._database.read(lambda db: stored.ladder_of(db, user_id, game))
            table = lobby.with_computers(
                table, computers, level or practice.first_unbeaten_level(ladder), names, 0
            )
            return await self._tables.open(self._dealt(replace(table, teaches=not ladder["practised"])))

    async def daily(self, table: Table, guild_id: int, names: list[str]) -> LoadedTable:
        user_id, game, day = table.host_id or 0, table.game_name, today()
        async with self._locks.setdefault(user_id, asyncio.Lock()):
            if table_id := await self._database.write(
                lambda db: stored.daily_table(db, day, game, user_id, guild_id)
            ):
                loaded = await self._tables.load(table_id)
                await self._tables.read_daily_board(loaded)
                return loaded
            for loaded in await self._unfinished(table):
                if loaded.table.daily is not None:
                    await self._tables.change(loaded, lambda earlier, _: clocks.close(earlier, "idle"))
            secret, streak = await self._database.write(
                lambda db: (stored.daily_secret(db), stored.streak_before(db, day, game, user_id))
            )
            table = lobby.with_computers(table, 1, LEVELS[-1], names, 0)
            table = self._dealt(practice.as_daily(table, Daily(day, streak + 1), secret))
            return await self._tables.open(table, partial(stored.enter_daily, table=table, guild_id=guild_id))

    def _dealt(self, table: Table) -> Table:
        return lobby.deal(table, self._tables.luck, self._clock.now())

    async def _unfinished(self, like: Table) -> list[LoadedTable]:
        found = []
        for table in await self._database.read(
            partial(stored_tables.open_private, user_id=like.host_id or 0)
        ):
            if table.game_name == like.game_name:
                with suppress(Refusal):
                    found.append(await self._tables.load(table.id))
        return found
