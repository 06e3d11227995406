"""Hard: plays for the win, knowing that the rivals still have dice to place."""

from collections.abc import Sequence
from random import Random

from engine.jackal.events import Event
from engine.jackal.moves import Move
from engine.jackal.players.duel import duel_values
from engine.jackal.players.multiplayer import multiplayer_values
from engine.jackal.players.turn_graph import TurnGraph
from engine.jackal.view import View


def play_hard(view: View, history: Sequence[Event], rng: Random) -> Move:
    graph = TurnGraph(view)
    choices = graph.choices()
    exits = graph.turn_exits(choices)
    if len(exits) == 1:
        return choices[exits[0]]
    search = duel_values if len(view.paws) == 2 else multiplayer_values
    return graph.best_move(choices, search(view, graph, exits))
