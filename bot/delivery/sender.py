"""Requests to Discord by a stored token or through a channel: paced, and bounded in time."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, ParamSpec, TypeVar, cast

import discord

from bot.delivery.builder import Payload
from bot.delivery.failures import DMS_TOO_FAST, Failure, RequestFailed, raising_request_failed
from bot.delivery.pacer import Pacer
from bot.model.errors import StoreUnavailable
from bot.model.message_state import MessageState, Token
from bot.runtime.clock import wall_time
from bot.runtime.workers import Workers
from bot.store import people
from bot.store.database import Database

log = logging.getLogger(__name__)

REQUEST_TIMEOUT = 25  # discord.py's own retries and waits included
DM_PAUSE = 55  # seconds for which no DM is opened, once Discord has blocked that

Args = ParamSpec("Args")
ResultT = TypeVar("ResultT")


class _Original(int):
    """Discord's id for an interaction's first answer.

    discord.py offers it only on a live `Interaction`, but a stored token needs it after a restart.
    """

    def __format__(self, spec: str) -> str:
        return "@original"


class Sender:
    """Every request raises `RequestFailed`. `post`, `edit` and `delete` need a slot from `pacer` first."""

    def __init__(self, client: discord.Client, database: Database, workers: Workers) -> None:
        self.pacer = Pacer()
        self.requests: Counter[str] = Counter()
        self._client, self._database, self._workers = client, database, workers
        self._dms_paused_until = 0.0
        self._late_threads: dict[tuple[int, str], asyncio.Future[discord.Thread]] = {}  # by channel and name
        self._thread_lines: deque[discord.Message] = deque()

    async def edit_by_token(self, state: MessageState, payload: Payload) -> discord.Message:
        webhook, target = self._by_token(state)
        return await self.via_token(webhook.edit_message(target, **payload.to_edit()))

    async def follow_up(self, token: Token, payload: Payload) -> discord.Message:
        return await self.via_token(self._webhook(token).send(wait=True, **payload.to_send()))

    async def delete_by_token(self, state: MessageState) -> None:
        webhook, target = self._by_token(state)
        await self.via_token(webhook.delete_message(target))

    async def post(self, channel_id: int, nonce: str, payload: Payload) -> discord.Message:
        channel = self._client.get_partial_messageable(channel_id)
        return await self.via_channel(channel.send(nonce=nonce, **payload.to_send()))

    async def edit(self, state: MessageState, payload: Payload) -> discord.Message:
        return await self.via_channel(self._message(state).edit(**payload.to_edit()))

    async def delete(self, state: MessageState) -> None:
        await self.via_channel(self._message(state).delete())

    async def wait_to_dm(self, user_id: int) -> None:
        """Wait for this person's turn to get a first DM: minutes, if many newcomers arrive together."""
        if not (await self._known_dm(user_id) or self._dms_are_paused):
            await self.pacer.turn_for_new_dm()

    async def dm_channel(self, user_id: int) -> int:
        """The id of the bot's DM with this person. discord.py forgets these, so they are stored."""
        if known := await self._known_dm(user_id):
            return known
        if self._dms_are_paused:
            raise RequestFailed(403, DMS_TOO_FAST)
        channel = await self.paced(self._client.create_dm, discord.Object(user_id))
        with suppress(StoreUnavailable):
            save = partial(people.save_dm_channel, user_id=user_id, channel_id=channel.id)
            await self._database.write(save, durable=False)
        return channel.id

    async def open_thread(self, channel: discord.TextChannel, name: str) -> int:
        """The id of a new public thread.

        discord.py may hold the request for minutes. Asking again meanwhile waits for that same thread.
        """
        kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
        key = channel.id, name
        if key in self._late_threads:
            return (await self._outcome(self._late_threads[key])).id
        with await self.pacer.for_table():
            opening = self._start(
                channel.create_thread(name=name[:100], type=kind, auto_archive_duration=4320)
            )
            try:
                return (await self._outcome(opening)).id
            finally:
                if not opening.done():
                    self._late_threads[key] = opening
                    opening.add_done_callback(lambda _: self._late_threads.pop(key, None))

    def remove_thread_line(self, line: discord.Message) -> None:
        """Delete, in the background, the line with which Discord announces a thread of the bot's.

        The bot links to the thread itself, and a night's lines would bury its board. They go one at a
        time, because those that a channel's limit holds up would keep the slots that tables need.
        """

        async def remove_next() -> float | None:
            if self._thread_lines:
                with suppress(RequestFailed):
                    await self.paced(self._thread_lines.popleft().delete)
            return 0 if self._thread_lines else None

        self._thread_lines.append(line)
        self._workers.wake("thread lines", remove_next)

    async def who_can_see(self, channel: discord.abc.GuildChannel, user_ids: Sequence[int]) -> list[int]:
        """Those of `user_ids` who may view the channel. Anyone who cannot be looked up is left out.

        Without the members intent, only Discord knows a person's roles. It allows a server few look-ups
        a second, so they go one at a time: a queue of them would hold the slots that tables need.
        """
        seeing = []
        for user_id in user_ids:
            with suppress(RequestFailed):
                member = await self.paced(channel.guild.fetch_member, user_id)
                if channel.permissions_for(member).view_channel:
                    seeing.append(user_id)
        return seeing

    async def via_token(self, request: Awaitable[ResultT], seconds: float = REQUEST_TIMEOUT) -> ResultT:
        """Make a request with an interaction's token, which Discord's global limit does not count."""
        self.requests["exempt"] += 1
        try:
            with raising_request_failed():
                async with asyncio.timeout(seconds):
                    return await request
        except RequestFailed:
            self.requests["failed"] += 1
            raise

    async def via_channel(self, request: Coroutine[Any, Any, ResultT]) -> ResultT:
        """Make a request as the bot, which Discord's global limit counts."""
        return await self._outcome(self._start(request))

    async def paced(
        self, request: Callable[Args, Coroutine[Any, Any, ResultT]], *args: Args.args, **kwargs: Args.kwargs
    ) -> ResultT:
        """Wait for a slot, behind the tables, and then make a request as the bot."""
        with await self.pacer.for_dm():
            return await self.via_channel(request(*args, **kwargs))

    def _start(self, request: Coroutine[Any, Any, ResultT]) -> asyncio.Task[ResultT]:
        self.requests["limited"] += 1
        return self._workers.spawn(request, supervised=False)

    async def _outcome(self, request: asyncio.Future[ResultT]) -> ResultT:
        """Wait for a request, but never cancel it: during a global 429, that blocks discord.py for ever."""
        try:
            await asyncio.wait([request], timeout=REQUEST_TIMEOUT)
            if not request.done():
                raise RequestFailed
            with raising_request_failed():
                return request.result()
        except RequestFailed as error:
            self.requests["failed"] += 1
            if error.failure is Failure.DMS_BLOCKED:
                self._pause_new_dms(error)
            error.under_way = None if request.done() else cast("asyncio.Future[object]", request)
            raise

    def _pause_new_dms(self, error: RequestFailed) -> None:
        if not self._dms_are_paused:
            self._dms_paused_until = wall_time() + DM_PAUSE
            log.warning(
                "Discord is blocking this bot from starting new DMs (%s). Players still see their cards "
                "with My hand. If this goes on, look for a notice about the application in the "
                "Developer Portal, and appeal there",
                error,
            )

    @property
    def _dms_are_paused(self) -> bool:
        return wall_time() < self._dms_paused_until

    async def _known_dm(self, user_id: int) -> int | None:
        with suppress(StoreUnavailable):
            return await self._database.read(partial(people.dm_channel, user_id=user_id))
        return None

    def _by_token(self, state: MessageState) -> tuple[discord.Webhook, int]:
        assert state.token is not None
        return self._webhook(state.token), (state.message_id or 0) if state.token.follow_up else _Original()

    def _webhook(self, token: Token) -> discord.Webhook:
        return discord.Webhook.partial(self._client.application_id or 0, token.value, client=self._client)

    def _message(self, state: MessageState) -> discord.PartialMessage:
        return self._client.get_partial_messageable(state.channel_id).get_partial_message(
            state.message_id or 0
        )
