"""Opening a table, and bringing it down to the bottom."""

from functools import partial
from typing import cast, get_args

import discord
from discord import app_commands

from bot.delivery.reply import Reply
from bot.model import lobby, turns
from bot.model.parts import Pace, Speed
from bot.model.table import Table
from bot.services.lobbies import Site
from bot.services.tables import LoadedTable
from bot.views.chat import only_private_here
from bot.views.lobby import computer_names
from bot.views.notices import channel_link
from cogs.base import GAME_CHOICES, BaseCog, Press, caller_of, choices, command, handles
from cogs.invites import invitees, not_invited
from cogs.places import site_of
from engine.players import LEVELS, STAND_IN


class Play(BaseCog):
    @command("play")
    @app_commands.choices(
        game=GAME_CHOICES,
        pace=choices("pace", get_args(Pace)),
        level=choices("level", LEVELS),
        speed=choices("speed", get_args(Speed)),
    )
    async def play(
        self,
        reply: Reply,
        game: str,
        pace: str | None = None,
        computers: app_commands.Range[int, 0] | None = None,
        level: str | None = None,
        speed: str = "normal",
        invite: discord.Member | discord.User | discord.Role | None = None,
    ) -> None:
        if not await self._can_be_seen(reply, game):
            return
        table, site = await self._new_table(reply, game)
        table = lobby.with_pace(table, cast(Pace | None, pace), cast(Speed, speed))
        count = int(bool(level)) if computers is None else computers
        names = computer_names(table.terms.language, table.id)
        table = lobby.with_computers(table, count, level or STAND_IN, names)
        ids, answer = [invite.id] if invite else [], partial(self.delivery.answer_with_opening, reply=reply)
        invited = await self.parlor.lobbies.open(table, site, answer, *invitees(reply.interaction, ids))
        await reply.add_note(not_invited(reply, ids, invited))
        await _warn_of_no_pictures(table, reply)

    @command("table")
    async def table(self, reply: Reply) -> None:
        nights = self.parlor.nights.in_channel(reply.channel_id)
        if reply.channel_id in self.tables.open_by_channel:
            await self._bring_down(await self.table_here(reply), reply)
        elif nights:
            await self.parlor.limits.spend("repost", reply.interaction.user.id, reply.channel_id)
            self.parlor.night_delivery.answer_with_board(nights[0], reply)
        elif private := await self.table_meant(reply, "back", lambda table: True):
            self.delivery.answer_with_panel(private, reply, None)

    @handles("table")
    async def press_bring_down(self, press: Press) -> None:
        loaded = await self.table_of(press)
        turns.check_open(loaded.table)
        await self._bring_down(loaded, press.reply)

    @handles("rematch")
    async def rematch(self, press: Press) -> None:
        reply, pressed = press.reply, await self.table_of(press)
        if not await self._can_be_seen(reply, pressed.table.game_name):
            return
        fresh, site = await self._new_table(reply, pressed.table.game_name)
        answer = partial(self.delivery.answer_with_opening, reply=reply)
        if joined := await self.parlor.lobbies.rematch(pressed, fresh, site, press.caller, answer):
            self.delivery.sync_from_interaction(joined, reply)
            await reply.say("joined-rematch", link=channel_link(joined.table.public))
        else:
            await _warn_of_no_pictures(fresh, reply)

    async def _bring_down(self, loaded: LoadedTable, reply: Reply) -> None:
        if await self._can_be_seen(reply, loaded.table.game_name):
            await self.parlor.limits.spend("repost", reply.interaction.user.id, reply.channel_id)
            self.delivery.answer_with_new_copy(loaded, reply)

    async def _can_be_seen(self, reply: Reply, game: str) -> bool:
        """If what this person has the bot post would be private, they have been told."""
        if not reply.may_post_publicly:
            await reply.privately(only_private_here(game, reply.words))
        return reply.may_post_publicly

    async def _new_table(self, reply: Reply, game: str) -> tuple[Table, Site]:
        site = await site_of(self.parlor, reply)
        return lobby.new_table(reply.interaction.id, game, site.venue, caller_of(reply), site.settings), site


async def _warn_of_no_pictures(table: Table, reply: Reply) -> None:
    if table.terms.pictures and not reply.interaction.app_permissions.attach_files:
        await reply.add_note(
            reply.words("no-pictures-here", permission=reply.words("permission-attach_files"))
        )
