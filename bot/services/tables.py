"""The path of every change: the table's lock, the change, the commit, and only then the news."""

import asyncio
import logging
import math
import sqlite3
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random, SystemRandom
from weakref import WeakValueDictionary

from bot.config.settings import Settings
from bot.model import seats
from bot.model.clocks import give_back, start_clock
from bot.model.errors import DamagedTable, Refusal, StoreUnavailable
from bot.model.message_state import Messages, concerns
from bot.model.table import Table
from bot.runtime.clock import Clock, wall_time
from bot.store import people
from bot.store import tables as stored
from bot.store.database import Database, Query
from engine.dice import Dice, RandomDice

log = logging.getLogger(__name__)

SPEEDS = {"normal": 1, "fast": 0.3}


@dataclass(eq=False, repr=False)
class LoadedTable:
    """One table while it is in memory. `table` is always what the database holds."""

    table: Table
    messages: Messages
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    moved_at: float = -math.inf  # the last move's time, and how long its beats take
    show_time: float = 0
    skipping: bool = False  # no pauses until a person has to decide
    unseen_since: float | None = None  # the turn has not been shown yet
    renders: dict[object, object] = field(default_factory=dict)  # delivery's, made from `rendered_from`
    rendered_from: Table | None = None


Change = Callable[[Table, float], Table]
# Hands an interaction to delivery. It runs before the change is announced, so that one request does both.
OnStored = Callable[[LoadedTable], None]


