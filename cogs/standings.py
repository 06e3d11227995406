"""/stats and /leaderboard."""

import discord
from discord import app_commands

from bot.delivery.reply import Reply
from bot.games import GAME_UIS
from bot.ui.names import visible
from bot.views.standings import leaderboard_message, stats_message
from cogs.base import ANYWHERE, GAME_CHOICES, BaseCog, caller_of, choices, command, name_of


class Standings(BaseCog):
    @command("stats")
    @ANYWHERE
    async def stats(self, reply: Reply, user: discord.User | None = None) -> None:
        caller, here = reply.interaction.user, self.bot.get_guild(reply.interaction.guild_id or 0)
        whose = user or caller

        def server_name(guild_id: int) -> str | None:
            guild = self.bot.get_guild(guild_id)
            return None if here else (guild and visible(guild.name)) or reply.words("stats-other-server")

        def is_shown(guild_id: int) -> bool:
            # Which other servers someone plays in is for their eyes alone.
            return guild_id == here.id if here else whose == caller

        found, ladders = await self.parlor.standings.of_person(whose.id)
        records = {
            game: [(server_name(guild_id), one) for guild_id, one in by_server.items() if is_shown(guild_id)]
            for game, by_server in found.items()
        }
        lately = await self.parlor.standings.lately(here.id if here else None, whose.id, caller.id)
        await reply.privately(stats_message(reply.words, name_of(whose), records, ladders, lately))

    @command("leaderboard")
    @app_commands.choices(game=GAME_CHOICES, period=choices("period", ("month", "all")))
    async def leaderboard(
        self, reply: Reply, game: str | None = None, period: str = "all", public: bool = False
    ) -> None:
        guild_id, caller = reply.interaction.guild_id or 0, caller_of(reply)
        games, post_in = [game] if game else list(GAME_UIS), reply.channel_id if public else None
        boards, month = await self.parlor.standings.boards(
            guild_id, caller, games, monthly=period == "month", post_in=post_in
        )
        message = leaderboard_message(reply.words, boards, month, None if public else caller.user_id)
        await (reply.publicly if public else reply.privately)(message)
