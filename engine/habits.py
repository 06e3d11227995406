"""How a seat did and how it played, for statistics."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Protocol

from engine.game import Seat
from engine.jackal import habits as jackal
from engine.roach import habits as roach


class Habits(Protocol):
    def scores(self, view: Any) -> Sequence[int]:
        """One per seat. Higher is better, and none is negative."""

    def tally(self, steps: Sequence[tuple[Sequence[Any], bool]], seat: Seat) -> Counter[str]:
        """Each step is a move's events, and whether the person in question held the seat for it."""


HABITS: dict[str, Habits] = {"roach": roach, "jackal": jackal}
