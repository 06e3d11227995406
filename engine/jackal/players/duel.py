"""Two players: the rest of the round solved exactly, with each answering the other's every move."""

from collections.abc import Iterable, Sequence

from engine.game import Seat
from engine.jackal.players.chart import Chart, Node, mover
from engine.jackal.players.settlement import Settlement
from engine.jackal.view import View


def duel_values(view: View, chart: Chart, exits: Sequence[Node]) -> dict[Node, float]:
    """The mover's chance of winning the game, for each place where this turn can end."""
    seat = mover(view)
    return _Duel(view, chart).after_turn(seat, exits, chart.start(1 - seat))


class _Duel:
    """Negamax with chance: what the mover gains, the rival loses."""

    def __init__(self, view: View, chart: Chart) -> None:
        self._chart, self._mover = chart, mover(view)
        self._settlement = Settlement(view, self._mover)
        self._known: tuple[dict[Node, dict[Node, float]], ...] = ({}, {})  # [seat][other's node][own node]

    def after_turn(self, seat: Seat, nodes: Iterable[Node], other: Node) -> dict[Node, float]:
        """The value to `seat` of ending its turn at each of `nodes`, while the other stands at `other`."""
        chart = self._chart
        known = self._known[seat].setdefault(other, {})
        for own in nodes:
            if own in known:
                continue
            if chart.dice[other]:
                known[own] = -chart.turn_value(other, self.after_turn(1 - seat, chart.exits[other], own))
            elif chart.dice[own]:
                known[own] = chart.turn_value(own, self.after_turn(seat, chart.exits[own], other))
            elif other in (mirror := self._known[1 - seat].get(own, {})):
                known[own] = -mirror[other]
            else:
                endings = [chart.endings[own], chart.endings[other]]
                value = self._settlement.value(endings[::-1] if seat else endings)
                known[own] = value if seat == self._mover else -value
        return known
