"""What the games' own slash commands share."""

from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands

from bot.errors import Refusal, StoreUnavailable
from bot.tables import turns
from bot.transport.reply import private_line
from bot.ui.blocks import OPTION_LIMIT, clip
from bot.ui.stage import Stage
from bot.words import language_for, words_in
from cogs.desk import Desk
from engine.game import Json

Choices = list[app_commands.Choice[str]]


class GameDesk(Desk):
    """A game's own slash commands. They are answered privately, since their arguments can name a card."""

    game_name: str

    async def move(self, interaction: discord.Interaction, choose: Callable[[Stage, Any], Any]) -> None:
        async with self.answering(interaction) as reply:
            room = await self.room_here(reply)
            if room.table.game_name != self.game_name:
                raise Refusal("other-game", game=reply.words(f"game-{room.table.game_name}"))
            table = await self.make_move(room, reply, None, choose)
            view = table.match and table.match.view(table.seat_of(interaction.user.id))
            await reply.privately(private_line(self.confirmation(Stage.of(table, reply.words), view)))

    def confirmation(self, stage: Stage, view: Any) -> str:
        return stage.words("move-made")

    async def suggest(
        self, interaction: discord.Interaction, options: Callable[[Stage, Any], list[Json]]
    ) -> Choices:
        """Legal choices for the seat to move, and nothing for anyone else."""
        try:
            table = (await self.tables.room_in(interaction.channel_id or 0)).table
            seat = turns.seat_to_move(table, interaction.user.id)
        except (Refusal, StoreUnavailable):
            return []
        if table.game_name != self.game_name:
            return []
        stage = Stage.of(table, words_in(language_for(interaction.locale)))
        return [
            app_commands.Choice(
                name=clip(" · ".join(filter(None, [one["label"], one.get("description")])), 100),
                value=one["value"],
            )
            for one in options(stage, turns.match_of(table).view(seat))[:OPTION_LIMIT]
        ]
