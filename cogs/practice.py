"""/practice and /daily."""

import discord
from discord import app_commands

from bot.delivery.reply import Reply
from bot.errors import Refusal
from bot.model import practice
from bot.model.table import Table
from bot.views.lobby import computer_names
from bot.views.practice import shared_result
from cogs.base import ANYWHERE, GAME_CHOICES, BaseCog, Handler, Press, choices, command
from engine.players import LEVELS


class Practice(BaseCog):
    def handlers(self) -> dict[str, Handler]:
        return {"share": self.share, "rematch:practice": self.play_again}

    @command("practice", game="option-game", computers="option-computers", level="option-level")
    @app_commands.choices(game=GAME_CHOICES, level=choices("level", LEVELS))
    @ANYWHERE
    async def practice(
        self,
        interaction: discord.Interaction,
        game: str,
        computers: app_commands.Range[int, 1] = 1,
        level: str | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            await self._practise(reply, game, computers, level)

    @command("daily", game="option-game")
    @app_commands.choices(game=GAME_CHOICES)
    @ANYWHERE
    async def daily(self, interaction: discord.Interaction, game: str) -> None:
        async with self.answering(interaction) as reply:
            table = await self._private_table(reply, game)
            loaded = await self.parlor.practice.daily(table, interaction.guild_id or 0, computer_names(table))
            self.delivery.answer_with_panel(loaded, reply, None, anew=True)

    async def play_again(self, press: Press) -> None:
        finished = (await self.table_of(Press(press.reply, press.args[1:], {}))).table
        level = practice.next_level(finished) if press.word(2) == "up" else None
        await self._practise(
            press.reply, finished.game_name, len(finished.players) - 1, level or practice.level_of(finished)
        )

    async def share(self, press: Press) -> None:
        table = (await self.table_of(press)).table
        if table.daily is None or table.is_open:
            raise Refusal("stale")
        await press.reply.publicly(shared_result(table, press.reply.words))

    async def _practise(self, reply: Reply, game: str, computers: int, level: str | None) -> None:
        table = await self._private_table(reply, game)
        loaded = await self.parlor.practice.practise(table, computers, level, computer_names(table))
        self.delivery.answer_with_panel(loaded, reply, None, anew=True)

    async def _private_table(self, reply: Reply, game: str) -> Table:
        pictures = (await self.server_settings(reply)).pictures
        return practice.private_table(reply.interaction.id, game, self.caller(reply), pictures=pictures)
