"""One timer for everything that is due: clocks, redraws and expiry. The database holds the times."""

import asyncio
import logging
import math
from collections.abc import Callable
from functools import partial
from typing import Protocol

from bot.clock import Clock, wall_time
from bot.errors import Refusal, StoreUnavailable
from bot.logs import report_bug
from bot.model import turns
from bot.model.table import Table
from bot.services.computers import Computers
from bot.services.tables import LoadedTable, Tables
from bot.store import upkeep
from bot.store.database import Database
from bot.workers import Workers

log = logging.getLogger(__name__)

BATCH = 25
BACKLOG_LIMIT = 200  # tables waiting to be drawn, beyond which no more are loaded
RETRY_AFTER = 10
HEARTBEAT = turns.HOUR  # the most that a crash can add to an idle table's clock
SHORT_OUTAGE = 5  # below this, countdowns are not worth redrawing
LONG_OUTAGE = 15 * turns.MINUTE  # above this, even a slow table's is
TIMER_SLACK = 0.001  # timers may fire a hair early


class Display(Protocol):
    @property
    def backlog(self) -> int: ...
    def refresh(self, room: LoadedTable) -> None: ...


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
        in_outage: Callable[[int], bool],
    ) -> None:
        """`in_outage` says whether Discord has lost a server for the moment."""
        self._database, self._clock, self._tables = database, clock, tables
        self._computers, self._display, self._workers = computers, display, workers
        self._keep, self._in_outage = keep_days * turns.DAY, in_outage
        self._wakes_at = math.inf
        self._starting = True
        self._outage = 0.0

    def resume(self) -> None:
        """Players can reach the bot again."""
        if not self._clock.running:
            self._outage += self._clock.start()
            self._wakes_at = -math.inf
            self._workers.wake("timekeeper", self._sweep)

    def notice(self, room: LoadedTable) -> None:
        due = room.table.due_at
        self.expect(self._clock.now() + HEARTBEAT if due is None else due)

    def expect(self, moment: float) -> None:
        """Be awake by this time on the parlor's clock."""
        now = self._clock.now()
        moment = min(moment, now + HEARTBEAT)
        if moment < self._wakes_at:
            self._wakes_at = moment
            self._workers.wake("timekeeper", self._sweep, moment - now)

    async def _sweep(self) -> float | None:
        self._wakes_at = math.inf
        if not self._clock.running:
            return None
        try:
            delay = await self._do_what_is_due()
        except StoreUnavailable:
            delay = RETRY_AFTER
        except Exception as error:
            report_bug(error, "keeping time")
            delay = RETRY_AFTER
        if delay is not None:
            self._wakes_at = min(self._wakes_at, self._clock.now() + delay)
        return delay

    async def _do_what_is_due(self) -> float | None:
        if self._starting or self._outage > SHORT_OUTAGE:
            everything = self._outage > LONG_OUTAGE
            await self._database.write(partial(upkeep.queue_redraws, everything=everything))
            self._starting, self._outage = False, 0
        now = self._clock.now() + TIMER_SLACK
        redraws = BATCH if self._display.backlog < BACKLOG_LIMIT else 0
        agenda = await self._database.read(partial(upkeep.agenda, now=now, clocks=BATCH, redraws=redraws))
        outcomes = await asyncio.gather(
            *map(self._run_clock, agenda.clocks), *map(self._redraw, agenda.redraws)
        )
        if not all(outcomes):
            return RETRY_AFTER
        if agenda.clocks or agenda.redraws:
            return 0
        waits = [] if agenda.next_due is None else [max(agenda.next_due - now, 0) + TIMER_SLACK, HEARTBEAT]
        if agenda.next_redraw is not None:
            waits.append(agenda.next_redraw - now + TIMER_SLACK if agenda.next_redraw > now else 1)
        if agenda.oldest is not None:
            expires_in = agenda.oldest + self._keep - wall_time()
            if expires_in <= 0:
                await self._database.write(partial(upkeep.expire, before=wall_time() - self._keep))
                return 0
            waits.append(expires_in + turns.MINUTE)
        if agenda.next_due is not None and now - agenda.stamped >= HEARTBEAT / 2:
            await self._database.stamp()
        return min(waits, default=None)

    async def _redraw(self, table_id: int) -> bool:
        try:
            room = await self._tables.room(table_id)
            await self._database.write(partial(upkeep.claim_redraw, table_id=table_id), durable=False)
        except Refusal:
            return True  # it has been set aside
        except StoreUnavailable:
            return False
        room.shown.digest = ""  # the message may have been deleted while no one was listening
        self._display.refresh(room)
        self._computers.notice(room)
        return True

    async def _run_clock(self, table_id: int) -> bool:
        try:
            await self._act(await self._tables.room(table_id))
        except StoreUnavailable:
            return False
        except Refusal:
            pass  # it has been set aside, or has moved on
        except Exception as error:
            report_bug(error, f"running the clock of table {table_id}")
            await self._tables.set_aside(table_id)
        return True

    async def _act(self, room: LoadedTable) -> None:
        seen = room.table
        change: Callable[[Table, float], Table]
        if seen.due_at is None or seen.due_at > self._clock.now() + TIMER_SLACK:
            # A move got in first. Or else the row's due time is wrong, and this rewrites it.
            await self._database.write(partial(upkeep.set_due, table=seen), durable=False)
            return
        if seen.status == "lobby" or seen.paused:
            change = lambda table, _: turns.close(table, table.paused or "expired")  # noqa: E731
        elif seen.computer_to_move or self._in_outage(seen.guild_id):
            change = partial(turns.start_clock, announce=False)
        elif seen.ping_at is not None:
            change = lambda table, _: turns.ping(table)  # noqa: E731
        elif room.shown.turn != seen.turn or room.shown.failures:
            # No one is charged for a turn that they were never shown.
            change = lambda table, now: turns.pause(table, "locked-out", now)  # noqa: E731
        else:
            move = await self._computers.decide(seen)
            change = lambda table, now: turns.time_out(table, move, self._tables.dice, now)  # noqa: E731
        # A press that raced the clock and won leaves nothing to do.
        await self._tables.change(room, lambda table, now: change(table, now) if table is seen else table)
