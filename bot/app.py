"""The Discord client."""

import importlib
import logging
import sys
from collections.abc import Mapping
from contextlib import suppress

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.commands import CatalogueTranslator, sync_if_changed
from bot.errors import StoreUnavailable
from bot.logs import muzzle_libraries, report_bug
from bot.parlor import Parlor
from bot.pictures.renderer import Renderer
from bot.settings import Settings

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)


def create_bot(environ: Mapping[str, str]) -> discord.Client:
    """Build the whole bot from these settings, without connecting. `await client.close()` releases it."""
    return ParlorBot(Settings.read(environ), Renderer(own_process=False))


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=PERMISSIONS, scopes=("bot", "applications.commands")
    )


class ParlorBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings, renderer: Renderer) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=1,  # until `connect` asks Discord
        )
        muzzle_libraries()
        self.parlor = Parlor(self, settings, renderer)
        self._shards_up: set[int] = set()
        self._began = False

    async def login(self, token: str) -> None:
        self._began = True
        await super().login(token)

    async def setup_hook(self) -> None:
        await self.parlor.open()
        # By name, as discord.py loads an extension: imports run from `cogs` to `bot`, never back.
        await importlib.import_module("cogs").setup(self)
        await self.tree.set_translator(CatalogueTranslator())
        await sync_if_changed(self.tree, self.parlor.database)
        log.info("Invite the bot to a server: %s", invite_link(self.application_id or 0))

    async def connect(self, *, reconnect: bool = True) -> None:
        try:
            self.shard_count, _, _ = await self.http.get_bot_gateway()
        except (discord.DiscordException, aiohttp.ClientError, OSError):
            log.warning("Discord did not say how many shards to use, so there is one")
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        self.parlor.closing = True
        if self.shards:
            # This also waits for the moves that are being stored, so that they are still shown.
            with suppress(StoreUnavailable):
                await self.parlor.database.stamp()
        await self.parlor.close()
        # discord.py cannot close a sharded client that never began to log in, and has nothing to release.
        if self._began:
            await super().close()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_error(self, event_method: str, /, *args: object, **kwargs: object) -> None:
        if error := sys.exception():
            report_bug(error, f"handling {event_method}")

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        if len(self._shards_up) >= (self.shard_count or 1):
            self.parlor.timekeeper.resume()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        self.parlor.clock.stop()
