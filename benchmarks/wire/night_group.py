"""People at a game night, who know only its board and their tables."""

import asyncio
import re
import time
from dataclasses import replace

from benchmarks.wire.group import Group, controls_of, text_of
from benchmarks.wire.interactions import COMMAND
from engine.game import Json

NOTICE = 24  # seconds to a scheduled start; its reminder comes halfway
AN_HOUR = 3600


class NightGroup(Group):
    """The first of its people is the organiser."""

    async def play_night(self, rounds: int) -> None:
        await self._play(await self.sign_up(rounds))

    async def play_weekly_night(self, rounds: int) -> None:
        """The next night of this channel's series. Once all are in, it is moved to a few seconds from now."""
        if not self.channel.messages:
            await self._open(rounds, start=f"<t:{int(time.time()) + AN_HOUR}>", repeat="weekly")
        night_id = await self._next_sign_up()
        await self._join(night_id)
        tried: list[int] = []
        while controls_of(board := await self._board(night_id), "plan:"):
            if not any(f"<t:{one}:F>" in text_of(board) for one in tried):
                tried.append(int(time.time()) + NOTICE)
                await self._press(self.people[0], f"plan:night:{night_id}:to:{tried[-1]}", board)
            await asyncio.sleep(1)
        await self._play(night_id)

    async def sign_up(self, rounds: int) -> int:
        """Returns the night's id."""
        await self._open(rounds)
        night_id = await self._next_sign_up()
        await self._join(night_id)
        return night_id

    async def start(self, board: Json) -> None:
        for control in controls_of(board, "start:"):
            await self._press(self.people[0], control["custom_id"], board)

    async def _open(self, rounds: int, **more: str) -> None:
        earlier = set(self.channel.messages)
        options = [
            {"name": "rounds", "type": 4, "value": rounds},
            *[
                {"name": name, "type": 3, "value": value}
                for name, value in {"game": self.game, **more}.items()
            ],
        ]
        while not set(self.channel.messages) - earlier:
            await self.send(
                self.people[0], COMMAND, {"id": "1", "name": "night", "type": 1, "options": options}, None
            )
            await self._pause(1)

    async def _next_sign_up(self) -> int:
        while not (boards := [one for one in self.channel.tables() if "(0 of" in text_of(one)]):
            await self._pause(0.5)
        return int(controls_of(boards[-1], "join:")[0]["custom_id"].split(":")[2])

    async def _join(self, night_id: int) -> None:
        for count, person in enumerate(self.people, 1):
            while f"({count} of" not in text_of(board := await self._board(night_id)):
                await self._press(person, controls_of(board, "join:")[0]["custom_id"], board)
                await asyncio.sleep(0.05)

    async def _play(self, night_id: int) -> None:
        playing = set[int]()
        async with asyncio.TaskGroup() as tables:
            while controls_of(board := await self._board(night_id), "join:"):
                for thread_id in set(map(int, re.findall(r"<#(\d+)>", text_of(board)))) - playing:
                    playing.add(thread_id)
                    tables.create_task(
                        replace(self, channel=self.world.channels[thread_id]).play_game(is_open=True)
                    )
                await self.start(board)
                await self._pause(0.5)

    async def _board(self, night_id: int) -> Json:
        mark = f":night:{night_id}:"
        while not (boards := [one for one in self.channel.tables() if mark in repr(one["components"])]):
            await self._pause(0.5)
        return boards[-1]
