"""Giving up and taking seats, and ending a game early."""

import discord

from bot.errors import Refusal
from bot.model import ending, seats
from bot.services.tables import Change
from bot.ui.names import escaped
from cogs.base import BaseCog, Handler, Press, command, name_of


class Seats(BaseCog):
    def handlers(self) -> dict[str, Handler]:
        return {"seat": self.take_seat, "end": self.choose_ending}

    @command("leave")
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            loaded = await self.table_here(reply)
            table = await self.tables.change(
                loaded, lambda table, now: seats.leave(table, interaction.user.id, now)
            )
            await reply.say("left-game" if table.match else "left-lobby")

    @command("remove", player="option-player")
    async def remove(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with self.answering(interaction) as reply:
            loaded, caller = await self.table_here(reply), self.caller(reply)
            await self.tables.change(loaded, lambda table, now: seats.remove(table, caller, player.id, now))
            await reply.say("removed", who=escaped(name_of(player)))

    @command("end")
    async def end(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            caller, channel_id = self.caller(reply), interaction.channel_id or 0
            night = self.parlor.nights.open_by_channel.get(channel_id)
            # A table in the same channel comes first, except for the organiser.
            if night and (
                channel_id not in self.tables.open_by_channel or caller.user_id == night.night.organiser_id
            ):
                await self.parlor.nights.end(night, caller)
                await reply.say("night-closed-ended")
                return
            loaded = await self.table_here(reply)
            if ending.must_choose(loaded.table, caller.user_id):
                self.show_panel(loaded, reply, "end")
            else:
                await self.tables.change(loaded, lambda table, now: ending.end(table, caller, now))
                await reply.say("ended")

    async def choose_ending(self, press: Press) -> None:
        loaded, user_id = await self.table_of(press), press.reply.interaction.user.id
        choices: dict[str, Change] = {
            "concede": lambda table, _: ending.concede(table, user_id),
            "ask": lambda table, _: ending.vote_to_end(table, user_id, asking=True),
            "agree": lambda table, _: ending.vote_to_end(table, user_id, asking=False),
            "refuse": lambda table, _: ending.play_on(table, user_id),
            "cancel": lambda table, _: table,
        }
        if press.word(1) not in choices:
            raise Refusal("unknown-control")
        await self.tables.change(loaded, choices[press.word(1)])
        self.show_change(loaded, press.reply)

    async def take_seat(self, press: Press) -> None:
        loaded, caller = await self.table_of(press), self.caller(press.reply)
        seat = None if press.word(1) == "any" else press.number(1)
        await self.tables.change(loaded, lambda table, now: seats.take_seat(table, caller, seat, now))
        self.show_change(loaded, press.reply)
