"""Computer players: what they are given, and how a live game or `suggest` asks one for a move."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from engine.game import EventT, Game, MoveT, StateT, ViewT
from engine.games import GAMES

Player = Callable[[Any, Sequence[Any], Random], Any]

LEVELS = ("easy", "normal", "hard")
STAND_IN = "normal"  # plays for people who are away

PLAYERS: dict[str, Mapping[str, Player]] = {name: game.players for name, game in GAMES.items()}


def choose(
    game: Game[StateT, ViewT, MoveT, EventT], level: str, view: ViewT, history: Sequence[EventT], seed: int
) -> MoveT:
    """The move that `level` makes. The same seed and knowledge always give the same move."""
    rng = Random(repr((level, seed, view, len(history))))
    return game.players[level](view, history, rng)
