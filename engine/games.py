"""The registry of games."""

from typing import Any

from engine.game import AnyGame, Game
from engine.jackal import JACKAL
from engine.roach import ROACH

GAMES: dict[str, AnyGame] = {}


def register(game: Game[Any, Any, Any, Any]) -> None:
    GAMES[game.name] = game


register(ROACH)
register(JACKAL)
