"""The path of every change: the table's lock, the change, the commit, and only then the news."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random, SystemRandom
from weakref import WeakValueDictionary

from bot.clock import Clock, wall_time
from bot.errors import DamagedTable, Refusal, StoreUnavailable
from bot.model.shown import Shown
from bot.model.table import Table
from bot.model.turns import start_clock
from bot.settings import Settings
from bot.store import tables as stored
from bot.store.database import Database
from engine.dice import Dice, RandomDice

log = logging.getLogger(__name__)


@dataclass(eq=False, repr=False)
class LoadedTable:
    """One table while it is in memory. `table` is always what the database holds."""

    table: Table
    shown: Shown
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    last_tokens: dict[int, str] = field(default_factory=dict)  # by user, for a private word later


class Tables:
    def __init__(self, database: Database, clock: Clock, settings: Settings) -> None:
        self.luck: Random = SystemRandom()
        self.listeners: list[Callable[[LoadedTable], None]] = []
        self.open_by_channel: dict[int, int] = {}
        self.moves_made = 0
        self._database, self._clock, self._settings = database, clock, settings
        # Brisk tables stay in memory. Any other is there only while something is using it.
        self._rooms: WeakValueDictionary[int, LoadedTable] = WeakValueDictionary()
        self._active: dict[int, LoadedTable] = {}
        self._loading = asyncio.Lock()

    @property
    def dice(self) -> Dice:
        return RandomDice(self.luck)

    async def start(self) -> None:
        self.open_by_channel = await self._database.read(stored.open_by_channel)

    def in_memory(self, table_id: int) -> LoadedTable | None:
        return self._rooms.get(table_id)

    async def room(self, table_id: int) -> LoadedTable:
        if room := self._rooms.get(table_id):
            return room
        async with self._loading:
            if room := self._rooms.get(table_id):
                return room
            return self._remember(LoadedTable(*await self._load(table_id)))

    async def room_in(self, channel_id: int) -> LoadedTable:
        if channel_id not in self.open_by_channel:
            raise Refusal("no-table")
        return await self.room(self.open_by_channel[channel_id])

    async def open(self, table: Table, shown: Shown) -> LoadedTable:
        table = start_clock(table, self._clock.now())
        limits = (self._settings.tables_per_server, self._settings.tables_per_host)
        async with self._loading:
            await self._database.write(lambda db: stored.insert(db, table, shown, *limits))
            self.open_by_channel[table.channel_id] = table.id
            room = self._remember(LoadedTable(table, shown))
        self._announce(room)
        return room

    async def change(self, room: LoadedTable, change: Callable[[Table, float], Table]) -> Table:
        """Apply `change` to the table and the time, and store the result. It may raise a refusal."""
        async with room.lock:
            before = room.table
            after = change(before, self._clock.now())
            if after is before:
                return before
            ended_at = wall_time() if before.is_open and not after.is_open else after.ended_at
            after = replace(after, revision=before.revision + 1, ended_at=ended_at)
            if not await self._database.write(partial(stored.update, before=before, after=after)):
                # A commit that reported failure went through after all, or the table has been deleted.
                room.table, _ = await self._load(before.id)
                self._announce(room)
                raise Refusal("stale")
            room.table = after
            self.moves_made += after.turn - before.turn
        self._announce(room)
        return after

    async def set_aside(self, table_id: int) -> None:
        """Take a damaged table out of play. Its row stays, for the operator to look at."""
        log.error("Table %s is damaged and has been set aside", table_id)
        self.open_by_channel = {at: known for at, known in self.open_by_channel.items() if known != table_id}
        self._rooms.pop(table_id, None)
        self._active.pop(table_id, None)
        try:
            await self._database.write(partial(stored.set_aside, table_id=table_id, now=wall_time()))
        except StoreUnavailable:
            log.warning("Table %s could not be marked as damaged", table_id)

    async def _load(self, table_id: int) -> tuple[Table, Shown]:
        try:
            return await self._database.read(partial(stored.load, table_id=table_id))
        except DamagedTable:
            await self.set_aside(table_id)
            raise Refusal("table-damaged") from None

    def _remember(self, room: LoadedTable) -> LoadedTable:
        table = room.table
        self._rooms[table.id] = room
        if table.is_active:
            self._active[table.id] = room
        else:
            self._active.pop(table.id, None)
        return room

    def _announce(self, room: LoadedTable) -> None:
        table = self._remember(room).table
        if not table.is_open and self.open_by_channel.get(table.channel_id) == table.id:
            del self.open_by_channel[table.channel_id]
        for listener in self.listeners:
            listener(room)
