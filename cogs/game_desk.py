"""What the games' own slash commands share."""

from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands

from bot.errors import Refusal, StoreUnavailable
from bot.model import turns
from bot.transport.reply import private_line
from bot.ui.blocks import OPTION_LIMIT, clip
from bot.ui.context import RenderContext
from bot.words import language_for, translator_for
from cogs.base import BaseCog
from engine.game import Json

Choices = list[app_commands.Choice[str]]


class GameDesk(BaseCog):
    """A game's own slash commands. They are answered privately, since their arguments can name a card."""

    game_name: str

    async def move(
        self, interaction: discord.Interaction, choose: Callable[[RenderContext, Any], Any]
    ) -> None:
        async with self.answering(interaction) as reply:
            room = await self.room_here(reply)
            if room.table.game_name != self.game_name:
                raise Refusal("other-game", game=reply.words(f"game-{room.table.game_name}"))
            table = await self.make_move(room, reply, None, choose)
            view = table.match and table.match.view(table.seat_of(interaction.user.id))
            await reply.privately(private_line(self.confirmation(RenderContext.of(table, reply.words), view)))

    def confirmation(self, ctx: RenderContext, view: Any) -> str:
        return ctx.words("move-made")

    async def suggest(
        self, interaction: discord.Interaction, options: Callable[[RenderContext, Any], list[Json]]
    ) -> Choices:
        """Legal choices for the seat to move, and nothing for anyone else."""
        try:
            table = (await self.tables.room_in(interaction.channel_id or 0)).table
            seat = turns.seat_to_move(table, interaction.user.id)
        except (Refusal, StoreUnavailable):
            return []
        if table.game_name != self.game_name:
            return []
        ctx = RenderContext.of(table, translator_for(language_for(interaction.locale)))
        return [
            app_commands.Choice(
                name=clip(" · ".join(filter(None, [one["label"], one.get("description")])), 100),
                value=one["value"],
            )
            for one in options(ctx, turns.match_of(table).view(seat))[:OPTION_LIMIT]
        ]
