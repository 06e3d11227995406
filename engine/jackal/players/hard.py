"""Hard: plays for the win, knowing that the rivals still have dice to place."""

from collections.abc import Sequence
from random import Random

from engine.jackal.events import Event
from engine.jackal.moves import Move
from engine.jackal.players.chart import Chart
from engine.jackal.players.crowd import crowd_values
from engine.jackal.players.duel import duel_values
from engine.jackal.view import View


def play_hard(view: View, history: Sequence[Event], rng: Random) -> Move:
    chart = Chart(view)
    choices = chart.choices()
    exits = chart.turn_exits(choices)
    if len(exits) == 1:
        return choices[exits[0]]
    search = duel_values if len(view.paws) == 2 else crowd_values
    return chart.best_move(choices, search(view, chart, exits))
