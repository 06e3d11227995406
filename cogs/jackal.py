"""/jackal: every move of Jackal & High by slash command."""

import discord
from discord.ext import commands

from bot.commands import phrase
from bot.games.jackal import choices
from cogs.base import command
from cogs.game_desk import Choices, GameDesk
from engine.jackal.moves import GoToValley, Reroll


class Jackal(
    GameDesk, commands.GroupCog, group_name=phrase("command-jackal"), group_description=phrase("game-jackal")
):
    game_name = "jackal"

    @command("jackal-place", dice="option-dice")
    async def place(self, interaction: discord.Interaction, dice: str) -> None:
        await self.move(interaction, lambda _, view: choices.read_placement(view, dice))

    @command("jackal-reroll")
    async def reroll(self, interaction: discord.Interaction) -> None:
        await self.move(interaction, lambda _, view: Reroll(view.seat))

    @command("jackal-valley")
    async def valley(self, interaction: discord.Interaction) -> None:
        await self.move(interaction, lambda _, view: GoToValley(view.seat))

    @place.autocomplete("dice")
    async def placements(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, lambda ctx, view: choices.placement_options(ctx, view, typed))
