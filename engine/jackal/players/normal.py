"""Normal: exact odds over its own dice, against the rivals' dice as they lie."""

from collections.abc import Sequence
from random import Random

from engine.jackal.events import Event
from engine.jackal.moves import Move
from engine.jackal.players.ending_values import EndingValues, current_ending, forecast
from engine.jackal.players.turn_graph import TurnGraph, mover
from engine.jackal.view import View


def play_normal(view: View, history: Sequence[Event], rng: Random) -> Move:
    seat = mover(view)
    graph = TurnGraph(view)
    choices = graph.choices()
    nodes = graph.reachable(graph.turn_exits(choices))
    rivals = [
        forecast(view, rival, {current_ending(view, rival): 1.0})
        for rival in range(len(view.paws))
        if rival != seat
    ]
    values = EndingValues(view, seat, rivals, [-1 / len(rivals)] * len(rivals), top_risk=0.0)
    worth = {node: values.worth(ending) for node, ending in graph.endings.items()}
    return graph.best_move(choices, graph.solve(nodes, worth))
