"""What every cog shares."""

import inspect
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.delivery.reply import Reply, server_of
from bot.games import GAME_UIS
from bot.model.errors import Refusal
from bot.model.parts import Caller, ServerSettings
from bot.model.table import Table
from bot.model.venues import Visitor
from bot.services.actions import Action, Details
from bot.services.nights import LoadedNight
from bot.services.tables import LoadedTable, OnStored
from bot.ui.blocks import OPTION_LIMIT, Message, text
from bot.ui.matching import Choice
from bot.ui.names import visible
from bot.views.panel import Kind, PanelPage
from bot.views.questions import which_game
from bot.wiring.commands import phrase
from bot.wiring.parlor import Parlor

MethodT = TypeVar("MethodT")

ANYWHERE = app_commands.allowed_contexts(guilds=True, dms=True)  # also in the bot's DM


def choices(kind: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=phrase(f"{kind}-{value}"), value=value) for value in values]


def suggested(found: Sequence[Choice]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=one.shown, value=one.value) for one in found[:OPTION_LIMIT]]


GAME_CHOICES = choices("game", GAME_UIS)


@dataclass(frozen=True, slots=True)
class Press:
    """A use of a button, list or form. `args` is its id after the verb."""

    reply: Reply
    args: Sequence[str]
    values: dict[str, list[str]]

    @property
    def user_id(self) -> int:
        return self.reply.interaction.user.id

    @property
    def caller(self) -> Caller:
        return caller_of(self.reply)

    @property
    def picked(self) -> list[str]:
        return [value for values in self.values.values() for value in values]

    def word(self, index: int) -> str:
        return self.args[index] if index < len(self.args) else ""

    def number(self, index: int) -> int:
        return read_number(self.word(index))

    def one_of(self, index: int, known: Container[str]) -> str:
        if self.word(index) not in known:
            raise Refusal("unknown-control")
        return self.word(index)


def read_number(written: str) -> int:
    """A number from a control, which must fit in the database."""
    with suppress(ValueError):
        if abs(number := int(written)) < 1 << 63:
            return number
    raise Refusal("unknown-control")


def handles(*verbs: str) -> Callable[[MethodT], MethodT]:
    """Have a method that takes a `Press` answer the controls whose ids start so: `join`, or `join:night`."""

    def decorate(method: MethodT) -> MethodT:
        vars(method)["verbs"] = verbs
        return method

    return decorate


def command(name: str, /, **described_as: str) -> Callable[[Any], app_commands.Command[Any, ..., None]]:
    """Make a slash command of a method that takes a `Reply`, and then the command's options.

    The catalogue names and describes both. `described_as` gives an option another one's description.
    """

    def decorate(method: Any) -> app_commands.Command[Any, ..., None]:
        @wraps(method)
        async def callback(cog: "BaseCog", interaction: discord.Interaction, **given: Any) -> None:
            async with cog.parlor.answers.answering(interaction) as reply:
                await method(cog, reply, **given)

        for option in list(inspect.signature(method).parameters)[2:]:
            about = phrase(f"option-{described_as.get(option, option)}-about")
            app_commands.describe(**{option: about})(callback)
            app_commands.rename(**{option: phrase(f"option-{option}")})(callback)
        stem = f"command-{name}"
        return app_commands.command(name=phrase(stem), description=phrase(f"{stem}-about"))(callback)

    return decorate


def name_of(user: discord.User | discord.Member) -> str:
    return visible(user.display_name) or visible(user.name) or "?"


def caller_of(reply: Reply) -> Caller:
    user, allowed = reply.interaction.user, reply.interaction.permissions
    moderator = (
        allowed.manage_messages or allowed.manage_channels or allowed.manage_guild or allowed.administrator
    )
    return Caller(user.id, name_of(user), reply.words.language, moderator, _avatar_of(user))


def _avatar_of(user: discord.User | discord.Member) -> str | None:
    return user.avatar.key if user.avatar else None


def visitor_of(interaction: discord.Interaction) -> Visitor:
    guild, user = interaction.guild, interaction.user

    def can_view(channel_id: int) -> bool:
        channel = guild and guild.get_channel(channel_id)
        return bool(
            channel and isinstance(user, discord.Member) and channel.permissions_for(user).view_channel
        )

    by_button = interaction.message is not None
    return Visitor(user.id, server_of(interaction), interaction.channel_id or 0, can_view, by_button)


async def tell(reply: Reply, key: str, /, **facts: str | int) -> None:
    """Answer privately, in place of the question if there was one."""
    await reply.turn_page(Message([text(reply.words(key, **facts))]))


class BaseCog(commands.Cog):
    def __init__(self, bot: commands.Bot, parlor: Parlor) -> None:
        self.bot, self.parlor, self.tables, self.delivery = bot, parlor, parlor.tables, parlor.delivery

    async def server_settings(self, reply: Reply) -> ServerSettings:
        return await self.parlor.servers.settings(reply.interaction.guild_id)

    async def sync_from_interaction(self, loaded: LoadedTable, reply: Reply) -> LoadedTable:
        """Learn what an interaction tells about a table's message, and about the caller's name."""
        user = reply.interaction.user
        await self.parlor.actions.follow_name(loaded, user.id, name_of(user), _avatar_of(user))
        reply.interaction.extras["table"] = loaded
        self.delivery.sync_from_interaction(loaded, reply)
        return loaded

    async def table_here(self, reply: Reply) -> LoadedTable:
        return await self.sync_from_interaction(await self.tables.load_in(reply.channel_id), reply)

    async def table_of(self, press: Press, index: int = 0) -> LoadedTable:
        loaded = await self.tables.load(press.number(index))
        if not loaded.table.venue.takes_press(visitor_of(press.reply.interaction), loaded.table.host_id):
            raise Refusal("table-unknown")
        return await self.sync_from_interaction(loaded, press.reply)

    async def night_of(self, press: Press) -> LoadedNight:
        loaded = await self.parlor.nights.load(press.number(1))
        if loaded.night.channel_id != press.reply.channel_id:
            raise Refusal("night-finished")
        return loaded

    async def table_meant(
        self, reply: Reply, verb: str, concerns_them: Callable[[Table], bool], night_id: int | None = None
    ) -> LoadedTable | None:
        """The game that a command means. None if it could mean several, and they have been asked which."""
        found = await self.parlor.finder.meant_by(visitor_of(reply.interaction), concerns_them)
        if len(found) == 1 and night_id is None:
            return await self.sync_from_interaction(found[0], reply)
        await reply.privately(which_game(verb, [one.table.public for one in found], night_id, reply.words))
        return None

    async def act(
        self,
        loaded: LoadedTable,
        reply: Reply,
        action: Action[*Details],
        *details: *Details,
        answer: OnStored | None = None,
    ) -> Table:
        return await self.parlor.actions.take(loaded, caller_of(reply), action, *details, on_stored=answer)

    def show_panel(self, loaded: LoadedTable, reply: Reply, kind: Kind, step: str = "") -> None:
        self.delivery.answer_with_panel(
            loaded, reply, PanelPage(kind, reply.words.language, loaded.table.turn, step)
        )

    def show_change(self, loaded: LoadedTable, reply: Reply) -> None:
        """Update the table if that was pressed. A private panel has done its job, and goes."""
        if reply.on_private_message:
            self.delivery.answer_with_panel(loaded, reply, None)
        else:
            self.delivery.answer_with_table(loaded, reply)

    def showing_change(self, reply: Reply) -> OnStored:
        return partial(self.show_change, reply=reply)
