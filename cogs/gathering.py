"""/notify, /games, a seat in the next game, and the welcome."""

from contextlib import suppress
from typing import cast, get_args

import discord
from discord import app_commands
from discord.ext import commands

from bot.delivery.builder import payload_of
from bot.delivery.failures import RequestFailed
from bot.delivery.reply import Reply
from bot.games import GAME_UIS
from bot.model.errors import StoreUnavailable
from bot.model.pings import ANY_GAME, OptOut, toggle_next_in_line
from bot.ui.blocks import digest
from bot.ui.words import language_for, translator_for
from bot.views import gathering
from cogs.base import ANYWHERE, BaseCog, Press, choices, command, handles

OFF = "off"


class Gathering(BaseCog):
    @command("notify")
    @app_commands.choices(game=choices("game", [*GAME_UIS, ANY_GAME, OFF]))
    async def notify(self, reply: Reply, game: str) -> None:
        await self._subscribe(reply, None if game == OFF else game)

    @command("games")
    @ANYWHERE
    async def games(self, reply: Reply) -> None:
        await self._show_games(reply)

    @handles("games")
    async def turn_games(self, press: Press) -> None:
        await self._show_games(press.reply, press.number(0))

    @handles("notify")
    async def stop_notifying(self, press: Press) -> None:
        await self._subscribe(press.reply, None)

    @handles("mute")
    async def mute(self, press: Press) -> None:
        kind = cast(OptOut, press.one_of(0, get_args(OptOut)))
        await self.parlor.pings.set_opt_out(press.user_id, kind, bool(press.number(1)))
        await (self._show_games if press.word(2) == "games" else self._show_subscription)(press.reply)

    @handles("next")
    async def ask_for_next_game(self, press: Press) -> None:
        loaded, user_id = await self.table_of(press), press.user_id
        table = await self.act(loaded, press.reply, lambda table, *_: toggle_next_in_line(table, user_id))
        await press.reply.say("next-in-line" if user_id in table.gathering.next_in_line else "out-of-line")

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        def may_post(channel: discord.TextChannel | None) -> bool:
            return channel is not None and channel.permissions_for(guild.me).send_messages

        channel = next(filter(may_post, [guild.system_channel, *guild.text_channels]), None)
        with suppress(StoreUnavailable, RequestFailed):
            if channel is not None and await self.parlor.servers.register(guild.id):
                message = gathering.welcome(translator_for(language_for(guild.preferred_locale)))
                with await self.parlor.sender.pacer.for_table():
                    await self.parlor.sender.post(channel.id, digest(guild.id), payload_of(message, b"", {}))

    async def _subscribe(self, reply: Reply, game: str | None) -> None:
        await self.parlor.pings.subscribe(reply.interaction.guild_id or 0, reply.interaction.user.id, game)
        await self._show_subscription(reply)

    async def _show_subscription(self, reply: Reply) -> None:
        games, off = await self.parlor.pings.choices_of(
            reply.interaction.guild_id or 0, reply.interaction.user.id
        )
        await reply.turn_page(
            gathering.notify_page(reply.words, games, off, round(self.parlor.settings.keep_days))
        )

    async def _show_games(self, reply: Reply, page: int = 0) -> None:
        user_id = reply.interaction.user.id
        tables = [table.public for table in await self.parlor.finder.seated_at(user_id)]
        nights = self.parlor.nights.signed_up(user_id)
        _, off = await self.parlor.pings.choices_of(0, user_id)
        await reply.turn_page(
            gathering.my_games(reply.words, user_id, tables, off, self.parlor.clock.to_wall, page, nights)
        )
