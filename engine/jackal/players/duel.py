"""Two players: the rest of the round solved exactly, with each answering the other's every move."""

from collections.abc import Iterable, Sequence

from engine.game import Seat
from engine.jackal.players.round_scorer import RoundScorer
from engine.jackal.players.turn_graph import Node, TurnGraph, mover
from engine.jackal.view import View


def duel_values(view: View, graph: TurnGraph, exits: Sequence[Node]) -> dict[Node, float]:
    """The mover's chance of winning the game, for each place where this turn can end."""
    seat = mover(view)
    return _Duel(view, graph).after_turn(seat, exits, graph.start(1 - seat))


class _Duel:
    """Negamax with chance: what the mover gains, the rival loses."""

    def __init__(self, view: View, graph: TurnGraph) -> None:
        self._graph, self._mover = graph, mover(view)
        self._scorer = RoundScorer(view, self._mover)
        self._known: tuple[dict[Node, dict[Node, float]], ...] = ({}, {})  # [seat][other's node][own node]

    def after_turn(self, seat: Seat, nodes: Iterable[Node], other: Node) -> dict[Node, float]:
        """The value to `seat` of ending its turn at each of `nodes`, while the other stands at `other`."""
        graph = self._graph
        known = self._known[seat].setdefault(other, {})
        for own in nodes:
            if own in known:
                continue
            if graph.dice[other]:
                known[own] = -graph.turn_value(other, self.after_turn(1 - seat, graph.exits[other], own))
            elif graph.dice[own]:
                known[own] = graph.turn_value(own, self.after_turn(seat, graph.exits[own], other))
            elif other in (mirror := self._known[1 - seat].get(own, {})):
                known[own] = -mirror[other]
            else:
                endings = [graph.endings[own], graph.endings[other]]
                value = self._scorer.value(endings[::-1] if seat else endings)
                known[own] = value if seat == self._mover else -value
        return known
