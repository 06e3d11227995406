"""One timer for everything that is due: clocks, redraws and expiry. The database holds the times."""

import asyncio
import math
from typing import Protocol

from bot.model import clocks, ending, turns
from bot.model.errors import Refusal, StoreUnavailable
from bot.model.parts import DAY, HOUR, MINUTE
from bot.model.table import Table
from bot.runtime.clock import Clock, wall_time
from bot.runtime.logs import report_bug
from bot.runtime.workers import Workers
from bot.services.computers import Computers
from bot.services.tables import LoadedTable, Tables
from bot.store import limits, meta, upkeep
from bot.store.database import Database

BATCH = 25
BACKLOG_LIMIT = 200  # tables waiting to be drawn, beyond which no more are loaded
FIRST_RETRY, RETRY_AFTER = 2, 30
HEARTBEAT = HOUR  # the most that a crash can add to a slow move's clock
SHORT_OUTAGE = 5  # below this, countdowns are not worth redrawing
LONG_OUTAGE = 15 * MINUTE  # above this, even a slow table's is
REAIM_AFTER = 5  # seconds of play, by when the timer is set for a turn that has been played
TIMER_SLACK = 0.001  # timers may fire a hair early


class Display(Protocol):
    @property
    def backlog(self) -> int: ...
    def resume(self, loaded: LoadedTable, redraw_at: float) -> None: ...
    def can_be_played(self, loaded: LoadedTable) -> bool: ...
    def on_channel_lost(self, loaded: LoadedTable, *, for_good: bool) -> None: ...


