"""Normal: exact odds over its own dice, against the rivals' dice as they lie."""

from collections.abc import Sequence
from random import Random

from engine.jackal.events import Event
from engine.jackal.moves import Move
from engine.jackal.players.chart import Chart, mover
from engine.jackal.players.stakes import Stakes, ending_as_it_lies, forecast
from engine.jackal.view import View


def play_normal(view: View, history: Sequence[Event], rng: Random) -> Move:
    seat = mover(view)
    chart = Chart(view)
    choices = chart.choices()
    nodes = chart.onward(chart.turn_exits(choices))
    rivals = [
        forecast(view, rival, {ending_as_it_lies(view, rival): 1.0})
        for rival in range(len(view.paws))
        if rival != seat
    ]
    stakes = Stakes(view, seat, rivals, [-1 / len(rivals)] * len(rivals), top_risk=0.0)
    worth = {node: stakes.worth(ending) for node, ending in chart.endings.items()}
    return chart.best_move(choices, chart.solve(nodes, worth))
