"""Computer players: what they are given, and how a live game or `suggest` asks one for a move."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from engine.game import AnyGame
from engine.jackal import players as jackal
from engine.roach import players as roach

# A player gets its seat's view, the events that seat saw, and a source of chance. Nothing else.
Player = Callable[[Any, Sequence[Any], Random], Any]

LEVELS = ("easy", "normal", "hard")
STAND_IN = "normal"  # plays for people who are away

PLAYERS: dict[str, Mapping[str, Player]] = {"roach": roach.PLAYERS, "jackal": jackal.PLAYERS}


def choose(game: AnyGame, level: str, view: Any, history: Sequence[Any], seed: int) -> Any:
    """The move that `level` makes. The same seed and knowledge always give the same move."""
    rng = Random(repr((level, seed, view, len(history))))
    return PLAYERS[game.name][level](view, history, rng)
