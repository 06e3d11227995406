"""Keeps one table's public message true. Only one request for it is ever under way."""

import asyncio
import logging
from collections import deque
from contextlib import suppress

from bot.delivery.easel import digest
from bot.delivery.kit import QUICK_RETRIES, Kit
from bot.delivery.routes import Routes
from bot.errors import Refusal, StoreUnavailable
from bot.logs import report_bug
from bot.model import turns
from bot.model.table import Table
from bot.services.tables import LoadedTable
from bot.transport.api import Trouble
from bot.transport.reply import Reply
from bot.ui.blocks import Message
from bot.views.table import beat_messages, table_message

log = logging.getLogger(__name__)

SLOW_RETRIES = (60, 300, 1800, 3 * 3600, 12 * 3600, 2 * 86400)  # seconds, kept in the database


class Painter:
    def __init__(self, kit: Kit, room: LoadedTable) -> None:
        self.busy = False
        self.press: Reply | None = None  # to be answered with the next frame
        self.fresh_move = False  # made just now, so it is worth its beats
        self.not_before = 0.0  # loop time; while backing off, only a press brings another try
        self._kit, self._room, self._shown = kit, room, room.shown
        self._beats: deque[tuple[Message, float]] = deque()
        self._beats_turn = -1
        self._routes = Routes(kit, room)

    @property
    def retry_at(self) -> float | None:
        """When to try again from the database, once the quick retries are spent."""
        index = self._shown.failures - len(QUICK_RETRIES) - 1
        if self._room.table.is_open:
            index = min(index, len(SLOW_RETRIES) - 1)  # its own deadline closes it in the end
        return self._kit.clock.now() + SLOW_RETRIES[index] if 0 <= index < len(SLOW_RETRIES) else None

    async def step(self) -> float | None:
        press, self.press = self.press, None
        loop = asyncio.get_running_loop()
        if press is None and (wait := self.not_before - loop.time()) > 0.01:
            return wait
        if self._shown.gone and press is None:
            return None
        self.busy = True
        try:
            return await self._paint(press)
        except Trouble as trouble:
            delay = await self._recover(trouble, by_press=press is not None)
            if press is not None:
                await press.defer()
        except Exception as error:
            reference = report_bug(error, f"showing table {self._room.table.id}")
            if press is not None:
                await press.say("bug", reference=reference)
            delay = self._back_off(self._shown.failures + 1)
        finally:
            self.busy = False
        self._beats.clear()
        self._shown.distrust()
        self.not_before = loop.time() + (delay or 0)
        return delay

    async def _paint(self, press: Reply | None) -> float | None:
        table, shown = self._room.table, self._shown
        message, pause = self._next_frame(table, press)
        content = digest(message, table.pictures)
        if press is not None or content != shown.digest:
            message_id = shown.message_id
            if not await self._routes.send(message, press):
                shown.digest = ""
                return 0
            shown.digest = content
            if shown.message_id != message_id:
                await self._kit.save(self._room)
        shown.turn, self._routes.plain = table.turn, False
        if shown.failures or table.paused == "locked-out":
            shown.failures, self.not_before = 0, 0
            with suppress(StoreUnavailable, Refusal):  # time while it could not be seen is given back
                await self._kit.tables.change(self._room, turns.start_clock)
        return pause

    def _next_frame(self, table: Table, press: Reply | None) -> tuple[Message, float | None]:
        fresh, self.fresh_move = self.fresh_move, False
        if press is not None or table.turn != self._beats_turn or table.status == "closed":
            self._beats.clear()  # a fast player skips to the present
        free = press is not None or self._routes.token() is not None  # beats never spend limited requests
        if fresh and free and self._kit.pause_scale and table.turn == self._shown.turn + 1:
            self._beats, self._beats_turn = deque(beat_messages(table)), table.turn
        if self._beats and free and not self._kit.strained:
            message, seconds = self._beats.popleft()
            return message, seconds * self._kit.pause_scale
        self._beats.clear()
        return table_message(table, self._kit.clock.to_wall), None

    async def _recover(self, trouble: Trouble, *, by_press: bool) -> float | None:
        table, shown = self._room.table, self._shown
        log.info("Table %s could not be shown: %s", table.id, trouble)
        if trouble.channel_gone:
            shown.gone = True
            with suppress(StoreUnavailable, Refusal):
                await self._kit.tables.change(self._room, lambda table, _: turns.close(table, "gone"))
            return None
        if (trouble.message_gone or trouble.archived) and shown.message_id is not None:
            shown.discard_message()  # a new message also reopens an archived thread
            return 0
        if (
            trouble.status in (400, 403, 413)
            and trouble.code not in (40060, 50001, 160005)
            and not self._routes.plain
        ):
            self._routes.plain = True
            return 0
        if by_press:
            return 0
        self._routes.plain = False
        if trouble.locked_out:
            # Each refusal counts toward a ban on this address, so there are no quick retries.
            shown.failures = max(shown.failures, len(QUICK_RETRIES)) + 1
            with suppress(StoreUnavailable, Refusal):
                await self._kit.tables.change(self._room, _lock_out)
            return None
        return self._back_off(shown.failures + 1)

    def _back_off(self, failures: int) -> float | None:
        self._shown.failures = failures
        return QUICK_RETRIES[failures - 1] if failures <= len(QUICK_RETRIES) else None


def _lock_out(table: Table, now: float) -> Table:
    return turns.pause(table, "locked-out", now) if table.status == "playing" and not table.paused else table
