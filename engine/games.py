"""The registry of games."""

from engine.game import AnyGame
from engine.jackal import JACKAL
from engine.roach import ROACH

GAMES: dict[str, AnyGame] = {game.name: game for game in (ROACH, JACKAL)}
