"""/settings, for a server's managers."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.errors import Refusal
from bot.model.table import ServerSettings, Table
from bot.store import servers
from bot.store import tables as stored
from bot.views.settings import settings_panel, with_choice
from cogs.base import BaseCog, Handler, Press, command
from cogs.places import public_language


class Server(BaseCog):
    def handlers(self) -> dict[str, Handler]:
        return {"set": self.choose}

    @command("settings")
    @app_commands.default_permissions(manage_guild=True)
    async def settings(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            settings = await self.parlor.database.read(
                partial(servers.settings_of, guild_id=_managed(interaction))
            )
            await reply.turn_page(settings_panel(reply.words, settings))

    async def choose(self, press: Press) -> None:
        interaction, database = press.reply.interaction, self.parlor.database
        guild_id = _managed(interaction)

        def edit(settings: ServerSettings) -> ServerSettings:
            return with_choice(settings, press.word(0), press.picked)

        settings = await database.write(partial(servers.change_settings, guild_id=guild_id, edit=edit))
        await press.reply.turn_page(settings_panel(press.reply.words, settings))

        # Language and pictures apply at once. The rest are the terms of a game, so they wait for the next.
        chosen = public_language(interaction, settings)

        def restyle(table: Table, _: float) -> Table:
            hosts = (player.language for player in table.players if player.user_id == table.host_id)
            look = (chosen or next(hosts, table.language), settings.pictures)
            return (
                table
                if (table.language, table.pictures) == look
                else replace(table, language=look[0], pictures=look[1])
            )

        for table_id in await database.read(partial(stored.open_in_server, guild_id=guild_id)):
            with suppress(Refusal):
                await self.tables.change(await self.tables.load(table_id), restyle)


def _managed(interaction: discord.Interaction) -> int:
    allowed = interaction.permissions
    if interaction.guild_id is None or not (allowed.manage_guild or allowed.administrator):
        raise Refusal("managers-only")
    return interaction.guild_id
