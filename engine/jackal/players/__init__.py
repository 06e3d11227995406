"""Computer players by name: the three levels and the arena's baselines."""

from collections.abc import Callable, Sequence
from random import Random

from engine.jackal.events import Event
from engine.jackal.moves import Move
from engine.jackal.players.baselines import play_at_random, play_greedy, play_planner
from engine.jackal.players.easy import play_easy
from engine.jackal.players.hard import play_hard
from engine.jackal.players.normal import play_normal
from engine.jackal.view import View

PLAYERS: dict[str, Callable[[View, Sequence[Event], Random], Move]] = {
    "easy": play_easy,
    "normal": play_normal,
    "hard": play_hard,
    "random": play_at_random,
    "greedy": play_greedy,
    "planner": play_planner,
}
