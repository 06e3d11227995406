"""`/checkup`: tries the requests that need a real press, by the routes that tables use, and cleans up."""

import asyncio
import math
import platform
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot import __version__
from bot.config.install_links import PERMISSIONS, user_installs_are_off
from bot.delivery.builder import Payload, payload_of
from bot.delivery.emoji import art_among
from bot.delivery.failures import Failure, RequestFailed
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.games import all_art
from bot.model.checkup import Finding, Remedy
from bot.model.message_state import MessageState
from bot.pictures.renderer import Renderer
from bot.runtime.offloader import JobFailed
from bot.store.backups import in_words
from bot.ui.blocks import Message
from bot.views import checkup as views

_REMEDIES: dict[Failure, Remedy] = {
    Failure.FORBIDDEN: "permission",
    Failure.CHANNEL_GONE: "permission",
    Failure.DMS_CLOSED: "dms",
    Failure.BUSY: "later",
    Failure.NO_ANSWER: "later",
}
_UPLOAD_REFUSED = (20009, 400001)


class _Wrong(Exception):
    """Discord gave no error, and yet the outcome is not right."""

    def __init__(self, detail: str, remedy: Remedy) -> None:
        super().__init__(detail)
        self.remedy: Remedy = remedy


class Checkup:
    """One run, begun by a press on the first page. Unlike a table, it never falls back on text alone."""

    def __init__(self, reply: Reply, sender: Sender, renderer: Renderer) -> None:
        self._reply, self._sender, self._renderer = reply, sender, renderer
        self._interaction, self._words = reply.interaction, reply.words
        self._client, self._paced = reply.interaction.client, sender.paced
        self._panel = MessageState(token=reply.token)
        self._findings: list[Finding] = []

    async def run(self) -> list[Finding]:
        with self._step("press"):
            await self._reply.update(views.under_way(self._words))
        with self._step("permissions"):
            self._check_permissions()
        with self._step("private picture"):
            _check_picture(self._interaction.message)
        with self._step("private edit"):
            page = await self._drawn(views.with_picture(self._words))
            _check_picture(await self._sender.edit_by_token(self._panel, page))
        with self._step("emoji"):
            await self._try_emoji()
        with self._step("DM"):
            await self._try_dm()
        await self._try_threads()
        return self._findings

    async def remove_panel(self) -> None:
        with suppress(RequestFailed):
            await self._sender.delete_by_token(self._panel)

    def _check_permissions(self) -> None:
        if self._client.get_guild(self._interaction.guild_id or 0) is None:
            raise _Wrong("the bot is not in this server", "permission")
        held = self._interaction.app_permissions
        if missing := [name for name, asked in PERMISSIONS if asked and not getattr(held, name)]:
            raise _Wrong("missing " + ", ".join(missing), "permission")

    async def _try_emoji(self) -> None:
        art = art_among(await self._paced(self._client.fetch_application_emojis))
        wanted = len(all_art())
        if len(art) < wanted:
            raise _Wrong(f"{len(art)} of {wanted} uploaded", "emoji")
        for page in views.with_emoji(self._words, list(art)):
            await self._sender.edit_by_token(self._panel, payload_of(page, b"", art))

    async def _try_dm(self) -> None:
        # Not `Sender.dm_channel`, which would store its id.
        channel = await self._paced(self._client.create_dm, self._interaction.user)
        await self._post_edit_and_delete(channel.id)

    async def _try_threads(self) -> None:
        """Open two threads, because a limit that lets the first through can hold up the second."""
        channel = self._interaction.channel
        parent = channel.parent if isinstance(channel, discord.Thread) else channel
        if not isinstance(parent, discord.TextChannel):
            self._findings.append(Finding("threads", "skip", "no text channel", "no-threads"))
            return
        opened = []
        for number in (1, 2):
            with self._step(f"thread {number}"):
                opened.append(await self._sender.open_thread(parent, self._words("checkup-thread", n=number)))
                await self._post_edit_and_delete(opened[-1])
        may_delete = self._interaction.app_permissions.manage_threads  # which the bot never asks for
        for thread_id in opened:
            with self._step("delete thread") if may_delete else self._step("close thread", "archived"):
                thread: object = parent.get_thread(thread_id)
                thread = thread or await self._paced(self._client.fetch_channel, thread_id)
                assert isinstance(thread, discord.Thread)
                await (self._paced(thread.delete) if may_delete else self._paced(thread.edit, archived=True))

    async def _post_edit_and_delete(self, channel_id: int) -> None:
        page = await self._drawn(views.with_picture(self._words))
        channel = self._client.get_partial_messageable(channel_id)
        posted = await self._paced(lambda: channel.send(silent=True, **page.to_send()))
        try:
            _check_picture(await self._paced(posted.edit, **page.to_edit()))
        finally:
            await self._paced(posted.delete)

    async def _drawn(self, message: Message) -> Payload:
        assert message.picture is not None
        try:
            return payload_of(message, await self._renderer.draw(message.picture), {})
        except JobFailed:
            raise _Wrong("drawing failed", "report") from None

    @contextmanager
    def _step(self, name: str, note: Remedy | None = None) -> Iterator[None]:
        now = asyncio.get_running_loop().time
        began = now()
        try:
            yield
        except RequestFailed as error:
            remedy = "uploads" if error.code in _UPLOAD_REFUSED else _REMEDIES.get(error.failure, "report")
            self._findings.append(Finding(name, "FAIL", str(error), remedy))
        except _Wrong as wrong:
            self._findings.append(Finding(name, "FAIL", str(wrong), wrong.remedy))
        else:
            self._findings.append(Finding(name, "ok", f"{now() - began:.1f} s", note))


def facts_of(application: discord.AppInfo | None, backup_age: float) -> list[str]:
    """What a bug report needs besides the findings."""
    return [
        f"Critter Parlor {__version__}",
        f"discord.py {discord.__version__}",
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}",
        f"{platform.system()} {platform.machine()}",
        f"newest backup: {'none' if math.isinf(backup_age) else in_words(backup_age) + ' old'}",
        f"user installs: {'off' if user_installs_are_off(application) else 'on, or unknown'}",
    ]


def _check_picture(message: discord.Message | None) -> None:
    """Check that a message, as Discord gave it back, has its picture."""
    if not (message and any(isinstance(part, discord.MediaGalleryComponent) for part in message.components)):
        raise _Wrong("no picture", "uploads")
