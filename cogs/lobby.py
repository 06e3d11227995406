"""The controls of a lobby, and of the options behind its button."""

from bot.model import lobby
from bot.services.actions import Action, Details
from bot.services.tables import LoadedTable
from bot.views.lobby import computer_names
from cogs.base import BaseCog, Press, handles, read_number
from cogs.invites import invitees, not_invited


class Lobby(BaseCog):
    @handles("join")
    async def join(self, press: Press) -> None:
        loaded = await self.table_of(press)
        await self.parlor.lobbies.join(loaded, press.caller, self.showing_change(press.reply))

    @handles("invite")
    async def invite(self, press: Press) -> None:
        reply, loaded = press.reply, await self.table_of(press)
        ids = [int(one) for one in press.picked if one.isdecimal()]
        invited = await self.parlor.pings.invite(loaded, press.user_id, *invitees(reply.interaction, ids))
        self.delivery.answer_with_table(loaded, reply)  # which also clears the list
        await reply.add_note(not_invited(reply, ids, invited))

    @handles("start")
    async def start(self, press: Press) -> None:
        await self._change(await self.table_of(press), press, lobby.start, self.tables.luck)

    @handles("add")
    async def add_computer(self, press: Press) -> None:
        loaded = await self.table_of(press)
        names = computer_names(loaded.table.terms.language, loaded.table.id)
        await self._change(loaded, press, lobby.add_computer, press.number(1), names)

    @handles("drop")
    async def remove_computer(self, press: Press) -> None:
        await self._change(await self.table_of(press), press, lobby.remove_computer, press.number(1))

    @handles("options")
    async def open_options(self, press: Press) -> None:
        loaded = await self.table_of(press)
        lobby.check_host(loaded.table, press.caller)
        self.show_panel(loaded, press.reply, "options")

    @handles("level")
    async def set_level(self, press: Press) -> None:
        number, _, level = "".join(press.picked).partition(":")
        await self._change(await self.table_of(press), press, lobby.set_level, read_number(number), level)

    @handles("terms")
    async def set_terms(self, press: Press) -> None:
        await self._change(await self.table_of(press), press, lobby.set_terms, press.picked)

    async def _change(
        self, loaded: LoadedTable, press: Press, action: Action[*Details], *details: *Details
    ) -> None:
        """Change the lobby, and redraw whichever was pressed: it, or its options."""

        def answer(loaded: LoadedTable) -> None:
            if press.reply.on_private_message:
                self.show_panel(loaded, press.reply, "options")
            else:
                self.delivery.answer_with_table(loaded, press.reply)

        await self.act(loaded, press.reply, action, *details, answer=answer)
