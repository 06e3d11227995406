"""Keeps one subject's messages true. Nothing else changes a `MessageState`."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

import discord

from bot.delivery import requests, steps
from bot.delivery.builder import MessageBuilder, stamp_of, stamp_on
from bot.delivery.failures import Failure, RequestFailed
from bot.delivery.pacer import Slot
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.delivery.steps import Action, Answer, Now, Route, Step, Wanted
from bot.delivery.watch import ChannelWatch
from bot.model.errors import StoreUnavailable
from bot.model.message_state import TABLE, Destination, Messages, MessageState, Repost, Status
from bot.runtime.clock import Clock, wall_time
from bot.runtime.logs import report_bug
from bot.runtime.workers import Workers
from bot.store.tables import BEING_DRAWN
from bot.store.upkeep import ON_NEWS
from bot.ui.blocks import digest

log = logging.getLogger(__name__)

WAIT_IN_MEMORY = 40  # seconds; a longer wait is left to the database and the timekeeper
HEAD_START = 0.05  # seconds for which the others leave the processor to the message that everyone watches


class Subject(Protocol):
    """Something stored that has messages, such as a table."""

    @property
    def id(self) -> int: ...
    @property
    def messages(self) -> Messages: ...
    @property
    def awaits_news(self) -> bool:
        """Whether to look at it again when something changes in its server."""

    def wanted(self) -> Mapping[str, Wanted]:
        """What each message should show, by its key, with the main one first."""

    def save(self, redraw_at: float | None) -> Awaitable[None]:
        """Store `messages` as they are at the call, with when to look at them again."""

    async def on_message_changed(self, key: str) -> None:
        """React to what is now known of this message."""


@dataclass
class DeliveryContext:
    """What all updaters share, and the way to the one for each subject."""

    sender: Sender
    builder: MessageBuilder
    clock: Clock
    workers: Workers
    wake_at: Callable[[float], None] = lambda moment: None  # asks the timekeeper
    updaters: dict[int, "MessageUpdater"] = field(default_factory=dict)  # of subjects with something to do
    watches: dict[int, ChannelWatch] = field(default_factory=lambda: defaultdict(ChannelWatch))

    def updater(self, subject: Subject) -> "MessageUpdater":
        known = self.updaters.get(subject.id)
        if known is None or known.subject.messages is not subject.messages:
            known = self.updaters[subject.id] = MessageUpdater(subject, self)
        return known

    def on_edit(self, subject: Subject, key: str, message: discord.Message) -> None:
        """Learn from an echo what a message shows. Discord may carry out an old edit after a newer one."""
        state, known = subject.messages.get(key), self.updaters.get(subject.id)
        if state is None or state.message_id != message.id:
            return
        if known is not None and key in known.busy:
            known.sync_from_message(key, message)
        elif stamp_on(message) != stamp_of(state.version):
            self.updater(subject).sync_from_message(key, message)
            self.updater(subject).refresh()

    def on_delete(self, subject: Subject, key: str, message_ids: set[int]) -> bool:
        """Post a deleted message again, unless something keeps deleting it. False if it is still there."""
        if subject.messages.get(key, MessageState()).message_id not in message_ids:
            return False
        updater = self.updater(subject)
        updater.note(key, steps.deleted)
        if not self.watches[subject.id].count_deletion():
            updater.note(key, partial(steps.blocked, now=self.clock.now()))
        updater.refresh()
        return True


class MessageUpdater:
    """Updates one subject's messages. Each has one request at a time, and none waits long for another."""

    def __init__(self, subject: Subject, context: DeliveryContext) -> None:
        self.subject = subject
        self.busy: set[str] = set()
        self._context, self._messages = context, subject.messages
        self._replies: dict[str, tuple[Reply, Answer]] = {}
        self._echoes: dict[str, list[int | None]] = {}
        self._rounds = 0
        self._wanted: Mapping[str, Wanted] | None = None  # until the next refresh
        self._is_refreshing = False
        self._main: asyncio.Task[None] | None = None

    def note(self, key: str, change: Callable[[MessageState], MessageState]) -> None:
        """Apply what has been learned of a message, if there is one."""
        if key in self._messages:
            self._messages[key] = change(self._messages[key])

    def lift_delays(self) -> None:
        """Have every message that is waiting after a failure tried at the next refresh."""
        for key in list(self._messages):
            self.note(key, steps.worth_a_try)

    def sync_from_message(self, key: str, message: discord.Message) -> None:
        """Note what a press or an echo has shown a message to hold."""
        if key in self.busy:
            self._echoes.setdefault(key, []).append(stamp_on(message))
        elif stamp_on(message) != stamp_of(self._messages[key].version):
            self.note(key, steps.shows_something_else)

    def sync_from_press(self, key: str, reply: Reply, place: Destination = Destination.CHANNEL) -> None:
        """Keep the public copy that was pressed, or have it deleted if a newer one is up."""
        pressed = reply.interaction.message
        if pressed is None or pressed.flags.ephemeral:
            return
        if pressed.id < (self._messages.get(key, MessageState()).message_id or 0):
            self.discard(MessageState(place=place, channel_id=reply.channel_id, message_id=pressed.id))
        elif key not in self.busy:
            self.adopt(key, pressed.id, reply.channel_id, place)
            self.sync_from_message(key, pressed)

    def move_down(self, key: str, when: Repost) -> None:
        self.note(key, partial(steps.moved_down, when=when))
        if when is Repost.NOW:
            self._context.watches[self.subject.id].reposted_at = wall_time()

    def answer_with(self, key: str, reply: Reply, answer: Answer) -> None:
        """Answer an interaction with this message if possible, and otherwise acknowledge it."""
        if earlier := self._replies.get(key):
            self._context.workers.spawn(earlier[0].acknowledge("done"))
        self._replies[key] = reply, answer
        self.refresh()

    def is_answering(self, key: str) -> bool:
        return key in self._replies

    def turn_to(self, key: str, page: str, place: Destination, channel_id: int) -> None:
        state = self._messages.get(key, MessageState(place=place))
        self._messages[key] = replace(state, page=page, channel_id=channel_id)

    def adopt(self, key: str, message_id: int, channel_id: int, place: Destination) -> None:
        """Keep this message from now on, in place of any other."""
        state = self._messages.get(key, MessageState(place=place))
        if state.message_id != message_id:
            self.discard(state)
            found = MessageState(Status.UNCERTAIN, place, channel_id, message_id, page=state.page)
            self._messages[key] = replace(found, posts=state.posts + 1)

    def discard(self, state: MessageState) -> None:
        """Have a copy deleted. It is now a message like any other that is not wanted."""
        if state.message_id is not None:
            token = None if state.status is Status.POSTING else state.token  # that one leads to its successor
            old = MessageState(Status.UNCERTAIN, state.place, state.channel_id, state.message_id, token=token)
            if token or f"old:{state.message_id}" not in self._messages:
                self._messages[f"old:{state.message_id}"] = old

    def drop(self, key: str, *, delete: bool) -> None:
        state = self._messages.pop(key)
        if delete:
            self.discard(state)

    def refresh(self) -> None:
        """Look at the messages again: once, however often that is asked for before the loop's next turn."""
        self._rounds, self._wanted = self._rounds + 1, None
        if not self._is_refreshing:
            self._is_refreshing = True
            self._context.workers.spawn(self._start_requests())

    def _current(self) -> Mapping[str, Wanted]:
        if self._wanted is None:
            self._wanted = self.subject.wanted()
        return self._wanted

    async def _start_requests(self) -> None:
        """Start whatever requests are needed. With none, store when to look again."""
        workers, self._is_refreshing = self._context.workers, False
        workers.cancel(("refresh", self.subject.id))
        if workers.closing and not self._replies:
            return  # it is marked as being drawn, so the next start takes it up
        waits, now = [], self._now()
        try:
            wanted = self._current()
        except Exception as error:
            reference = report_bug(error, f"showing {self.subject.id}")
            while self._replies:
                workers.spawn(self._replies.popitem()[1][0].say("bug", reference=reference))
            await self._rest(steps.SLOW_RETRIES[1])
            return
        for place, key in enumerate({**wanted, **self._messages, **self._replies}):
            if key in self.busy:
                continue
            step = self._plan(key, wanted.get(key), now)
            if step.route is not None or key in self._replies:
                self.busy.add(key)
                task = workers.spawn(self._update_one(key, after=self._main if place else None))
                self._main = self._main if place else task
            elif step.action is Action.FORGET:
                self._messages.pop(key, None)
            elif step.seconds is not None:
                waits.append(step.seconds)
        wait = min(waits, default=None)
        if wait is not None and wait <= WAIT_IN_MEMORY:
            workers.wake(("refresh", self.subject.id), self._refresh_later, wait + 0.001)
        elif not self.busy:
            await self._rest(wait)

    async def _refresh_later(self) -> None:
        self.refresh()

    async def _rest(self, wait: float | None) -> None:
        round_ = self._rounds
        redraw_at = None if wait is None else min(self._context.clock.now() + wait, ON_NEWS)
        with suppress(StoreUnavailable):  # the worst outcome is one needless redraw
            await self.subject.save(ON_NEWS if redraw_at is None and self.subject.awaits_news else redraw_at)
        if redraw_at is not None:
            self._context.wake_at(redraw_at)
        if round_ == self._rounds and self._context.updaters.get(self.subject.id) is self:
            del self._context.updaters[self.subject.id]

    def _state(self, key: str, wanted: Wanted | None) -> MessageState:
        state = self._messages.get(key) or MessageState(place=wanted.place if wanted else Destination.CHANNEL)
        if wanted and not wanted.may_post and state.repost is not Repost.NO:
            state = replace(state, repost=Repost.NO)
        if wanted and wanted.place is not Destination.DM and not state.channel_id:
            return replace(state, channel_id=wanted.address)
        return state

    def _now(self) -> Now:
        return Now(self._context.clock.now(), wall_time())

    def _plan(self, key: str, wanted: Wanted | None, now: Now | None = None) -> Step:
        state, answer = self._state(key, wanted), Answer.NONE
        if key in self._replies:
            reply, offered = self._replies[key]
            if (offered is Answer.PRESS and reply.message_id == state.message_id) or (
                offered is Answer.NEW and (state.place is Destination.PRIVATE or reply.may_publish)
            ):
                answer = offered
        return steps.next_step(state, wanted, answer, now or self._now())

    async def _update_one(self, key: str, after: asyncio.Task[None] | None) -> None:
        try:
            if after is not None and not after.done():
                await asyncio.wait([after], timeout=HEAD_START)
            wanted = self._current().get(key)
            slot, step = None, self._plan(key, wanted)
            if step.route is Route.CHANNEL:
                self._acknowledge(self._replies.pop(key, None))
                slot = await self._wait_for_slot(self._state(key, wanted), wanted)
                wanted = self._current().get(key)  # every change during the wait goes in one request
                step = self._plan(key, wanted)
            with slot or nullcontext():
                await self._take_step(key, step, wanted, slot)
            await self.subject.on_message_changed(key)
        except Exception as error:
            report_bug(error, f"delivering {self.subject.id}")
            self.note(key, partial(steps.blocked, now=self._context.clock.now()))
        finally:
            self.busy.discard(key)
        self.refresh()

    async def _wait_for_slot(self, state: MessageState, wanted: Wanted | None) -> Slot:
        sender = self._context.sender
        if state.place is not Destination.DM:
            return await sender.pacer.for_table()
        if wanted and not state.channel_id:
            await sender.wait_to_dm(wanted.address)
        return await sender.pacer.for_dm()

    def _landed_late(self, key: str) -> None:
        updater = self._context.updater(self.subject)
        updater.note(key, partial(replace, recheck_at=self._context.clock.now()))
        updater.refresh()

    def _acknowledge(self, unused: tuple[Reply, Answer] | None) -> None:
        if unused:
            self._context.workers.spawn(unused[0].acknowledge("table-below"))

    async def _take_step(self, key: str, step: Step, wanted: Wanted | None, slot: Slot | None) -> None:
        waiting, clock = self._replies.pop(key, None), self._context.clock
        if step.route is not Route.ANSWER:
            self._acknowledge(waiting)
        if step.route is None:
            return
        reply = waiting[0] if waiting and step.route is Route.ANSWER else None
        before = self._messages[key] = self._state(key, wanted)
        is_public_post = step.action is Action.POST and before.place is not Destination.PRIVATE
        if is_public_post and step.route is not Route.TOKEN:
            self.note(key, partial(steps.posting, token=reply.token if reply else None))
            with suppress(StoreUnavailable):
                await self.subject.save(BEING_DRAWN)
        began, version = clock.now(), wanted.version if wanted else ""
        sender, builder, state = self._context.sender, self._context.builder, self._state(key, wanted)
        nonce = digest(self.subject.id, key, state.posts)
        try:
            sent = await requests.carry_out(
                sender, builder, state, step, wanted, reply=reply, slot=slot, nonce=nonce
            )
        except RequestFailed as error:
            log.info("Message %s of %s could not be sent: %s", key.partition(":")[0], self.subject.id, error)
            self.note(key, partial(steps.failed, step=step, failure=error.failure, now=clock.now()))
            if reply and before.place is Destination.PRIVATE and error.failure is Failure.REJECTED:
                self._context.workers.spawn(reply.say("answer-refused"))
            elif reply:
                self._acknowledge(waiting)
            if error.under_way is not None:
                error.under_way.add_done_callback(lambda _: self._landed_late(key))
            return
        finally:
            echoes = self._echoes.pop(key, [])
        if sent is None:
            self.note(key, lambda now: steps.deleted(now) if now.message_id == before.message_id else now)
            return
        if step.action is Action.POST and self._messages.get(key, before).message_id != sent.message_id:
            # Only now that its successor is up.
            self.discard(replace(self._messages.get(key, before), status=before.status, token=before.token))
        repeated = step.route is Route.CHANNEL and before.status is Status.POSTING
        overtaken = stamp_of(version) in echoes[:-1] and echoes[-1] != stamp_of(version)
        version = "" if repeated or overtaken else version
        self.note(key, partial(steps.succeeded, step=step, sent=sent, version=version, began=began))
        if is_public_post and key == TABLE and (watch := self._context.watches.get(self.subject.id)):
            watch.messages_below = 0
        if is_public_post:
            with suppress(StoreUnavailable):
                await self.subject.save(BEING_DRAWN)
