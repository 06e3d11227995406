"""Game nights: the path of every change to one, and what people can do to it."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

from discord.utils import time_snowflake, utcnow

from bot.model import clocks, ending, seats
from bot.model.errors import Refusal, StoreUnavailable
from bot.model.message_state import Messages
from bot.model.night import people, rounds, schedule
from bot.model.night.state import Night
from bot.model.parts import Caller
from bot.model.table import Table
from bot.runtime.clock import Clock, wall_time
from bot.services.tables import Change, LoadedTable, Tables
from bot.store import nights as stored
from bot.store import servers
from bot.store.database import Database

NightChange = Callable[[Night, float], Night]


@dataclass(eq=False, repr=False)
class LoadedNight:
    night: Night
    messages: Messages
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    failures: int = 0
    sequel: "LoadedNight | None" = None  # the next of its series, until that has been shown


class Nights:
    def __init__(self, database: Database, clock: Clock, tables: Tables) -> None:
        self.listeners: list[Callable[[LoadedNight], None]] = []  # hear of every change
        self.on_new_work: Callable[[LoadedNight], None] = lambda loaded: None
        self._database, self._clock, self._tables = database, clock, tables
        self._loaded: WeakValueDictionary[int, LoadedNight] = WeakValueDictionary()
        self._open_by_channel: dict[int, list[LoadedNight]] = {}
        self._opening = asyncio.Lock()

    # Finding them.

    @property
    def all_open(self) -> list[LoadedNight]:
        return [loaded for here in self._open_by_channel.values() for loaded in here]

    def in_channel(self, channel_id: int) -> list[LoadedNight]:
        """The open ones: any that is under way, and then the soonest."""
        here = self._open_by_channel.get(channel_id, ())
        return sorted(here, key=lambda loaded: schedule.due_at(loaded.night) or 0)

    def in_server(self, guild_id: int) -> list[LoadedNight]:
        return [loaded for loaded in self.all_open if loaded.night.guild_id == guild_id]

    def signed_up(self, user_id: int) -> list[Night]:
        found = [loaded.night for loaded in self.all_open if user_id in loaded.night.present_ids]
        return sorted(found, key=lambda night: schedule.due_at(night) or 0)

    def holding(self, table: Table) -> LoadedNight | None:
        """The night that this table is part of, if that is still going."""
        loaded = self._loaded.get(table.venue.night_id or 0)
        return loaded if loaded and loaded.night.is_open else None

    async def unsettled(self) -> list[LoadedNight]:
        """Every night that is open, or whose board is not up to date."""
        return await self._load_all(await self._database.read(stored.unsettled))

    async def load(self, night_id: int) -> LoadedNight:
        return self._loaded.get(night_id) or self._remember(*await self._database.read(stored.load, night_id))

    async def _table_of(self, night: Night, user_id: int) -> LoadedTable | None:
        """The game under way that this person was dealt into."""
        ids = [one.thread_id for one in night.sittings if one.thread_id and user_id in one.user_ids]
        return next((one for one in await self._tables.load_all(ids) if one.table.is_open), None)

    async def stands_to_lose(self, night: Night, user_id: int) -> bool:
        """Whether ending the night would cost this person a rated game."""
        at_table = await self._table_of(night, user_id)
        return at_table is not None and ending.may_concede(at_table.table, user_id)

    # Changing them.

    async def open(self, night: Night, caller: Caller) -> LoadedNight:
        if night.schedule is None:
            night = replace(night, deadline=self._clock.now() + rounds.SIGN_UP_LIFE)
        async with self._opening:
            schedule.check_room(night, caller, [one.night for one in self.in_server(night.guild_id)])
            night = replace(night, owes_notices=True)
            loaded = self._remember(await self._database.write(stored.insert, night), {})
        self.on_new_work(loaded)
        return loaded

    async def change(self, loaded: LoadedNight, change: NightChange, *, quietly: bool = False) -> Night:
        """Apply `change` to the night and the parlor's time, and store the result. It may raise a refusal."""
        async with loaded.lock:
            before = loaded.night
            after, sequel = change(before, self._clock.now()), None
            if after is before:
                return before
            if before.is_open and not after.is_open:
                after, sequel = await self._with_sequel(after)
            after = replace(after, revision=before.revision + 1)
            sequel = await self._database.write(stored.update, after, sequel, wall_time())
            loaded.night = after
        if before.is_open and not after.is_open:
            self._open_by_channel[after.channel_id].remove(loaded)
            if not self._open_by_channel[after.channel_id]:
                del self._open_by_channel[after.channel_id]
        if (after.status, after.schedule) != (before.status, before.schedule):
            self.on_new_work(loaded)
        if sequel is not None:
            loaded.sequel = self._remember(sequel, {})
            self.on_new_work(loaded.sequel)
        for listener in () if quietly else self.listeners:
            listener(loaded)
        return after

    async def follow(self, loaded: LoadedNight, at_table: LoadedTable) -> None:
        """Take in who has come and gone at one of its tables."""
        await self.change(loaded, lambda night, _: people.following(night, at_table.table))

    async def join(self, loaded: LoadedNight, caller: Caller) -> None:
        """Someone whose game is still going also gets their seat back, unless it has been taken."""
        if at_table := await self._table_of(loaded.night, caller.user_id):
            await self.follow(loaded, at_table)
            with suppress(Refusal):
                await self._tables.change(
                    at_table, lambda table, now: seats.take_seat(table, caller, None, now)
                )
                await self.follow(loaded, at_table)
                if caller.user_id in loaded.night.present_ids:
                    return
        await self.change(loaded, lambda night, _: people.join(night, caller))

    async def leave(self, loaded: LoadedNight, user_id: int, *, from_game: bool) -> bool:
        """False, with nothing done, if they hold a seat in a game and have not agreed to leave that too."""
        is_in = user_id in loaded.night.present_ids
        at_table = await self._table_of(loaded.night, user_id) if is_in else None
        if at_table and at_table.table.seat_held_by(user_id) is not None and not from_game:
            return False
        await self.change(loaded, lambda night, _: people.leave(night, user_id))
        if at_table and from_game:
            await self._tables.change_each([at_table], lambda table, now: seats.leave(table, user_id, now))
            await self.follow(loaded, at_table)
        return True

    async def end_now(self, loaded: LoadedNight, caller: Caller, *, conceding: bool) -> bool:
        """It is no escape from a loss. False, with nothing done, if they have not agreed to that loss."""

        def end_table(table: Table, _: float) -> Table:
            table = rounds.as_last_round(table)
            if ending.may_concede(table, caller.user_id):
                return ending.concede(table, caller.user_id)
            return clocks.close(table, "ended", caller.as_player())

        loaded.night.check_run_by(caller)
        if not conceding and await self.stands_to_lose(loaded.night, caller.user_id):
            return False
        await self.change(loaded, lambda night, _: night.closed("ended", caller))
        await self._at_each_table(loaded.night, end_table)
        return True

    async def end_after_round(self, loaded: LoadedNight, caller: Caller) -> None:
        await self.change(loaded, lambda night, _: rounds.end_after_round(night, caller))
        await self._at_each_table(loaded.night, lambda table, _: rounds.as_last_round(table))

    async def stop(self, loaded: LoadedNight, caller: Caller) -> None:
        await self.change(loaded, lambda night, _: schedule.stop(night, caller, wall_time()))

    async def expel(self, guild_id: int, user_id: int) -> None:
        for loaded in self.in_server(guild_id):
            await self.change(loaded, lambda night, _: people.expel(night, user_id))

    async def close_gone(self, is_gone: Callable[[Night], bool]) -> None:
        """Close those that have lost their channel or server."""
        for loaded in self.all_open:
            if is_gone(loaded.night):
                with suppress(StoreUnavailable):
                    await self.change(loaded, lambda night, _: night.closed("gone"))

    async def forget(self, user_id: int) -> None:
        for loaded in await self._load_all(await self._database.read(stored.nights_of, user_id)):
            is_over = not loaded.night.is_open
            await self.change(loaded, lambda night, _: people.forget(night, user_id), quietly=is_over)

    async def _load_all(self, night_ids: list[int]) -> list[LoadedNight]:
        """Without any that are gone or damaged."""
        found = []
        for night_id in night_ids:
            with suppress(Refusal):
                found.append(await self.load(night_id))
        return found

    def _remember(self, night: Night, messages: Messages) -> LoadedNight:
        if (loaded := self._loaded.get(night.id)) is None:
            loaded = self._loaded[night.id] = LoadedNight(night, messages)
            if night.is_open:
                self._open_by_channel.setdefault(night.channel_id, []).append(loaded)
        return loaded

    async def _with_sequel(self, night: Night) -> tuple[Night, Night | None]:
        if not night.repeats:
            return night, None
        settings = await self._database.read(servers.settings_of, night.guild_id)
        # No interaction opens it, so it gets an id of the same make.
        sequel_id = time_snowflake(utcnow()) + secrets.randbits(22)
        return schedule.with_sequel(night, sequel_id, settings, wall_time())

    async def _at_each_table(self, night: Night, change: Change) -> None:
        found = await self._tables.load_all(one.thread_id or 0 for one in night.sittings)
        await self._tables.change_each(found, change)
