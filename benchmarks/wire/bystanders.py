"""What people do at a table when it is not their move: guess at a claim, and throw their own dice."""

import asyncio
import re
from collections import defaultdict
from random import Random
from typing import NamedTuple

from benchmarks.wire.group import controls_of, text_of
from benchmarks.wire.interactions import Interaction
from benchmarks.wire.places import Channel
from benchmarks.wire.world import World
from bot.games import GAME_UIS
from bot.ui.words import translator_for
from engine.game import Json

SPECTATORS = 3  # in each channel
FIRST_SPECTATOR = 900_000
GUESSES = 2  # at most, each time that a claim is drawn
LATEST = 0.15  # seconds; the player to move takes as long, so many a guess races the call
THROWN = 0.7  # the share of throws on offer that are made

_BELIEVES = GAME_UIS["roach"].guesses
_CONFIRMATIONS = [translator_for("en")(key) for key in ("guessed-true", "guessed-lie")]


class Claim(NamedTuple):
    """One person's chance to guess."""

    table_id: int
    turn: int
    user_id: int


class GuessPress(NamedTuple):
    believes: bool
    interaction: Interaction

    @property
    def was_taken(self) -> bool | None:
        """As its maker was told. None if they were told nothing."""
        said = [text_of(one) for one in self.interaction.private_answers if text_of(one)]
        return said[0] in _CONFIRMATIONS if said else None


Guesses = dict[Claim, list[GuessPress]]  # oldest first; all but the last were taken


class Bystanders:
    def __init__(self, world: World, rng: Random) -> None:
        self.guesses: Guesses = {}
        self.throws: list[Interaction] = []
        self._world, self._rng = world, rng
        self._named: dict[int, set[int]] = defaultdict(set)  # by table
        self._spectators: dict[int, range] = {}  # by channel

    def see(self, channel: Channel, message: Json) -> None:
        """The first person whom a table names is the one that it waits for."""
        named = list(map(int, re.findall(r"P(\d+)", text_of(message))))
        later, rng = asyncio.get_running_loop().call_later, self._rng
        for throw in controls_of(message, "throw:"):
            if rng.random() < THROWN:
                later(rng.uniform(0, LATEST), self._throw, message, named[0], throw["custom_id"])
        ids = [one["custom_id"] for one in controls_of(message, "move:")]
        if answers := [one for one in ids if one.split(":")[3] in _BELIEVES]:
            known = self._named[int(answers[0].split(":")[1])]
            known.update(named)
            others = sorted({*known, *(channel.people or self._watching(channel))} - {named[0]})
            for user_id in rng.sample(others, min(rng.randint(0, GUESSES), len(others))):
                for _ in range(rng.choice([1, 1, 2])):  # a change of mind
                    later(rng.uniform(0, LATEST), self._guess, message, user_id, rng.choice(answers))

    def _watching(self, channel: Channel) -> range:
        first = FIRST_SPECTATOR + SPECTATORS * len(self._spectators)
        return self._spectators.setdefault(channel.id, range(first, first + SPECTATORS))

    def _throw(self, message: Json, user_id: int, custom_id: str) -> None:
        if self._world.connected.is_set():
            self.throws.append(self._world.press(message, user_id, custom_id))

    def _guess(self, message: Json, user_id: int, custom_id: str) -> None:
        _, table_id, turn, answer = custom_id.split(":")
        claim = Claim(int(table_id), int(turn), user_id)
        earlier = self.guesses.get(claim, [])
        if self._world.connected.is_set() and all(one.was_taken for one in earlier):
            press = GuessPress(_BELIEVES[answer], self._world.press(message, user_id, custom_id))
            self.guesses[claim] = [*earlier, press]
