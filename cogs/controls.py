"""Routes every button, list and form by its id. None is remembered, so they outlive the process."""

import re
from collections.abc import Iterable
from typing import Any, Self

import discord
from discord.ext import commands

from bot.errors import Refusal
from cogs.base import BaseCog, Press

_ANY_ID = re.compile(r".+", re.DOTALL)


class Control(discord.ui.DynamicItem[discord.ui.Item[Any]], template=_ANY_ID):
    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: discord.ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        await interaction.client.get_cog(Controls.__name__).route(interaction)


class Controls(BaseCog):
    """Loaded after every cog that has controls of its own."""

    async def cog_load(self) -> None:
        cogs = [cog for cog in self.bot.cogs.values() if isinstance(cog, BaseCog)]
        self._routes = {verb: handler for cog in cogs for verb, handler in cog.handlers().items()}
        self.bot.add_dynamic_items(Control)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """discord.py has no dynamic forms, and drops a press whose control has just left its message."""
        if interaction.type is discord.InteractionType.modal_submit or (
            interaction.type is discord.InteractionType.component
            and not _holds(
                interaction.message.components if interaction.message else (), dict(interaction.data or {})
            )
        ):
            await self.route(interaction)

    async def route(self, interaction: discord.Interaction) -> None:
        if not await self.parlor.answers.admit(interaction):
            return
        data: dict[str, Any] = dict(interaction.data or {})
        verb, *args = data["custom_id"].split(":")
        async with self.answering(interaction) as reply:
            # A night and a practice game share verbs with a table, and are named after the verb.
            handler = self._routes.get(":".join([verb, *args[:1]])) or self._routes.get(verb)
            if handler is None:
                raise Refusal("unknown-control")
            await handler(Press(reply, args, _values(data)))


def _values(data: dict[str, Any]) -> dict[str, list[str]]:
    """What was picked, by list. A form nests its lists inside labels."""
    values = {data["custom_id"]: list(data["values"])} if "values" in data else {}
    for child in [*data.get("components", ()), *filter(None, [data.get("component")])]:
        values |= _values(child)
    return values


def _holds(parts: Iterable[discord.Component], pressed: dict[str, Any]) -> bool:
    return any(
        (getattr(part, "custom_id", None), part.type.value)
        == (pressed["custom_id"], pressed["component_type"])
        or _holds(getattr(part, "children", ()), pressed)
        for part in parts
    )
