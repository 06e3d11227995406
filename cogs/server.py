"""/settings, for a server's managers."""

import discord
from discord import app_commands

from bot.delivery.reply import Reply
from bot.model.errors import Refusal
from bot.runtime.clock import wall_time
from bot.views import moderation
from bot.views.settings import settings_panel, with_choice
from cogs.base import BaseCog, Press, command, handles, read_number
from cogs.places import own_language
from cogs.time_zones import read_zone, suggest_zones


class Server(BaseCog):
    @command("settings")
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.autocomplete(zone=suggest_zones)
    async def settings(self, reply: Reply, zone: str = "") -> None:
        await (self._set_zone(reply, zone) if zone else self._show(reply, "main"))

    @handles("settings")
    async def turn_page(self, press: Press) -> None:
        await self._show(press.reply, press.word(0))

    @handles("set")
    async def choose(self, press: Press) -> None:
        reply = press.reply
        await self.parlor.servers.change_settings(
            _managed(reply.interaction),
            lambda settings: with_choice(settings, press.word(0), press.picked),
            own_language(reply.interaction),
            lambda settings: reply.turn_page(settings_panel(reply.words, settings)),
        )

    @handles("zone:settings")
    async def choose_zone(self, press: Press) -> None:
        await self._set_zone(press.reply, "".join(press.picked))

    @handles("organisers")
    async def choose_organisers(self, press: Press) -> None:
        guild_id = _managed(press.reply.interaction)
        picked = read_number(press.picked[0]) if press.picked else None
        role_id = None if picked == guild_id else picked  # @everyone has the server's id
        await self.parlor.servers.set_organisers(guild_id, role_id)
        await self._show(press.reply, "nights")

    @handles("member")
    async def manage_member(self, press: Press) -> None:
        reply, guild_id, service = press.reply, _managed(press.reply.interaction), self.parlor.servers
        user_id = read_number("".join(press.picked)) if press.word(0) == "choose" else press.number(1)
        if press.word(0) == "bar":
            await service.bar(guild_id, user_id, press.caller)
            await self._show(reply, "members", reply.words("barred", who=f"<@{user_id}>"))
        elif press.word(0) == "let-back":
            await service.let_back(guild_id, user_id)
            await self._show(reply, "members", reply.words("let-back-done", who=f"<@{user_id}>"))
        else:
            is_barred = await service.is_barred(guild_id, user_id)
            await reply.turn_page(moderation.member_page(reply.words, user_id, is_barred=is_barred))

    @handles("reset")
    async def reset_ratings(self, press: Press) -> None:
        reply, guild_id, user_id = press.reply, _managed(press.reply.interaction), press.number(1)
        if press.word(0) == "now":
            count = await self.parlor.servers.reset_ratings(guild_id, user_id or None)
            await self._show(reply, "members", reply.words("reset-done", count=count))
        else:
            await reply.turn_page(moderation.resetting(reply.words, user_id))

    async def _set_zone(self, reply: Reply, typed: str) -> None:
        await self.parlor.servers.set_zone(_managed(reply.interaction), await read_zone(typed))
        await self._show(reply, "nights")

    async def _show(self, reply: Reply, page: str, news: str = "") -> None:
        guild_id, words = _managed(reply.interaction), reply.words
        if page == "members":
            message = moderation.members_page(words, await self.parlor.servers.barred(guild_id), news)
        elif page == "nights":
            message = moderation.nights_page(words, await self.server_settings(reply), wall_time())
        else:
            message = settings_panel(words, await self.server_settings(reply))
        await reply.turn_page(message)


def _managed(interaction: discord.Interaction) -> int:
    allowed = interaction.permissions
    if interaction.guild_id is None or not (allowed.manage_guild or allowed.administrator):
        raise Refusal("managers-only")
    return interaction.guild_id
