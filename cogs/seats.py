"""Giving up and taking seats, and ending a game early."""

import discord

from bot.delivery.reply import Reply
from bot.model import ending, seats
from bot.model.errors import Refusal
from bot.model.parts import Caller
from bot.model.table import Table
from bot.services.actions import Action
from bot.services.tables import LoadedTable
from bot.ui.names import escaped
from cogs.base import ANYWHERE, BaseCog, Press, caller_of, command, handles, name_of, tell
from cogs.night import ask_about_ending

_ENDINGS: dict[str, Action[()]] = {
    "now": ending.end,
    "concede": lambda table, caller, _: ending.concede(table, caller.user_id),
    "ask": lambda table, caller, _: ending.vote_to_end(table, caller.user_id, asking=True),
    "agree": lambda table, caller, _: ending.vote_to_end(table, caller.user_id, asking=False),
    "refuse": lambda table, caller, _: ending.play_on(table, caller.user_id),
    "cancel": lambda table, caller, _: table,
}


def _leave_seat(table: Table, caller: Caller, now: float) -> Table:
    return seats.leave(table, caller.user_id, now)


class Seats(BaseCog):
    @command("leave")
    @ANYWHERE
    async def leave(self, reply: Reply) -> None:
        user_id = reply.interaction.user.id
        loaded = await self.table_meant(reply, "leave", lambda table: table.seat_held_by(user_id) is not None)
        if loaded and not loaded.table.venue.holds_empty_seats:
            self.show_panel(loaded, reply, "leave")  # no one can come back to it, so it is giving up
        elif loaded:
            await self._leave(loaded, reply, _leave_seat)

    @command("remove")
    async def remove(self, reply: Reply, player: discord.User) -> None:
        await self.act(await self.table_here(reply), reply, seats.remove, player.id)
        await reply.say("removed", who=escaped(name_of(player)))

    @command("end")
    @ANYWHERE
    async def end(self, reply: Reply) -> None:
        caller, nights = caller_of(reply), self.parlor.nights.in_channel(reply.channel_id)
        own = next((one for one in nights if one.night.is_run_by(caller)), None)
        try:
            loaded = await self.table_meant(
                reply,
                "end",
                lambda table: table.has_played(caller.user_id) or table.is_managed_by(caller),
                own.night.id if own and not own.night.awaits_its_hour else None,
            )
        except Refusal:
            if not nights:
                raise
            await ask_about_ending(self.parlor.nights, own or nights[0], reply)
        else:
            if loaded:
                await self._ask_or_end(loaded, reply)

    @handles("leave")
    async def press_leave(self, press: Press) -> None:
        reply, loaded = press.reply, await self.table_of(press)
        if not press.word(1):
            await self.act(loaded, reply, seats.leave_lobby, answer=self.showing_change(reply))
        elif press.word(1) == "now":
            await self.act(loaded, reply, _leave_seat, answer=self.showing_change(reply))
        elif loaded.table.status == "lobby":
            await self._leave(loaded, reply, seats.leave_lobby)
        else:
            self.show_panel(loaded, reply, "leave")

    @handles("end")
    async def press_end(self, press: Press) -> None:
        reply, loaded = press.reply, await self.table_of(press)
        if press.word(1) == "open":
            await self._ask_or_end(loaded, reply)
        else:
            way = _ENDINGS[press.one_of(1, _ENDINGS)]
            await self.act(loaded, reply, way, answer=self.showing_change(reply))

    @handles("seat")
    async def take_seat(self, press: Press) -> None:
        reply, loaded = press.reply, await self.table_of(press)
        seat = None if press.word(1) == "any" else press.number(1)
        await self.act(loaded, reply, seats.take_seat, seat, answer=self.showing_change(reply))

    async def _leave(self, loaded: LoadedTable, reply: Reply, action: Action[()]) -> None:
        table = await self.act(loaded, reply, action)
        if table.match is None or not table.is_open:
            key = "left-and-ended" if table.match else "left-lobby"
        elif table.paused == "abandoned":
            key = "left-game-paused"
        else:
            key = "left-game-rated" if table.is_rated_for(reply.interaction.user.id) else "left-game"
        await tell(reply, key)

    async def _ask_or_end(self, loaded: LoadedTable, reply: Reply) -> None:
        """A lobby closes at once, since no game is lost with it."""
        if loaded.table.status == "lobby":
            await self.act(loaded, reply, ending.close_lobby)
            await tell(reply, "ended")
        else:
            await self.act(loaded, reply, ending.consider_ending)
            self.show_panel(loaded, reply, "end")