class Tables:
    def __init__(
        self, database: Database, clock: Clock, settings: Settings, beat_seconds: Callable[[Table], float]
    ) -> None:
        """`beat_seconds` says how long a table's last move takes to show, at the usual pace."""
        self._beat_seconds = beat_seconds
        self.luck: Random = SystemRandom()
        self.listeners: list[Callable[[LoadedTable], None]] = []
        # These read what a changed table is shown with, before it is announced.
        self.readers: list[Callable[[LoadedTable], Awaitable[None]]] = []
        self.open_ids: set[int] = set()
        self.open_by_channel: dict[int, int] = {}
        self.moves_made = 0
        self._database, self._clock, self._settings = database, clock, settings
        self._limits = (settings.tables_per_server, settings.tables_per_host)
        # Active tables stay in memory. Any other is there only while something is using it.
        self._loaded: WeakValueDictionary[int, LoadedTable] = WeakValueDictionary()
        self._active: dict[int, LoadedTable] = {}
        self._loading = asyncio.Lock()

    @property
    def dice(self) -> Dice:
        return RandomDice(self.luck)

    async def start(self) -> None:
        channels = await self._database.read(stored.open_tables)
        self.open_ids = set(channels)
        self.open_by_channel = {
            channel_id: table_id for table_id, channel_id in channels.items() if channel_id
        }

    def in_memory(self, table_id: int) -> LoadedTable | None:
        return self._loaded.get(table_id)

    def showing_to(self, user_id: int) -> list[LoadedTable]:
        """Those in memory that keep a message for this person."""
        return [one for one in self._loaded.values() if any(concerns(key, user_id) for key in one.messages)]

    async def load(self, table_id: int) -> LoadedTable:
        if loaded := self._loaded.get(table_id):
            return loaded
        async with self._loading:
            if loaded := self._loaded.get(table_id):
                return loaded
            return self._remember(LoadedTable(*await self._read(table_id)))

    async def load_in(self, channel_id: int) -> LoadedTable:
        if channel_id not in self.open_by_channel:
            raise Refusal("no-table")
        return await self.load(self.open_by_channel[channel_id])

    async def load_all(self, table_ids: Iterable[int]) -> list[LoadedTable]:
        """Without any that are gone or damaged."""
        found = []
        for table_id in table_ids:
            with suppress(Refusal):
                found.append(await self.load(table_id))
        return found

    async def check_room(self, table: Table) -> None:
        await self._database.read(stored.check_room, table, *self._limits)

    async def open(
        self, table: Table, along_with: Query[None] = lambda db: None, on_stored: OnStored | None = None
    ) -> LoadedTable:
        """Store a new table. `along_with` shares its transaction, and may refuse it."""
        table = start_clock(table, self._clock.now())

        def insert(db: sqlite3.Connection) -> None:
            along_with(db)
            stored.insert(db, table, *self._limits)

        async with self._loading:
            await self._database.write(insert)
            self.open_ids.add(table.id)
            if table.venue.channel_id is not None:
                self.open_by_channel[table.venue.channel_id] = table.id
            loaded = self._remember(LoadedTable(table, {}))
        self._announce(loaded, on_stored)
        return loaded

    async def change(self, loaded: LoadedTable, change: Change, on_stored: OnStored | None = None) -> Table:
        """Apply `change` to the table and the time, and store the result. It may raise a refusal."""
        async with loaded.lock:
            before = loaded.table
            now = self._clock.now()
            after = change(before, now)
            if after is before:
                if on_stored:
                    on_stored(loaded)
                return before
            moved = after.turn > before.turn
            scale = self.pause_scale(loaded) if moved else 0
            show_time = scale and scale * self._beat_seconds(after)
            after = give_back(after, show_time)  # no one can move while the beats are playing
            if before.is_open and not after.is_open:
                after = replace(after, ending=replace(after.ending, at=wall_time()))
            after = replace(after, revision=before.revision + 1)
            saved = await self._database.write(stored.update, before, after)
            if saved is None:
                # A commit that reported failure went through after all, or the table has been deleted.
                loaded.table, _ = await self._read(before.id)
                self._announce(loaded)
                raise Refusal("stale")
            loaded.table = saved
            if moved:
                self.moves_made += 1
                loaded.moved_at, loaded.show_time = self._clock.now(), show_time
                loaded.skipping &= saved.computer_to_move
        for read in self.readers:
            await read(loaded)
        self._announce(loaded, on_stored)
        return saved

    async def change_each(self, found: Iterable[LoadedTable], change: Change) -> None:
        """Passes over any table that refuses."""
        for loaded in found:
            with suppress(Refusal):
                await self.change(loaded, change)

    def pause_scale(self, loaded: LoadedTable) -> float:
        """What every pause made for show is multiplied by."""
        return 0 if loaded.skipping else self._settings.pause_scale * SPEEDS[loaded.table.terms.speed]

    async def erase_from_ended(self, user_id: int, table_ids: list[int]) -> None:
        async with self._loading:
            await self._database.write(people.erase_from_ended, user_id, table_ids, durable=False)
            for loaded in filter(None, map(self._loaded.get, table_ids)):
                loaded.table = seats.forget(loaded.table, user_id, 0)

    async def set_aside(self, table_id: int) -> None:
        """Take a damaged table out of play. Its row stays, for the operator to look at."""
        log.error("Table %s is damaged and has been set aside", table_id)
        self.open_by_channel = {at: known for at, known in self.open_by_channel.items() if known != table_id}
        self.open_ids.discard(table_id)
        self._loaded.pop(table_id, None)
        self._active.pop(table_id, None)
        try:
            await self._database.write(stored.set_aside, table_id, wall_time())
        except StoreUnavailable:
            log.warning("Table %s could not be marked as damaged", table_id)

    async def _read(self, table_id: int) -> tuple[Table, Messages]:
        try:
            return await self._database.read(stored.load, table_id)
        except DamagedTable:
            await self.set_aside(table_id)
            raise Refusal("table-damaged") from None

    def _remember(self, loaded: LoadedTable) -> LoadedTable:
        table = loaded.table
        self._loaded[table.id] = loaded
        if table.is_active:
            self._active[table.id] = loaded
        else:
            self._active.pop(table.id, None)
        return loaded

    def _announce(self, loaded: LoadedTable, on_stored: OnStored | None = None) -> None:
        table = self._remember(loaded).table
        if not table.is_open and table.id in self.open_ids:
            self.open_ids.remove(table.id)
            if self.open_by_channel.get(channel_id := table.venue.channel_id or 0) == table.id:
                del self.open_by_channel[channel_id]
        try:
            if on_stored:
                on_stored(loaded)
        finally:
            for listener in self.listeners:
                listener(loaded)
