"""Friends in a group DM, where the bot can mend a message only at the next press."""

import asyncio
from contextlib import suppress

from benchmarks.wire.group import DEFERRED, Group, controls_of
from benchmarks.wire.interactions import Interaction
from benchmarks.wire.places import Channel
from benchmarks.wire.rules import EPHEMERAL
from benchmarks.wire.world import World
from engine.game import Json

STUCK_LOOKING = 2.0  # seconds with no change
FOLLOW_UP_WAIT = 1.0
BROUGHT_DOWN = 0.1  # the chance at each look
TIDY_ROUNDS = 5


class ChatGroup(Group):
    """The first of its people has the app."""

    async def play_with_patience(self) -> None:
        """Play, and meanwhile press a table that seems stuck, or now and then bring it down."""
        async with asyncio.TaskGroup() as tasks:
            prodding = tasks.create_task(self._prod())
            await self.play_game()
            prodding.cancel()

    async def _prod(self) -> None:
        while True:
            before = self.channel.tables()
            await asyncio.sleep(STUCK_LOOKING)
            await self.world.connected.wait()
            copies = self.channel.tables()
            if copies and copies == before:
                _press_idly(self.world, self.channel, copies[-1], "rules:", "move:", "throw:")
            elif copies[1:]:
                _press_idly(self.world, self.channel, copies[0], "rules:")
            elif self.rng.random() < BROUGHT_DOWN:
                self.world.command(self.channel, self.people[0], "table")

    async def _outcome(self, interaction: Interaction, pressed: Json | None) -> Json | None:
        """Here a private answer to a press on the table follows a deferral, which alone promises nothing."""
        answer = interaction.answer.result()
        if answer["type"] != DEFERRED or pressed is None or pressed["flags"] & EPHEMERAL:
            return answer
        with suppress(TimeoutError):
            async with asyncio.timeout(FOLLOW_UP_WAIT):
                while not interaction.private_answers and self.channel.find(int(pressed["id"])) is pressed:
                    await asyncio.sleep(0.01)
        return next(({"type": 4, "data": one} for one in interaction.private_answers), None)


async def tidy(world: World, chats: list[Channel]) -> None:
    """Press each copy, newest first, in a chat that shows anything but one result."""
    for _ in range(TIDY_ROUNDS):
        untidy = [
            chat for chat in chats if [bool(controls_of(one, "replay:")) for one in chat.tables()] != [True]
        ]
        for chat in untidy:
            for copy in chat.tables()[::-1]:
                if chat.find(int(copy["id"])):
                    _press_idly(world, chat, copy, "rules:", "details:")
                    await asyncio.sleep(0.1)
        await asyncio.sleep(STUCK_LOOKING * bool(untidy))


def _press_idly(world: World, chat: Channel, message: Json, *verbs: str) -> None:
    """The first of these that it has. Any table with moves on it has Rules, so none is made."""
    if controls := [one for verb in verbs for one in controls_of(message, verb)]:
        world.press(message, chat.people[0], controls[0]["custom_id"])
