"""Routes every button, list and form by its id, and handles those on a lobby or table."""

from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.errors import Refusal
from bot.games import GAME_UIS
from bot.model import lobby, seats, turns
from bot.model.table import Caller, Table
from bot.ui.blocks import Form
from bot.ui.context import RenderContext
from bot.views.lobby import NO_AIDS, SLOW, options_from
from bot.words import translator_for
from cogs.base import BaseCog, Handler, Press

COMPUTER_NAMES = 6  # in the catalogue; one to spare, since a person may have the same name
_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Controls(BaseCog):
    """Loaded after every cog that has controls of its own."""

    async def cog_load(self) -> None:
        desks = [cog for cog in self.bot.cogs.values() if isinstance(cog, BaseCog)]
        self._routes = {verb: handler for desk in (*desks, self) for verb, handler in desk.handlers().items()}
        self.bot.tree.interaction_check = self._admit  # type: ignore[method-assign]
        self.bot.tree.error(self._command_failed)

    def handlers(self) -> dict[str, Handler]:
        return {
            "move": self.move,
            "join": self.join,
            "leave": self.leave,
            "start": self.start,
            "add": self.add_computer,
            "drop": self.remove_computer,
            "level": self.set_level,
            "terms": self.set_terms,
            "seat": self.take_seat,
        }

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CONTROLS or not await self._admit(interaction):
            return
        data: dict[str, Any] = dict(interaction.data or {})
        verb, *args = data["custom_id"].split(":")
        async with self.answering(interaction) as reply:
            if verb not in self._routes:
                raise Refusal("unknown-control")
            await self._routes[verb](Press(reply, args, _values(data)))

    async def _admit(self, interaction: discord.Interaction, /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        if not self.parlor.closing and self.parlor.presses.admit(interaction.user.id):
            return True
        async with self.answering(interaction) as reply:
            await reply.say("restarting" if self.parlor.closing else "too-fast")
        return False

    async def _command_failed(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            return
        async with self.answering(interaction):
            if isinstance(error, app_commands.CommandInvokeError):
                raise error.original
            raise Refusal("unknown-control")  # Discord's list of commands is out of date

    async def move(self, press: Press) -> None:
        reply, turn, action = press.reply, press.number(1), press.args[2:]
        room = await self.room_of(press)
        if action == ["skip"]:
            await self.delivery.answer_with_table(room, reply)
            return
        table, user_id = room.table, reply.interaction.user.id
        ui = GAME_UIS[table.game_name]
        if (turn != table.turn or not table.is_open) and _still_offered(reply.interaction):
            self.delivery.doubt(room)
        seat = turns.seat_to_move(table, user_id, turn)
        ctx = RenderContext.of(table, reply.words)
        choice = ui.decide(ctx, turns.match_of(table).view(seat), action, press.values)
        if isinstance(choice, Form):
            await reply.open_form(choice.json())
            return
        table = await self.make_move(room, reply, turn, lambda *_: choice)
        form = None
        if table.to_move == seat and reply.interaction.type is discord.InteractionType.component:
            form = ui.next_form(RenderContext.of(table, reply.words), turns.match_of(table).view(seat))
        await (reply.open_form(form.json()) if form else self.delivery.answer_with_table(room, reply))

    async def join(self, press: Press) -> None:
        await self._change(press, lobby.join)

    async def leave(self, press: Press) -> None:
        def leave(table: Table, caller: Caller, now: float) -> Table:
            if table.status == "playing":
                raise Refusal("leave-by-command")  # the button was for the lobby, where leaving costs nothing
            return seats.leave(table, caller.user_id, now)

        await self._change(press, leave)

    async def start(self, press: Press) -> None:
        await self._change(
            press, lambda table, caller, now: lobby.start(table, caller, self.tables.luck, now)
        )

    async def add_computer(self, press: Press) -> None:
        def add(table: Table, caller: Caller, now: float) -> Table:
            names = [
                translator_for(table.language)(f"computer-name-{number}") for number in range(COMPUTER_NAMES)
            ]
            return lobby.add_computer(table, caller, press.number(1), names, now)

        await self._change(press, add)

    async def remove_computer(self, press: Press) -> None:
        await self._change(
            press, lambda table, caller, now: lobby.remove_computer(table, caller, press.number(1), now)
        )

    async def set_level(self, press: Press) -> None:
        choice = Press(press.reply, "".join(press.picked).split(":"), {})
        number, level = choice.number(0), choice.word(1)
        await self._change(
            press, lambda table, caller, now: lobby.set_level(table, caller, number, level, now)
        )

    async def set_terms(self, press: Press) -> None:
        terms = press.picked

        def agree(table: Table, caller: Caller, now: float) -> Table:
            options = options_from(table.game, terms)
            return lobby.set_terms(
                table, caller, options, "slow" if SLOW in terms else "live", NO_AIDS not in terms, now
            )

        await self._change(press, agree)

    async def take_seat(self, press: Press) -> None:
        await self._change(
            press, lambda table, caller, now: seats.take_seat(table, caller, press.number(1), now)
        )

    async def _change(self, press: Press, change: Callable[[Table, Caller, float], Table]) -> None:
        room, caller = await self.room_of(press), self.caller(press.reply)
        await self.tables.change(room, lambda table, now: change(table, caller, now))
        await self.delivery.answer_with_table(room, press.reply)


def _values(data: dict[str, Any]) -> dict[str, list[str]]:
    """What was picked, by list. A form nests its lists inside labels."""
    values = {data["custom_id"]: list(data["values"])} if "values" in data else {}
    for child in [*data.get("components", ()), *filter(None, [data.get("component")])]:
        values |= _values(child)
    return values


def _still_offered(interaction: discord.Interaction) -> bool:
    """Whether the message, as Discord holds it now, has the control that was pressed."""
    pressed = dict(interaction.data or {}).get("custom_id")
    parts: list[Any] = list(interaction.message.components) if interaction.message else []
    for part in parts:
        parts += getattr(part, "children", ())
    return any(getattr(part, "custom_id", None) == pressed for part in parts)
