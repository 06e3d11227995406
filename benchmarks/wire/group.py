"""A few people in one channel, who play by pressing what they are shown and know nothing else."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import NamedTuple

from benchmarks.wire.interactions import DEADLINE, PRESS, Interaction
from benchmarks.wire.places import Channel
from benchmarks.wire.world import World
from bot.delivery.reply import DEFER_AFTER
from engine.game import Json

DEFERRED = 6
REROLLS = 0.25  # the share of those on offer that are taken
STUCK_AFTER = 600  # seconds with no change, after which a run fails and does not hang


def parts_of(node: Json) -> Iterator[Json]:
    yield node
    for child in [*node.get("components", ()), *filter(None, [node.get("component")])]:
        yield from parts_of(child)


def controls_of(message: Json, verb: str) -> list[Json]:
    return [
        part
        for part in parts_of(message)
        if part.get("custom_id", "").startswith(verb) and not part.get("disabled")
    ]


def text_of(message: Json) -> str:
    return "\n".join(part["content"] for part in parts_of(message) if part.get("content"))


@dataclass
class Attempt:
    """A press that would make a move."""

    custom_id: str
    acknowledged: bool


class Update(NamedTuple):
    """The first table to arrive after a move."""

    took: float  # seconds from the press
    components: list[Json]
    file_size: int


@dataclass
class Tally:
    """What all groups saw."""

    answers: list[float] = field(default_factory=list)  # seconds, for every interaction
    updates: list[Update] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    unanswered: int = 0
    beats: int = 0
    games: int = 0

    def clear(self) -> None:
        self.answers, self.updates, self.attempts, self.unanswered, self.beats = [], [], [], 0, 0


@dataclass
class Group:
    world: World
    channel: Channel
    game: str
    people: list[int]
    computers: int
    tally: Tally
    rng: Random
    think: Callable[[], Awaitable[None]]
    double_clicks: float = 0
    pace: str | None = None

    async def play_game(self, *, is_open: bool = False) -> None:
        """From /play to the result. A press is repeated only if it was not acknowledged."""
        earlier = set() if is_open else set(self.channel.messages)
        results = [] if is_open else [*filter(None, map(_rematch_of, self.channel.tables()))]
        settled: object = "opened" if is_open else None
        while True:
            self.channel.changed.clear()
            # The last result may have been on its way down the channel as this game began.
            newer = (one for one in self.channel.tables()[::-1] if int(one["id"]) not in earlier)
            table = next((one for one in newer if _rematch_of(one) not in results), None)
            showing = None if table is None else _progress(table)
            if table is not None and controls_of(table, "replay:"):
                self.tally.games += 1
                return
            if table is None and settled is None:
                given = {"game": self.game, "pace": self.pace}
                options = [{"name": name, "type": 3, "value": one} for name, one in given.items() if one]
                data = {"id": "1", "name": "play", "type": 1, "options": options}
                answer = await self.send(self.people[0], 2, data, None)
                # A deferral promises nothing, and a refusal may also be for a lost permission.
                if answer and answer.get("data", {}).get("components"):
                    settled = "opened"
                else:
                    await self._pause(1)
            elif table is None or showing == settled or not showing:
                await self._change(STUCK_AFTER)
            elif await self._act(table):
                settled = showing
            else:
                settled = "opened"
                await self._pause(0.5)

    async def _pause(self, seconds: float) -> None:
        """Cut short by any change, but for the private answer that has just come."""
        self.channel.changed.clear()
        with suppress(TimeoutError):
            await self._change(seconds)

    async def _change(self, within: float) -> None:
        async with asyncio.timeout(within):  # `wait_for` can swallow a cancellation in Python 3.11
            await self.channel.changed.wait()

    async def send(self, user_id: int, kind: int, data: Json, message: Json | None) -> Json | None:
        """The answer, or None if there was none in time."""
        await self.world.connected.wait()
        interaction = self.world.interact(self.channel, user_id, kind, data, message)
        with suppress(TimeoutError):
            async with asyncio.timeout(DEADLINE + 0.1):
                while not interaction.answer.done() and self.world.connected.is_set():
                    await asyncio.wait([interaction.answer], timeout=0.5)
        if interaction.took is None:
            self.tally.unanswered += 1
            return None
        self.tally.answers.append(interaction.took)
        answer = await self._outcome(interaction, message)
        return answer and answer | {"took": interaction.took}

    async def _outcome(self, interaction: Interaction, pressed: Json | None) -> Json | None:
        return interaction.answer.result()

    async def _act(self, table: Json) -> bool:
        if controls_of(table, "start:"):
            return await self._gather(table)
        await self.think()
        mover = re.search(r"P(\d+)", text_of(table))
        assert mover is not None
        user_id, moves = int(mover[1]), controls_of(table, "move:")
        this_turn = ":".join(moves[0]["custom_id"].split(":")[:3]) + ":"
        while True:
            # After a peek the panel is open already.
            panels = [one for one in self.channel.private_to(user_id) if controls_of(one, this_turn)]
            message = panels[-1] if panels else table
            custom_id = self._choose(controls_of(message, this_turn))
            if custom_id.split(":")[3] not in ("form", "at"):
                return await self._try_move(user_id, custom_id, message, this_turn)
            if not _took_effect(await self._press(user_id, custom_id, message)):
                return False
            if self.channel.private_to(user_id)[-1:] in ([], panels[-1:]):
                return False  # deferred, and still to be filled in

    def _choose(self, moves: list[Json]) -> str:
        if self.game == "roach":
            return str(self.rng.choice(moves)["custom_id"])
        # Dice choices come best first. Random ones could go on for hundreds of rounds.
        rerolls = [one for one in moves if one["custom_id"].endswith("reroll")]
        return str((rerolls if rerolls and self.rng.random() < REROLLS else moves)[0]["custom_id"])

    async def _press(self, user_id: int, custom_id: str, message: Json) -> Json | None:
        return await self.send(user_id, PRESS, {"custom_id": custom_id, "component_type": 2}, message)

    async def _try_move(self, user_id: int, custom_id: str, message: Json, this_turn: str) -> bool:
        def time_it(table: Json, file_size: int) -> None:
            if not controls_of(table, this_turn):
                self.tally.updates.append(Update(perf_counter() - began, table["components"], file_size))
                self.channel.on_table = None

        clicks = 1 + (self.rng.random() < self.double_clicks)
        began, self.channel.on_table = perf_counter(), time_it
        answers = await asyncio.gather(*[self._press(user_id, custom_id, message) for _ in range(clicks)])
        self.tally.attempts += [Attempt(custom_id, _took_effect(answer)) for answer in answers]
        return any(map(_took_effect, answers))

    async def _gather(self, lobby: Json) -> bool:
        absent = [person for person in self.people if f"**P{person}**" not in text_of(lobby)]
        verb = "join:" if absent else "add:" if _computers_in(lobby) < self.computers else "start:"
        custom_id = controls_of(lobby, verb)[0]["custom_id"]
        return _took_effect(await self._press((absent or self.people)[0], custom_id, lobby))


def _computers_in(lobby: Json) -> int:
    ids = (part.get("custom_id", "") for part in parts_of(lobby))
    return next(int(one.split(":")[2]) for one in ids if one.startswith("add:"))


def _rematch_of(message: Json) -> str | None:
    return next((one["custom_id"] for one in controls_of(message, "rematch:")), None)


def _took_effect(answer: Json | None) -> bool:
    if answer is None:
        return False
    if answer["type"] == DEFERRED:
        return bool(answer["took"] < DEFER_AFTER)  # by then the bot defers whatever it has not yet done
    return bool(answer.get("data", {}).get("components"))  # a table or a panel; a refusal is plain text


def _progress(table: Json) -> object:
    """What there is to do: false during a beat or a computer's turn, and different after each change."""
    if controls_of(table, "start:"):
        return ("lobby", re.findall(r"P\d+", text_of(table)), _computers_in(table))
    return [one["custom_id"] for one in controls_of(table, "move:") if not one["custom_id"].endswith("skip")]
