"""Routes every button, list and form by its id. None is remembered, so they outlive the process."""

import inspect
from typing import Any

import discord
from discord.ext import commands

from bot.games import GAME_UIS
from bot.model.errors import Refusal
from cogs.base import BaseCog, Press

_TOWARD_A_SEAT = ("join", "seat", "next")  # closed to a member who is barred


class Controls(BaseCog):
    """Loaded after every cog that has controls of its own."""

    async def cog_load(self) -> None:
        self._routes = {
            verb: method
            for cog in self.bot.cogs.values()
            for _, method in inspect.getmembers(cog, inspect.ismethod)
            for verb in getattr(method, "verbs", ())
        }

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """A `DynamicItem` would take no forms, nor a press whose control has just left its message."""
        data: dict[str, Any] = dict(interaction.data or {})
        if "custom_id" not in data:
            return
        verb, *args = data["custom_id"].split(":")
        may_be_guess = verb == "move" and any(word in ui.guesses for ui in GAME_UIS.values() for word in args)
        if not await self.parlor.answers.admit(interaction, is_light=may_be_guess):
            return
        async with self.parlor.answers.answering(interaction) as reply:
            # A night and a practice game share verbs with a table, and are named after the verb.
            handler = self._routes.get(":".join([verb, *args[:1]])) or self._routes.get(verb)
            if handler is None:
                raise Refusal("unknown-control")
            if verb in _TOWARD_A_SEAT:
                await self.parlor.servers.check_welcome(interaction.guild_id, interaction.user.id)
            await handler(Press(reply, args, _values(data)))


def _values(data: dict[str, Any]) -> dict[str, list[str]]:
    """What was picked, by list. A form nests its lists inside labels."""
    values = {data["custom_id"]: list(data["values"])} if "values" in data else {}
    for child in [*data.get("components", ()), *filter(None, [data.get("component")])]:
        values |= _values(child)
    return values
