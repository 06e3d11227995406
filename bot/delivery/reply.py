"""The answer to one interaction: exactly one, and in time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import TypeVar

import discord

from bot.delivery.builder import MessageBuilder, Payload
from bot.delivery.failures import Failure, RequestFailed
from bot.delivery.sender import Sender
from bot.delivery.steps import Sent
from bot.model.message_state import Token
from bot.runtime.clock import wall_time
from bot.runtime.workers import Workers
from bot.ui.blocks import Message
from bot.ui.words import language_for, translator_for

log = logging.getLogger(__name__)

# Of Discord's three seconds.
DEFER_AFTER = 1.5
UPLOAD_BY = 2.2  # an upload that has not arrived by then is dropped, and follows a deferral
ANSWER_TIMEOUT = 5
TOKEN_LIFE = 14 * 60  # Discord's 15 minutes, with a margin
_ALREADY_ANSWERED = 40060

ResultT = TypeVar("ResultT")


def server_of(interaction: discord.Interaction) -> int | None:
    """The server where this happened, unless the app is there only through someone's own account.

    `is_user_integration` would not tell: it is false when anyone but that account's owner presses.
    """
    is_added = interaction.is_guild_integration() or interaction.client.get_guild(interaction.guild_id or 0)
    return interaction.guild_id if is_added else None


class _First(Enum):
    """What the first answer was, which decides what the token can do."""

    NONE = auto()
    THINKING = auto()  # a private placeholder, still to be filled in
    THINKING_PUBLICLY = auto()
    MESSAGE = auto()
    UPDATE = auto()  # of the pressed message, or the promise of one
    LOST = auto()


# Discord puts the first follow-up into one of these, in its place and as public as it is.
_PLACEHOLDERS = (_First.THINKING, _First.THINKING_PUBLICLY)


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction,
        sender: Sender,
        builder: MessageBuilder,
        workers: Workers,
        answered: Callable[[float], None],
    ) -> None:
        """`answered` hears how long the first answer took."""
        self.interaction = interaction
        self.words = translator_for(language_for(interaction.locale))
        self.token = Token(interaction.token, wall_time() + TOKEN_LIFE)
        self._sender, self._builder, self._answered = sender, builder, answered
        # If set, a private answer follows a deferral, so that the token can edit the pressed message.
        self.keeps_pressed_message = False
        self._first = _First.NONE
        self._lock = asyncio.Lock()
        self._answer_tried, self._post_tried = asyncio.Event(), asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self._began = self._loop.time()
        self._watchdog = self._loop.call_later(DEFER_AFTER, lambda: workers.spawn(self.defer()))
        builder.note_permissions(self.channel_id, interaction.app_permissions)

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def message_id(self) -> int | None:
        """The message whose control was pressed."""
        return self.interaction.message.id if self.interaction.message else None

    @property
    def on_private_message(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def may_publish(self) -> bool:
        return self._first is _First.NONE

    @property
    def can_edit_pressed_message(self) -> bool:
        return self._first is _First.UPDATE

    @property
    def may_post_publicly(self) -> bool:
        """False where Discord makes answers private: in a server without the bot, for one who cannot post."""
        interaction, allowed = self.interaction, self.interaction.permissions
        if interaction.guild_id is None or server_of(interaction):
            return True
        is_thread = isinstance(interaction.channel, discord.Thread)
        return allowed.use_external_apps and (
            allowed.send_messages_in_threads if is_thread else allowed.send_messages
        )

    # For handlers. These never fail: there is no one left to tell.

    async def say(self, key: str, /, **facts: str | int) -> None:
        await self.privately(Message(content=self.words(key, **facts)))

    async def privately(self, message: Message) -> None:
        await self._without_failing(self.post(message, private=True), message)

    async def publicly(self, message: Message) -> None:
        """Answer for all to see, or privately if it is too late for that."""
        await self._without_failing(self.post(message, private=not self.may_publish), message)

    async def turn_page(self, message: Message) -> None:
        """Replace the private message that was pressed, or else start one."""
        await self._without_failing(
            self.update(message) if self.on_private_message else self.post(message, private=True), message
        )

    async def defer(self) -> bool:
        """Acknowledge without a word. True if the token can now edit the pressed message."""
        async with self._lock:
            if self._first is _First.NONE:
                try:
                    await self._defer(_First.UPDATE if self.message_id else _First.THINKING)
                except RequestFailed as error:
                    log.info("An acknowledgement was not delivered: %s", error)
                    self._answer_tried.set()
            return self.can_edit_pressed_message

    async def think(self) -> None:
        """Show privately that an answer is on its way."""
        async with self._lock:
            if self._first is _First.NONE:
                with suppress(RequestFailed):
                    await self._defer(_First.UPDATE if self.keeps_pressed_message else _First.THINKING)

    async def acknowledge(self, key: str) -> None:
        """Acknowledge a press in silence, and a command, which needs words, with this sentence."""
        if self.message_id is not None:
            await self.defer()
        elif self._first in (_First.NONE, _First.THINKING):
            await self.say(key)

    async def add_note(self, line: str) -> None:
        """Send a private line, after the answer that delivery is making."""
        if line:
            await self.settled()
            await self.privately(Message(content=line))

    async def settled(self) -> None:
        """Wait for the first answer, which any follow-up needs."""
        await self._answer_tried.wait()
        if self._first is _First.THINKING_PUBLICLY:
            await self._post_tried.wait()

    async def can_follow_up(self) -> bool:
        """Wait for the answer, and tell whether it has left no placeholder unfilled."""
        await self.settled()
        if self._first is _First.THINKING:
            await self._post_tried.wait()
        may_be_thinking = self._first is _First.LOST and not self.keeps_pressed_message
        return self._first not in _PLACEHOLDERS and not may_be_thinking

    # For delivery. These raise `RequestFailed`.

    async def post(self, message: Message, *, private: bool, version: str = "") -> Sent:
        try:
            return await self._send(message, partial(self._post, private), version)
        except RequestFailed as error:
            if not private and self._first is _First.THINKING_PUBLICLY and error.failure.is_refusal:
                with suppress(RequestFailed):  # nothing will fill the placeholder now
                    await self._sender.via_token(self.interaction.delete_original_response())
                    self._first = _First.MESSAGE
            raise
        finally:
            self._post_tried.set()

    async def update(self, message: Message, version: str = "") -> Sent:
        return await self._send(message, self._update, version)

    async def delete(self) -> None:
        if not await self.defer():
            raise RequestFailed(404, 10062)
        await self._sender.via_token(self.interaction.delete_original_response())

    async def _send(
        self, message: Message, request: Callable[[Payload], Awaitable[Sent]], version: str
    ) -> Sent:
        return await self._builder.send(message, request, self.channel_id, version=version, urgent=True)

    async def _without_failing(self, sending: Awaitable[Sent], message: Message) -> None:
        try:
            await sending
        except RequestFailed as error:
            log.info("A private answer was not delivered: %s", error)
            if message.blocks and error.failure in (Failure.REJECTED, Failure.FORBIDDEN):
                await self.say("answer-refused")

    async def _post(self, private: bool, payload: Payload) -> Sent:
        interaction, placeholder = self.interaction, _First.THINKING if private else _First.THINKING_PUBLICLY
        async with self._lock:
            if self._first is _First.NONE and private and self.keeps_pressed_message:
                await self._defer(_First.UPDATE)
            if self._first is _First.NONE:
                sending = interaction.response.send_message(ephemeral=private, **payload.to_send())
                if answer := await self._answer_or_defer(sending, payload, _First.MESSAGE, placeholder):
                    return Sent(answer.message_id or 0, self.token)
            elif private and self._first not in _PLACEHOLDERS:
                follow_up = interaction.followup.send(ephemeral=True, wait=True, **payload.to_send())
                return Sent((await self._sender.via_token(follow_up)).id, self.token._replace(follow_up=True))
            elif self._first is _First.LOST:
                raise RequestFailed(400, _ALREADY_ANSWERED)  # that answer may have been this message
            elif self._first is not placeholder:
                raise RequestFailed(403)
            # After a deferral, Components V2 can only arrive by an edit.
            sent = await self._sender.via_token(interaction.edit_original_response(**payload.to_edit()))
            self._first = _First.MESSAGE
            return Sent(sent.id, self.token)

    async def _update(self, payload: Payload) -> Sent:
        interaction = self.interaction
        async with self._lock:
            answer = None
            if self._first is _First.NONE:
                editing = interaction.response.edit_message(**payload.to_edit())
                answer = await self._answer_or_defer(editing, payload, _First.UPDATE, _First.UPDATE)
            if answer is None:
                if self._first is not _First.UPDATE:
                    raise RequestFailed(400, _ALREADY_ANSWERED)
                await self._sender.via_token(interaction.edit_original_response(**payload.to_edit()))
            return Sent(self.message_id or 0, self.token)

    async def _answer_or_defer(
        self, answering: Awaitable[ResultT], payload: Payload, kind: _First, deferral: _First
    ) -> ResultT | None:
        """Give the first answer. If its upload is too slow, defer instead and return None."""
        try:
            async with asyncio.timeout_at(self._began + UPLOAD_BY if payload.uploads else None):
                return await self._answer(answering, kind)
        except TimeoutError:
            pass
        try:
            await self._defer(deferral)
        except RequestFailed as error:
            if error.code != _ALREADY_ANSWERED:
                raise
            self._first = deferral  # the upload got there after all
        return None

    async def _defer(self, kind: _First) -> None:
        deferring = self.interaction.response.defer(
            ephemeral=kind is _First.THINKING, thinking=kind is not _First.UPDATE
        )
        await self._answer(deferring, kind)

    async def _answer(self, answering: Awaitable[ResultT], kind: _First) -> ResultT:
        self._watchdog.cancel()
        try:
            answer = await self._sender.via_token(answering, ANSWER_TIMEOUT)
        except RequestFailed as error:
            # If Discord only turned the content down, the interaction can still be answered.
            if error.failure in (Failure.NO_ANSWER, Failure.EXPIRED):
                # A placeholder may be there all the same. If it is not, a follow-up would fail too.
                self._first = kind if kind in _PLACEHOLDERS else _First.LOST
                self._answer_tried.set()
            raise
        self._first = kind
        self._answer_tried.set()
        self._answered(self._loop.time() - self._began)
        return answer
