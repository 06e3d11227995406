"""What every cog shares."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.commands import phrase
from bot.delivery.reply import Reply
from bot.errors import Refusal
from bot.games import GAME_UIS
from bot.model.table import Caller, ServerSettings
from bot.parlor import Parlor
from bot.services.tables import LoadedTable
from bot.store import servers
from bot.ui.names import visible
from bot.views.panel import Kind, PanelPage, panel_message

ANYWHERE = app_commands.allowed_contexts(guilds=True, dms=True)  # also in the bot's DM


def choices(kind: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=phrase(f"{kind}-{value}"), value=value) for value in values]


GAME_CHOICES = choices("game", GAME_UIS)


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
    def __init__(self, bot: commands.Bot, parlor: Parlor) -> None:
        self.bot, self.parlor = bot, parlor
        self.tables, self.delivery, self.database = parlor.tables, parlor.delivery, parlor.database
        self.answering = parlor.answers.answering

    def handlers(self) -> dict[str, Handler]:
        """This cog's controls, by verb."""
        return {}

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

    async def server_settings(self, reply: Reply) -> ServerSettings:
        return await self.database.read(
            partial(servers.settings_of, guild_id=reply.interaction.guild_id or 0)
        )

    async def note(self, loaded: LoadedTable, reply: Reply) -> LoadedTable:
        """Learn what an interaction tells about a table's message, and about the caller's name."""
        user = reply.interaction.user
        await self.tables.rename(loaded, user.id, name_of(user))
        reply.interaction.extras["table"] = loaded
        self.delivery.heard_from(loaded, reply)
        return loaded

    async def table_here(self, reply: Reply) -> LoadedTable:
        return await self.note(await self.tables.load_in(reply.interaction.channel_id or 0), reply)

    async def table_of(self, press: Press) -> LoadedTable:
        loaded = await self.tables.load(press.number(0))
        table, interaction = loaded.table, press.reply.interaction
        if table.is_private and table.host_id == interaction.user.id:
            return loaded
        if table.channel_id != interaction.channel_id:
            raise Refusal("table-unknown")
        return await self.note(loaded, press.reply)

    def show_panel(self, loaded: LoadedTable, reply: Reply, kind: Kind, step: str = "") -> None:
        page = PanelPage(kind, reply.words.language, loaded.table.turn, step)
        if panel_message(loaded.table, reply.interaction.user.id, page) is None:
            raise Refusal("stale")
        self.delivery.answer_with_panel(loaded, reply, page)

    def show_change(self, loaded: LoadedTable, reply: Reply) -> None:
        """Update the table if that was pressed. A private panel has done its job, and goes."""
        if reply.on_private_message:
            self.delivery.answer_with_panel(loaded, reply, None)
        else:
            self.delivery.answer_with_table(loaded, reply)
