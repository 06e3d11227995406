"""All that a night does by itself. Each step follows from what is stored, so any can be repeated."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.model import clocks
from bot.model.errors import Refusal, StoreUnavailable
from bot.model.night import people, rounds, schedule
from bot.model.night.scores import placings_at
from bot.model.night.state import Night
from bot.model.parts import HOUR
from bot.runtime.clock import Clock, wall_time
from bot.runtime.workers import Workers
from bot.services.nights import LoadedNight, Nights
from bot.services.pings import Pings
from bot.services.tables import LoadedTable, Tables

FIRST_RETRY, RETRY_AFTER = 2, 30
LONGEST_SLEEP = HOUR  # timers do not follow a correction of the host's date
TIMER_SLACK = 0.001  # they may also fire a hair early

# Finds or makes the thread for a night's table. None: try again. A refusal says why there is none.
ThreadOpener = Callable[[Night, int], Awaitable[int | None]]


class NightRunner:
    def __init__(
        self,
        nights: Nights,
        tables: Tables,
        pings: Pings,
        clock: Clock,
        workers: Workers,
        open_thread: ThreadOpener,
    ) -> None:
        self._nights, self._tables, self._pings = nights, tables, pings
        self._clock, self._workers, self._open_thread = clock, workers, open_thread
        nights.on_new_work = self.advance_soon

    def on_table_changed(self, at_table: LoadedTable) -> None:
        table = at_table.table
        if (loaded := self._nights.holding(table)) and (
            not table.is_open
            or table.paused == "abandoned"
            or people.following(loaded.night, table) is not loaded.night
        ):
            self.advance_soon(loaded)

    async def catch_up(self, is_gone: Callable[[Night], bool]) -> list[LoadedNight]:
        """Go on with every unsettled night once Discord is back. Returns them, to be drawn again."""
        found = await self._nights.unsettled()
        await self._nights.close_gone(is_gone)
        for loaded in found:
            self.advance_soon(loaded)
        return found

    def advance_soon(self, loaded: LoadedNight) -> None:
        self._workers.wake(("night", loaded.night.id), partial(self._advance, loaded))
        if loaded.night.owes_notices:
            self._workers.wake(("night notices", loaded.night.id), partial(self._notify, loaded))

    async def _notify(self, loaded: LoadedNight) -> None:
        """Ping those who used /notify. Looking them up is slow, so nothing else waits for it."""
        night = loaded.night
        if not night.owes_notices:
            return

        def is_wanted(user_id: int) -> bool:
            return loaded.night.status == "sign-up" and user_id not in loaded.night.user_ids

        def told(night: Night, _: float) -> Night:
            return replace(night, owes_notices=False).with_ping("notify", wall_time(), tuple(users))

        with suppress(StoreUnavailable):
            users = await self._pings.claim_subscribers(
                night.guild_id, night.channel_id, night.games, night.organiser_id or 0, is_wanted
            )
            # A board that has yet to be shown is not hurried for nothing.
            await self._nights.change(loaded, told, quietly=not (users or loaded.messages))

    async def _advance(self, loaded: LoadedNight) -> float | None:
        def when_due(night: Night, now: float) -> Night:
            night = rounds.when_due(night, now + TIMER_SLACK)
            # No night starts, or is given up, while no one can be reached.
            is_cut_off = self._clock.stopped_by("gateway")
            return night if is_cut_off else schedule.when_due(night, wall_time() + TIMER_SLACK)

        try:
            night = await self._nights.change(loaded, when_due)
        except StoreUnavailable:
            return RETRY_AFTER
        sittings = range(len(night.sittings) if night.status == "playing" else 0)
        done = all(await asyncio.gather(*[self._run_table(loaded, index) for index in sittings]))
        loaded.failures, night = 0 if done else loaded.failures + 1, loaded.night
        if not done or (night.is_open and not self._clock.running):
            return FIRST_RETRY if 0 < loaded.failures <= 3 and not night.waits_for_threads else RETRY_AFTER
        if due := schedule.due_at(night):
            return min(max(due - wall_time(), 0), LONGEST_SLEEP)
        return None if night.deadline is None else max(night.deadline - self._clock.now(), 0)

    async def _run_table(self, loaded: LoadedNight, index: int) -> bool:
        """Open this table, follow it, or count it if it has ended. False if that must be tried again."""
        sitting = loaded.night.sittings[index]
        if sitting.placings is not None:
            return True
        with suppress(StoreUnavailable):
            if not (sitting.thread_id or await self._give_thread(loaded, index)):
                return not loaded.night.is_open
            at_table = await self._table_of(loaded, index)
            table = at_table.table if at_table else None
            if at_table:
                await self._nights.follow(loaded, at_table)
            if table is None or not table.is_open:
                placings = placings_at(table) if table else ()
                await self._nights.change(
                    loaded, lambda night, now: rounds.with_placings(night, index, placings, now, wall_time())
                )
            return True
        return False

    async def _give_thread(self, loaded: LoadedNight, index: int) -> bool:
        try:
            thread_id = await self._open_thread(loaded.night, index)
        except Refusal as refusal:
            if refusal.key == "too-many-threads":
                await self._nights.change(loaded, rounds.waiting_for_threads)
            else:
                await self._nights.change(loaded, lambda night, _: night.closed("no-threads"))
            return False
        if thread_id is not None:
            await self._nights.change(loaded, lambda night, _: rounds.with_thread(night, index, thread_id))
        return thread_id is not None

    async def _table_of(self, loaded: LoadedNight, index: int) -> LoadedTable | None:
        """It is dealt if need be. None if there is no game to be had there."""
        try:
            at_table = await self._tables.load(loaded.night.sittings[index].thread_id or 0)
        except Refusal as refusal:
            if refusal.key != "table-unknown" or not loaded.night.is_open:
                return None
            try:
                at_table = await self._tables.open(
                    rounds.deal(loaded.night, index, self._tables.luck, self._clock.now())
                )
            except Refusal:
                return None
        # A table that everyone has left must not hold the others up.
        await self._tables.change(
            at_table,
            lambda table, _: clocks.close(table, "abandoned") if table.paused == "abandoned" else table,
        )
        return at_table
