"""Where die results come from."""

from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import Protocol

from engine.errors import BadRecord

SIDES = 8


class Dice(Protocol):
    def roll(self, count: int) -> tuple[int, ...]: ...


class RandomDice:
    """Fresh luck: pass `SystemRandom()` for a live game and a seeded `Random` for a test."""

    def __init__(self, rng: Random) -> None:
        self._bits = rng.getrandbits

    def roll(self, count: int) -> tuple[int, ...]:
        bits = self._bits
        return tuple([bits(3) + 1 for _ in range(count)])  # three bits make one eight-sided die


class RecordedDice:
    def __init__(self, results: Iterable[int]) -> None:
        self._results = iter(results)

    def roll(self, count: int) -> tuple[int, ...]:
        rolled = tuple(islice(self._results, count))
        if len(rolled) < count:
            raise BadRecord("too-few-dice")
        return rolled


class NotedDice:
    """Remembers what another source rolled, so that it can be written down."""

    def __init__(self, source: Dice) -> None:
        self._source = source
        self.results: tuple[int, ...] = ()

    def roll(self, count: int) -> tuple[int, ...]:
        rolled = self._source.roll(count)
        self.results += rolled
        return rolled
