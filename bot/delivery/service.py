"""Decides what each table needs sent, and sees it through."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

from bot.clock import wall_time
from bot.delivery import errands
from bot.delivery.kit import QUICK_RETRIES, Kit
from bot.delivery.painter import Painter
from bot.delivery.watch import BURIED_AFTER, ChannelWatch
from bot.logs import report_bug
from bot.model.table import Table
from bot.services.tables import LoadedTable
from bot.transport.api import TOKEN_LIFE, Trouble
from bot.transport.reply import Reply, private_line
from bot.views.table import beat_seconds
from bot.workers import Workers

log = logging.getLogger(__name__)


@dataclass
class _Job:
    """A table with something still to send."""

    room: LoadedTable
    painter: Painter
    tickets: dict[object, object] = field(default_factory=dict)  # the latest wake-up of each worker
    failures: Counter[object] = field(default_factory=Counter)


class Delivery:
    def __init__(self, kit: Kit, workers: Workers) -> None:
        self._kit, self._workers = kit, workers
        self._jobs: dict[int, _Job] = {}
        self._watch = ChannelWatch()

    @property
    def backlog(self) -> int:
        return len(self._jobs)

    def show_time(self, table: Table) -> float:
        return beat_seconds(table) * self._kit.pause_scale if self._kit.pause_scale else 0

    def notice(self, room: LoadedTable) -> None:
        """The table has changed."""
        if room.shown.buried:
            self._move_down(room)
        if not room.table.is_open:
            self._watch.forget(room.table.id)
        self._job(room).painter.fresh_move = True
        if room.table.paused == "locked-out" and room.shown.failures:
            self._wake(self._job(room), "rest", _nothing)  # trying again now would only fail again
        else:
            self.refresh(room)

    def refresh(self, room: LoadedTable) -> None:
        job = self._job(room)
        self._wake(job, "table", partial(self._paint, job))

    async def answer_with_table(self, room: LoadedTable, reply: Reply) -> None:
        """Answer a press on the table by updating it, or else acknowledge it."""
        shown, painter = room.shown, self._job(room).painter
        shown.gone = False
        self.refresh(room)
        if reply.message_id is not None and reply.message_id == shown.message_id:
            if not painter.busy and painter.press is None:
                painter.press = reply
            elif await reply.defer() and reply.message_id == shown.message_id:
                shown.token, shown.token_until = reply.interaction.token, wall_time() + TOKEN_LIFE
                painter.not_before = 0
                self.refresh(room)
        elif reply.message_id is None:
            await reply.say("done")
        else:
            await reply.defer()

    def answer_with_new_table(self, room: LoadedTable, reply: Reply) -> None:
        """`room.shown` already holds this interaction's token, in case the answer is cut off."""
        self._job(room).painter.press = reply
        self.refresh(room)

    async def post_again(self, room: LoadedTable, reply: Reply) -> None:
        painter, shown = self._job(room).painter, room.shown
        shown.gone, painter.not_before = False, 0
        if painter.busy or painter.press is not None or shown.message_id is None:
            self._move_down(room)
            self.refresh(room)
            await reply.say("table-below")
            return
        self._move_down(room)
        shown.token, shown.token_until = reply.interaction.token, wall_time() + TOKEN_LIFE
        # Queued before the answer, so that a crash in between cannot leave a copy unaccounted for.
        self._workers.spawn(self._kit.save(room))
        self.answer_with_new_table(room, reply)

    def heard_from(self, room: LoadedTable, reply: Reply) -> None:
        """Learn what any interaction with a table tells about Discord's side of it."""
        shown, interaction = room.shown, reply.interaction
        if interaction.channel_id != room.table.channel_id:
            return
        shown.may_attach = interaction.app_permissions.attach_files
        pressed = interaction.message
        is_old_copy = pressed and not pressed.flags.ephemeral and pressed.id < (shown.message_id or 0)
        if pressed and is_old_copy and pressed.id not in shown.litter:
            shown.litter.append(pressed.id)  # only one copy is ever live
            self.refresh(room)
        elif shown.failures > len(QUICK_RETRIES):
            self.refresh(room)

    def answered(self, room: LoadedTable, reply: Reply) -> None:
        """Keep the token for a private word, and say the one that is owed."""
        user_id, token = reply.interaction.user.id, reply.interaction.token
        if room.table.seat_of(user_id) is None:
            return
        room.last_tokens[user_id] = token
        if errands.owes_dm_notice(room, user_id):

            async def tell() -> None:
                await reply.settled()
                await errands.tell_of_closed_dms(self._kit, room, user_id, token)

            self._wake(self._job(room), ("notice", user_id), tell)

    def add_private_word(self, room: LoadedTable, reply: Reply, line: str) -> None:
        """Follow a public answer with a line for the caller alone."""

        async def tell() -> None:
            await reply.settled()
            await reply.privately(private_line(line))

        self._wake(self._job(room), ("word", reply.interaction.id), tell)

    def doubt(self, room: LoadedTable) -> None:
        """Someone pressed a control that should no longer be there."""
        if not self._job(room).tickets:
            room.shown.distrust()
        self.refresh(room)

    async def heard_chat(self, table_id: int) -> None:
        tables, below = self._kit.tables, self._watch.count_chat(table_id)
        room = await tables.room(table_id) if below == BURIED_AFTER else tables.in_memory(table_id)
        if room is None or below < BURIED_AFTER:
            return
        if room.table.is_active and not self._watch.just_reposted(table_id):
            self._move_down(room)
            self.refresh(room)
        elif not room.shown.buried:
            # A table that waits for hours comes down with its next change, not with every conversation.
            room.shown.buried = True
            self.refresh(room)  # which stores that

    def heard_deletion(self, room: LoadedTable, message_ids: set[int]) -> None:
        if room.shown.message_id not in message_ids:
            return
        worth_posting = self._watch.count_deletion(room.table.id)
        self._move_down(room)
        room.shown.litter = [known for known in room.shown.litter if known not in message_ids]
        if worth_posting:
            self.refresh(room)
        else:
            room.shown.failures = len(QUICK_RETRIES) + 1  # wait, as for a lost permission
            self._wake(self._job(room), "rest", _nothing)

    def _move_down(self, room: LoadedTable) -> None:
        room.shown.discard_message()
        self._watch.reposting(room.table.id)

    def _job(self, room: LoadedTable) -> _Job:
        job = self._jobs.get(room.table.id)
        if job is None or job.room is not room:
            job = self._jobs[room.table.id] = _Job(room, Painter(self._kit, room))
        return job

    async def _paint(self, job: _Job) -> float | None:
        delay = await job.painter.step()
        room = job.room
        if not room.shown.failures and errands.channel_needs_tidying(room):
            self._run_errand(job, "tidy", partial(errands.tidy_channel, self._kit, room))
        for user_id in errands.stale_hands(room):
            self._run_errand(job, user_id, partial(errands.send_hand, self._kit, room, user_id))
        return delay

    def _run_errand(self, job: _Job, name: object, errand: Callable[[], Awaitable[None]]) -> None:
        async def with_retries() -> float | None:
            try:
                await errand()
            except Trouble as trouble:
                log.info("An errand for table %s failed: %s", job.room.table.id, trouble)
                job.failures[name] += 1
                if job.failures[name] <= len(QUICK_RETRIES):
                    return QUICK_RETRIES[job.failures[name] - 1]
            del job.failures[name]
            return None

        if name not in job.failures:  # else it is backing off, and will see this change when it tries again
            self._wake(job, name, with_retries)

    def _wake(self, job: _Job, name: object, step: Callable[[], Awaitable[float | None]]) -> None:
        table_id = job.room.table.id
        ticket = object()
        job.tickets[name] = ticket

        async def tracked() -> float | None:
            try:
                delay = await step()
            except Exception as error:
                report_bug(error, f"delivering table {table_id}")
                delay = None
            if delay is None and job.tickets.get(name) is ticket:
                del job.tickets[name]
                if not job.tickets:
                    await self._finish(job)
            return delay

        self._workers.wake((table_id, name), tracked)

    async def _finish(self, job: _Job) -> None:
        """Nothing is left to send: tell the database so, or when to try again."""
        room, retry_at = job.room, job.painter.retry_at
        if self._jobs.get(room.table.id) is job:
            del self._jobs[room.table.id]
        if not room.table.is_open:
            room.shown.hands.clear()
        await self._kit.save(room, retry_at)
        if retry_at is not None:
            self._kit.expect(retry_at)


async def _nothing() -> None:
    return None
