"""Computer players by name: the three levels and the arena's baselines."""

from collections.abc import Callable, Sequence
from random import Random

from engine.roach.events import Event
from engine.roach.moves import Move
from engine.roach.view import View, legal_moves


def play_at_random(view: View, history: Sequence[Event], rng: Random) -> Move:
    return rng.choice(legal_moves(view))


PLAYERS: dict[str, Callable[[View, Sequence[Event], Random], Move]] = {"random": play_at_random}
