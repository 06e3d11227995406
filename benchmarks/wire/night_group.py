"""People at a game night, who know only its board and their tables."""

import asyncio
import re
from dataclasses import replace

from benchmarks.wire.group import Group, controls_of, text_of
from benchmarks.wire.world import COMMAND
from engine.game import Json


class NightGroup(Group):
    """The first of its people is the organiser."""

    async def play_night(self, rounds: int) -> None:
        earlier, playing = await self.sign_up(rounds), set[int]()
        async with asyncio.TaskGroup() as tables:
            while controls_of(board := await self._board(earlier), "join:"):
                for thread_id in set(map(int, re.findall(r"<#(\d+)>", text_of(board)))) - playing:
                    playing.add(thread_id)
                    tables.create_task(
                        replace(self, channel=self.world.channels[thread_id]).play_game(is_open=True)
                    )
                await self.start(board)
                await self._pause(0.5)

    async def sign_up(self, rounds: int) -> set[int]:
        """Returns the messages that were there before."""
        earlier = set(self.channel.messages)
        options = [
            {"name": "game", "type": 3, "value": self.game},
            {"name": "rounds", "type": 4, "value": rounds},
        ]
        while not set(self.channel.messages) - earlier:
            await self.send(
                self.people[0], COMMAND, {"id": "1", "name": "night", "type": 1, "options": options}, None
            )
            await self._pause(1)
        for count, person in enumerate(self.people, 1):
            while f"({count} of" not in text_of(board := await self._board(earlier)):
                await self._press(person, controls_of(board, "join:")[0]["custom_id"], board)
                await asyncio.sleep(0.05)
        return earlier

    async def start(self, board: Json) -> None:
        for control in controls_of(board, "start:"):
            await self._press(self.people[0], control["custom_id"], board)

    async def _board(self, earlier: set[int]) -> Json:
        while not (boards := [one for one in self.channel.tables() if int(one["id"]) not in earlier]):
            await self._pause(0.5)
        return boards[-1]
