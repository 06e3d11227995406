"""Computer players by name: the three levels and the arena's baselines."""

from collections.abc import Callable, Sequence
from random import Random

from engine.roach.events import Event
from engine.roach.moves import Move
from engine.roach.players.baselines import Counter, play_at_random
from engine.roach.players.easy import play_easy
from engine.roach.players.hard import play_hard
from engine.roach.players.normal import play_normal
from engine.roach.view import View

PLAYERS: dict[str, Callable[[View, Sequence[Event], Random], Move]] = {
    "random": play_at_random,
    "easy": play_easy,
    "normal": play_normal,
    "hard": play_hard,
    "counter": Counter(),
    "liar": Counter(honesty=0.15),
    "saint": Counter(honesty=0.85),
    "reader": Counter(reads=True),
}
