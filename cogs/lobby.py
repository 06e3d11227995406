"""The controls of a lobby, and of the options behind its button."""

from collections.abc import Callable

from bot.errors import Refusal
from bot.model import lobby, seats
from bot.model.calls import without_awaiting
from bot.model.table import Caller, Table
from bot.views.lobby import computer_names
from cogs import invites
from cogs.base import BaseCog, Handler, Press


class Lobby(BaseCog):
    def handlers(self) -> dict[str, Handler]:
        return {
            "join": self.join,
            "invite": self.invite,
            "leave": self.leave,
            "start": self.start,
            "add": self.add_computer,
            "drop": self.remove_computer,
            "options": self.open_options,
            "level": self.set_level,
            "terms": self.set_terms,
        }

    async def join(self, press: Press) -> None:
        await self._change(press, lobby.join)
        await self.parlor.calls.joined(press.reply.interaction.guild_id or 0, press.reply.interaction.user.id)

    async def invite(self, press: Press) -> None:
        reply, loaded = press.reply, await self.table_of(press)
        lobby.check_gathering(loaded.table)
        if loaded.table.seat_of(reply.interaction.user.id) is None:
            raise Refusal("join-to-invite")
        note = await invites.invite(
            self.parlor, loaded, reply, [int(one) for one in press.picked if one.isdecimal()]
        )
        self.delivery.answer_with_table(loaded, reply)  # which also clears the list
        await reply.add_note(note)

    async def leave(self, press: Press) -> None:
        def leave(table: Table, caller: Caller, now: float) -> Table:
            if table.status == "playing":
                raise Refusal("leave-by-command")  # the button was for the lobby, where leaving costs nothing
            if caller.user_id in table.awaited:
                return without_awaiting(table, caller.user_id)
            return seats.leave(table, caller.user_id, now)

        await self._change(press, leave)

    async def start(self, press: Press) -> None:
        await self._change(
            press, lambda table, caller, now: lobby.start(table, caller, self.tables.luck, now)
        )

    async def add_computer(self, press: Press) -> None:
        await self._change(
            press,
            lambda table, caller, now: lobby.add_computer(
                table, caller, press.number(1), computer_names(table), now
            ),
        )

    async def remove_computer(self, press: Press) -> None:
        await self._change(
            press, lambda table, caller, now: lobby.remove_computer(table, caller, press.number(1), now)
        )

    async def open_options(self, press: Press) -> None:
        loaded = await self.table_of(press)
        lobby.check_host(loaded.table, self.caller(press.reply))
        self.show_panel(loaded, press.reply, "options")

    async def set_level(self, press: Press) -> None:
        choice = Press(press.reply, "".join(press.picked).split(":"), {})
        number, level = choice.number(0), choice.word(1)
        await self._change(
            press, lambda table, caller, now: lobby.set_level(table, caller, number, level, now)
        )

    async def set_terms(self, press: Press) -> None:
        await self._change(
            press, lambda table, caller, now: lobby.set_terms(table, caller, press.picked, now)
        )

    async def _change(self, press: Press, change: Callable[[Table, Caller, float], Table]) -> None:
        loaded, caller = await self.table_of(press), self.caller(press.reply)
        await self.tables.change(loaded, lambda table, now: change(table, caller, now))
        if press.reply.on_private_message:
            self.show_panel(loaded, press.reply, "options")
        else:
            self.delivery.answer_with_table(loaded, press.reply)