class Timekeeper:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        tables: Tables,
        computers: Computers,
        display: Display,
        workers: Workers,
        keep_days: float,
    ) -> None:
        self._database, self._clock, self._tables = database, clock, tables
        self._computers, self._display, self._workers = computers, display, workers
        self._keep = keep_days * DAY
        self._wakes_at = math.inf
        self._aimed_at = -math.inf
        self._interrupted = True
        self._outage = 0.0
        clock.on_shift = self._shifted
        database.on_failure = lambda: self.expect(clock.now() + FIRST_RETRY)

    def on_table_changed(self, loaded: LoadedTable) -> None:
        if self._clock.stopped_by("database"):
            self._database_is_back()  # this change was stored
        due, now = loaded.table.due_at, self._clock.now()
        is_stale = now - self._aimed_at > REAIM_AFTER
        self.expect(now if is_stale else min(self._wakes_at, math.inf if due is None else due))

    def expect(self, moment: float) -> None:
        """Be awake by this time on the parlor's clock."""
        now = self._clock.now()
        moment = min(moment, now + HEARTBEAT)
        if moment <= self._wakes_at:
            self._wakes_at = moment
            self._clock.expect_wakeup("timekeeper", moment - now)
            self._workers.wake("timekeeper", self._sweep, moment - now)

    def look_now(self) -> None:
        """Read the agenda again, because something new has a date."""
        self.expect(self._clock.now())

    async def hasten_redraws(self, guild_id: int | None = None) -> None:
        """Give blocked messages another try, in one server or in all."""
        if await self._database.write(upkeep.hasten_redraws, guild_id, durable=False):
            self.look_now()

    def _shifted(self, seconds: float) -> None:
        self._outage += seconds
        self._wakes_at = -math.inf
        self._workers.wake("timekeeper", self._sweep)

    def _database_is_back(self) -> None:
        self._interrupted = True
        self._clock.start("database")

    async def _sweep(self) -> float | None:
        self._clock.expect_wakeup("timekeeper", None)
        self._wakes_at, self._aimed_at = math.inf, self._clock.now()
        try:
            if self._clock.stopped_by("database"):
                await self._database.write(meta.probe)
                self._database_is_back()
            delay = await self._do_what_is_due() if self._clock.running else None
        except StoreUnavailable:
            delay = RETRY_AFTER
        except Exception as error:
            report_bug(error, "keeping time")
            delay = RETRY_AFTER
        if delay is not None and self._clock.now() + delay <= self._wakes_at:
            self._wakes_at = self._clock.now() + delay
        if math.isinf(self._wakes_at):
            return None
        delay = max(self._wakes_at - self._clock.now(), 0)
        self._clock.expect_wakeup("timekeeper", delay)
        return delay

    async def _do_what_is_due(self) -> float | None:
        if self._interrupted or self._outage > SHORT_OUTAGE:
            is_long = self._outage > LONG_OUTAGE
            await self._database.write(upkeep.queue_redraws, is_long, wall_time())
            self._interrupted, self._outage = False, 0
        now = self._clock.now() + TIMER_SLACK
        redraws = BATCH if self._display.backlog < BACKLOG_LIMIT else 0
        agenda = await self._database.read(upkeep.agenda, now, BATCH, redraws)
        outcomes = await asyncio.gather(
            *map(self._run_clock, agenda.clocks), *map(self._redraw, agenda.redraws, agenda.redraws.values())
        )
        if not all(outcomes):
            return RETRY_AFTER
        if agenda.clocks or agenda.redraws:
            return 0
        waits = [] if agenda.next_due is None else [max(agenda.next_due - now, 0) + TIMER_SLACK]
        if waits and waits[0] <= DAY:
            waits.append(HEARTBEAT)
        if agenda.next_redraw is not None:
            waits.append(agenda.next_redraw - now + TIMER_SLACK if agenda.next_redraw > now else 1)
        if agenda.oldest is not None:
            expires_in = agenda.oldest + self._keep - wall_time()
            if expires_in <= 0:
                await self._database.write(upkeep.expire, wall_time() - self._keep, durable=False)
                return 0
            waits.append(expires_in + MINUTE)
        if agenda.oldest_limit is not None:
            expires_in = agenda.oldest_limit + HOUR - wall_time()  # late, so that many go together
            if expires_in <= 0:
                await self._database.write(limits.expire, wall_time(), durable=False)
                return 0
            waits.append(expires_in + MINUTE)
        if agenda.log_is_stale and not await self._database.read(upkeep.flush_log):
            waits.append(RETRY_AFTER)
        if agenda.next_due is not None and now - agenda.stamped >= HEARTBEAT / 2:
            await self._database.stamp()
        return min(waits, default=None)

    async def _redraw(self, table_id: int, redraw_at: float) -> bool:
        try:
            loaded = await self._tables.load(table_id)
            await self._database.write(upkeep.claim_redraw, table_id, durable=False)
        except Refusal:
            return True  # it has been set aside
        except StoreUnavailable:
            return False
        self._display.resume(loaded, redraw_at)
        self._computers.on_table_changed(loaded)
        return True

    async def _run_clock(self, table_id: int) -> bool:
        try:
            await self._act(await self._tables.load(table_id))
        except StoreUnavailable:
            return False
        except Refusal:
            pass  # it has been set aside, or has moved on
        except Exception as error:
            report_bug(error, f"running the clock of table {table_id}")
            await self._tables.set_aside(table_id)
        return True

    async def _act(self, loaded: LoadedTable) -> None:
        seen = loaded.table
        if seen.due_at is None or seen.due_at > self._clock.now() + TIMER_SLACK:
            # A move got in first. Or else the row's due time is wrong, and this rewrites it.
            await self._database.write(upkeep.set_due, seen, durable=False)
            return
        after = await self._when_due(loaded)
        # A press that raced the clock and won leaves nothing to do.
        await self._tables.change(loaded, lambda table, _: after if table is seen else table)

    async def _when_due(self, loaded: LoadedTable) -> Table:
        table, now = loaded.table, self._clock.now()
        if table.paused == "abandoned":
            return clocks.close(table, "abandoned")
        if table.paused:
            return clocks.close(table, table.venue.closes_unseen_as)
        if not self._display.can_be_played(loaded):
            return clocks.set_unreachable(table, True, min(loaded.unseen_since or now, now))
        if table.status == "lobby":
            return clocks.close(table, "expired")
        if table.person_to_move and table.timing.ping_at is not None:
            return clocks.ping(table)
        if table.owes_warning:
            return clocks.warn(table)
        if table.person_to_move and table.terms.pace == "none":
            return ending.close_idle(table)
        play = turns.time_out if table.person_to_move else turns.play
        move = await self._computers.decide(table)
        return play(table, move, self._tables.dice, self._clock.now())
