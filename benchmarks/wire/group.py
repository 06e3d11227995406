"""A few people in one channel, who play by pressing what they are shown and know nothing else."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from benchmarks.wire.world import DEADLINE, Channel, World
from engine.game import Json

UPDATE, DEFERRED, FORM = 7, 6, 9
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
    values: dict[str, list[str]]
    acknowledged: bool


@dataclass
class Tally:
    """What all groups saw."""

    answers: list[float] = field(default_factory=list)  # seconds, for every interaction
    updates: list[tuple[float, Json]] = field(default_factory=list)  # moves answered with the new table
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

    async def play_game(self) -> None:
        """From /play to the result. A press is repeated only if it was not acknowledged."""
        earlier = set(self.channel.messages)
        settled: object = None
        while True:
            self.channel.changed.clear()
            table = next((one for one in self.channel.tables()[::-1] if int(one["id"]) not in earlier), None)
            showing = None if table is None else _progress(table)
            if table is not None and controls_of(table, "rematch:"):
                self.tally.games += 1
                return
            if table is None and settled is None:
                data = {
                    "id": "1",
                    "name": "play",
                    "type": 1,
                    "options": [{"name": "game", "type": 3, "value": self.game}],
                }
                # Refused, the channel is busy: an earlier try worked, and its lobby is on its way.
                settled = "opened" if await self.send(self.people[0], 2, data, None) else None
            elif table is None or showing == settled or not showing:
                await asyncio.wait_for(self.channel.changed.wait(), STUCK_AFTER)
            elif await self._act(table):
                settled = showing
            else:
                settled = "opened"
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.channel.changed.wait(), 0.5)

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
        return interaction.answer.result() | {"took": interaction.took}

    async def _act(self, table: Json) -> bool:
        if controls_of(table, "start:"):
            return await self._gather(table)
        await self.think()
        moves = controls_of(table, "move:")
        mover = re.search(r"### .*?\*\*P(\d+)\*\*", text_of(table))
        assert mover is not None
        # Dice choices come best first. Random ones could go on for hundreds of rounds.
        control = self.rng.choice(moves) if self.game == "roach" else moves[0]
        if self.game == "jackal" and "✅" not in control.get("label", "✅"):
            control = next((one for one in moves if one["custom_id"].endswith("reroll")), control)
        values = [self.rng.choice(control["options"][:2])["value"]] if control["type"] == 3 else []
        data = {"custom_id": control["custom_id"], "component_type": control["type"], "values": values}
        answer = await self._try_move(int(mover[1]), 3, data, {"": values}, table)
        if answer and answer["type"] == FORM:
            form = answer["data"]
            if control["custom_id"].endswith("peek"):
                await self.think()  # the pass is a move of its own
            lists = [part for part in parts_of(form) if part.get("type") == 3]
            picks = {
                one["custom_id"]: [o["value"] for o in self.rng.sample(one["options"], one["min_values"])]
                for one in lists
            }
            filled = [
                {"type": 18, "component": {"type": 3, "custom_id": name, "values": v}}
                for name, v in picks.items()
            ]
            answer = await self._try_move(
                int(mover[1]), 5, {"custom_id": form["custom_id"], "components": filled}, picks, table
            )
        return _took_effect(answer)

    async def _try_move(
        self, user_id: int, kind: int, data: Json, values: dict[str, list[str]], table: Json
    ) -> Json | None:
        clicks = 1 + (self.rng.random() < self.double_clicks)
        answers = await asyncio.gather(*[self.send(user_id, kind, data, table) for _ in range(clicks)])
        for answer in answers if not data["custom_id"].endswith("form") else ():
            peeked = answer is not None and answer["type"] == FORM
            self.tally.attempts.append(Attempt(data["custom_id"], values, peeked or _took_effect(answer)))
            if answer and answer["type"] == UPDATE:
                self.tally.updates.append((answer["took"], answer))
        return next((one for one in answers if one and one["type"] in (UPDATE, DEFERRED, FORM)), None)

    async def _gather(self, lobby: Json) -> bool:
        absent = [person for person in self.people if f"**P{person}**" not in text_of(lobby)]
        verb = "join:" if absent else "add:" if text_of(lobby).count("🤖") < self.computers else "start:"
        data = {"custom_id": controls_of(lobby, verb)[0]["custom_id"], "component_type": 2}
        return _took_effect(await self.send((absent or self.people)[0], 3, data, lobby))


def _took_effect(answer: Json | None) -> bool:
    # After two seconds the bot defers whatever it has not yet done, which promises nothing.
    return answer is not None and (
        answer["type"] == UPDATE or (answer["type"] == DEFERRED and answer["took"] < 1.9)
    )


def _progress(table: Json) -> object:
    """What there is to do: false during a beat or a computer's turn, and different after each change."""
    if controls_of(table, "start:"):
        return ("lobby", re.findall(r"Players \(\d", text_of(table)))
    return [one["custom_id"] for one in controls_of(table, "move:") if not one["custom_id"].endswith("skip")]
