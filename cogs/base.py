"""What every cog shares: one way to answer, and one handler that tells mistakes from bugs."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import ParlorBot
from bot.commands import phrase
from bot.errors import Refusal, StoreUnavailable
from bot.games import GAME_UIS
from bot.logs import report_bug
from bot.model import turns
from bot.model.table import Caller, Table
from bot.services.tables import LoadedTable
from bot.transport.reply import Reply
from bot.ui.blocks import Message
from bot.ui.context import RenderContext
from bot.ui.names import visible
from engine.errors import IllegalMove

GAME_CHOICES = [app_commands.Choice(name=phrase(f"game-{name}"), value=name) for name in GAME_UIS]


@dataclass(frozen=True, slots=True)
class Press:
    """A use of a button, list or form. `args` is its id after the verb."""

    reply: Reply
    args: Sequence[str]
    values: dict[str, list[str]]

    def number(self, index: int) -> int:
        try:
            number = int(self.args[index])
        except (IndexError, ValueError):
            raise Refusal("unknown-control") from None
        if abs(number) >= 1 << 63:
            raise Refusal("unknown-control")
        return number

    def word(self, index: int) -> str:
        return self.args[index] if index < len(self.args) else ""

    @property
    def picked(self) -> list[str]:
        return [value for values in self.values.values() for value in values]


Handler = Callable[[Press], Awaitable[None]]


def command(name: str, /, **options: str) -> Callable[[Any], app_commands.Command[Any, ..., None]]:
    """A slash command, named and described by the catalogue. `options` maps parameters to their keys."""

    def decorate(callback: Any) -> app_commands.Command[Any, ..., None]:
        callback = app_commands.describe(**{arg: phrase(f"{key}-about") for arg, key in options.items()})(
            callback
        )
        callback = app_commands.rename(**{arg: phrase(f"option-{arg}") for arg in options})(callback)
        stem = f"command-{name}"
        return app_commands.command(name=phrase(stem), description=phrase(f"{stem}-about"))(callback)

    return decorate


def name_of(user: discord.User | discord.Member) -> str:
    return visible(user.display_name) or visible(user.name) or "?"


class BaseCog(commands.Cog):
    def __init__(self, bot: ParlorBot) -> None:
        self.bot, self.parlor = bot, bot.parlor
        self.tables, self.delivery = bot.parlor.tables, bot.parlor.delivery

    def handlers(self) -> dict[str, Handler]:
        """This cog's controls, by verb."""
        return {}

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        """Whatever goes wrong inside, the person gets one private sentence."""
        reply = Reply(self.parlor.api, self.parlor.workers, interaction, self.parlor.answered)
        try:
            yield reply
        except Refusal as refusal:
            await reply.say(refusal.key, **refusal.facts)
        except IllegalMove as illegal:
            await reply.say(f"illegal-{illegal.code}", **illegal.facts)
        except StoreUnavailable:
            await reply.say("store-unavailable")
        except Exception as error:
            await reply.say(
                "bug", reference=report_bug(error, f"answering in channel {interaction.channel_id}")
            )
        if room := interaction.extras.get("room"):
            self.delivery.answered(room, reply)

    def caller(self, reply: Reply) -> Caller:
        interaction = reply.interaction
        allowed = interaction.permissions
        moderator = (
            allowed.manage_messages
            or allowed.manage_channels
            or allowed.manage_guild
            or allowed.administrator
        )
        return Caller(interaction.user.id, name_of(interaction.user), reply.words.language, moderator)

    def note(self, room: LoadedTable, reply: Reply) -> LoadedTable:
        reply.interaction.extras["room"] = room
        self.delivery.heard_from(room, reply)
        return room

    async def room_here(self, reply: Reply) -> LoadedTable:
        return self.note(await self.tables.room_in(reply.interaction.channel_id or 0), reply)

    async def room_of(self, press: Press) -> LoadedTable:
        room = await self.tables.room(press.number(0))
        if room.table.channel_id != press.reply.interaction.channel_id:
            raise Refusal("table-unknown")
        return self.note(room, press.reply)

    async def show_privately(
        self, reply: Reply, message: Message, *, pictures: bool = False, anew: bool = False
    ) -> None:
        """In place of the private page that was pressed, unless `anew`."""
        pictures = pictures and reply.interaction.app_permissions.attach_files
        body, _ = await self.parlor.easel.body(message, pictures=pictures, urgent=True)
        await (reply.privately(body) if anew else reply.turn_page(body))

    async def make_move(
        self, room: LoadedTable, reply: Reply, turn: int | None, choose: Callable[[RenderContext, Any], Any]
    ) -> Table:
        """Store the move that `choose` makes of the caller's view, if it is still their turn."""
        user_id = reply.interaction.user.id

        def play(table: Table, now: float) -> Table:
            seat = turns.seat_to_move(table, user_id, turn)
            move = choose(RenderContext.of(table, reply.words), turns.match_of(table).view(seat))
            return turns.play(table, move, self.tables.dice, now)

        table = await self.tables.change(room, play)
        self.parlor.presses.forgive(user_id)
        return table
