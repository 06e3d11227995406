"""/stats and /leaderboard."""

import discord
from discord import app_commands

from bot.clock import wall_time
from bot.games import GAME_UIS
from bot.store import practice, seasons, standings
from bot.views.standings import Board, leaderboard_message, stats_message
from cogs.base import ANYWHERE, GAME_CHOICES, BaseCog, choices, command, name_of

CHAMPIONS = 3


class Standings(BaseCog):
    @command("stats", user="option-user")
    @ANYWHERE
    async def stats(self, interaction: discord.Interaction, user: discord.User | None = None) -> None:
        async with self.answering(interaction) as reply:
            whose, guild_id = user or interaction.user, interaction.guild_id or 0
            found, ladders = await self.database.read(
                lambda db: (
                    {game: standings.standing_of(db, guild_id, game, whose.id) for game in GAME_UIS},
                    {game: practice.ladder_of(db, whose.id, game) for game in GAME_UIS},
                )
            )
            await reply.privately(stats_message(reply.words, name_of(whose), found, ladders))

    @command("leaderboard", game="option-game", period="option-period", public="option-public")
    @app_commands.choices(game=GAME_CHOICES, period=choices("period", ("month", "all")))
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        period: str = "all",
        public: bool = False,
    ) -> None:
        async with self.answering(interaction) as reply:
            guild_id, user, now = interaction.guild_id or 0, interaction.user, seasons.month_of(wall_time())
            month = now if period == "month" else None
            await self.tables.rename_in_standings(guild_id, user.id, name_of(user))
            boards = await self.database.read(
                lambda db: {
                    name: Board(
                        seasons.places(db, guild_id, name, month)
                        if month
                        else standings.places(db, guild_id, name),
                        seasons.month_champions(db, guild_id, name, now, CHAMPIONS),
                        seasons.night_champions(db, guild_id, name, CHAMPIONS),
                    )
                    for name in ([game] if game else GAME_UIS)
                }
            )
            message = leaderboard_message(reply.words, boards, month, user.id)
            await (reply.publicly if public else reply.privately)(message)
