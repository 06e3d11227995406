"""The Discord client."""

import asyncio
import importlib
import logging
import sys
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.metrics import Metrics
from bot.config.install_links import invite_link, user_install_link, user_installs_are_off
from bot.config.settings import Settings
from bot.delivery.emoji import keep_art
from bot.model.errors import Refusal, StoreUnavailable
from bot.pictures.renderer import Renderer
from bot.runtime.logs import report_bug, silence_library_debug_logs
from bot.wiring.commands import CatalogueTranslator, offer_from_accounts, sync_if_changed
from bot.wiring.parlor import Parlor

log = logging.getLogger(__name__)

PULSE = 1.0
HEARTBEAT_OVERDUE = 45  # Discord answers a heartbeat about every 41 seconds


class _Tree(app_commands.CommandTree["ParlorBot"]):
    async def interaction_check(self, interaction: discord.Interaction["ParlorBot"], /) -> bool:
        return await self.client.parlor.answers.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction["ParlorBot"], error: app_commands.AppCommandError, /
    ) -> None:
        if interaction.type is not discord.InteractionType.autocomplete:
            async with self.client.parlor.answers.answering(interaction):
                if isinstance(error, app_commands.CommandInvokeError):
                    raise error.original
                raise Refusal("unknown-control")  # Discord's list of commands is out of date


class ParlorBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings, renderer: Renderer) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            # No `max_ratelimit_timeout`: it refuses any route with a long window, even with requests left.
            shard_count=1,  # until `connect`, so that it can be built without asking Discord
        )
        silence_library_debug_logs()
        self.parlor = Parlor(self, settings, renderer)
        self._metrics: Metrics | None = None
        self._shards_up: set[int] = set()
        self._silent_for: dict[int, float] = {}  # by shard, since its last heartbeat was answered
        self._began = False

    async def login(self, token: str) -> None:
        self._began = True
        await super().login(token)

    async def setup_hook(self) -> None:
        parlor = self.parlor
        await parlor.open()
        if parlor.settings.metrics_port:
            self._metrics = Metrics(parlor)
            await self._metrics.serve(parlor.settings.metrics_host, parlor.settings.metrics_port)
        # By name, as discord.py loads an extension. The cogs know the parlor, and not this client.
        await importlib.import_module("cogs").setup(self, parlor)
        if not user_installs_are_off(self.application):
            offer_from_accounts(self.tree)
            log.info(
                "Add the app to an account, for group DMs: %s", user_install_link(self.application_id or 0)
            )
        await self.tree.set_translator(CatalogueTranslator())
        await sync_if_changed(self.tree, parlor.database)
        keep_art(self, parlor.sender, parlor.builder, parlor.renderer, parlor.workers)
        log.info("Invite the bot to a server: %s", invite_link(self.application_id or 0))

    async def connect(self, *, reconnect: bool = True) -> None:
        self.shard_count = None  # type: ignore[assignment]  # discord.py then asks Discord
        pulse = asyncio.create_task(self._keep_pulse())
        try:
            await super().connect(reconnect=reconnect)
        finally:
            pulse.cancel()

    async def close(self) -> None:
        self.parlor.answers.closing = True
        if self.shards:
            # This also waits for the moves that are being stored, so that they are still shown.
            with suppress(StoreUnavailable):
                await self.parlor.database.stamp()
        if self._metrics is not None:
            await self._metrics.close()
        await self.parlor.close()
        # discord.py cannot close a sharded client that never began to log in, and has nothing to release.
        if self._began:
            await super().close()

    async def on_message(self, message: discord.Message, /) -> None:
        """Replaces the search for prefix commands, of which there are none."""
        if message.type is discord.MessageType.thread_created and message.author == self.user:
            self.parlor.sender.remove_thread_line(message)

    async def on_error(self, event_method: str, /, *args: object, **kwargs: object) -> None:
        if error := sys.exception():
            report_bug(error, f"handling {event_method}")

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        self._silent_for.pop(shard_id, None)
        if len(self._shards_up) >= (self.shard_count or 1):
            self.parlor.clock.start("gateway")

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        # A connection that dies silently is noticed only a minute later.
        silence = self._silent_for.pop(shard_id, 0)
        self.parlor.clock.stop("gateway", ago=silence if silence > HEARTBEAT_OVERDUE else 0)

    async def _keep_pulse(self) -> None:
        """Lets the clock notice even a short freeze, and notes how long each shard has been silent."""
        before: dict[int, float] = {}
        while True:
            self.parlor.clock.expect_wakeup("pulse", PULSE)
            await asyncio.sleep(PULSE)
            latencies = dict(self.latencies) if self._shards_up else {}
            self._silent_for = {
                shard: self._silent_for.get(shard, 0) + PULSE
                for shard, latency in latencies.items()
                if latency == before.get(shard)
            }
            before = latencies
