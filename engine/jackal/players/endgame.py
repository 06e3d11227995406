"""A round that may be the last: endings are judged by who wins the game, not by paws."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import accumulate

from engine.game import Seat
from engine.jackal.players.round_scorer import RoundScorer
from engine.jackal.players.turn_graph import Ending, Node, TurnGraph

MOST_SCORINGS = 1000  # bounds the work of one decision
_GOLDEN = 0.618034  # steps of this size spread evenly over a unit and never fall into a rhythm

_Scenario = tuple[tuple[Ending, ...], float]  # an ending for each rival, and the chance of them all


def endgame_values(
    scorer: RoundScorer,
    seat: Seat,
    graph: TurnGraph,
    nodes: Sequence[Node],
    odds_by_seat: Sequence[Mapping[Ending, float]],
) -> list[float]:
    """The seat's chance of winning from each of `nodes`, given the chances of each seat's endings."""
    own = {node: graph.endings[node] for node in nodes if node in graph.endings}
    scenarios: list[_Scenario] = [((), 1.0)]
    for rival, ending_odds in enumerate(odds_by_seat):
        if rival != seat:
            scenarios = [
                ((*endings, ending), chance * odds)
                for endings, chance in scenarios
                for ending, odds in ending_odds.items()
            ]
            scenarios = _thinned(scenarios, MOST_SCORINGS // len(own))
    worth = dict.fromkeys(own, 0.0)
    for endings, chance in scenarios:
        before, after = endings[:seat], endings[seat:]
        for node, ending in own.items():
            worth[node] += chance * scorer.value((*before, ending, *after))
    return graph.solve(nodes, worth)


def _thinned(scenarios: list[_Scenario], most: int) -> list[_Scenario]:
    """A stratified sample: one scenario from each of `most` equally likely slices."""
    if len(scenarios) <= most:
        return scenarios
    marks = list(accumulate(chance for _, chance in scenarios))
    picked: dict[int, float] = {}
    for step in range(most):
        index = bisect(marks, (step + (0.5 + step * _GOLDEN) % 1) / most * marks[-1])
        picked[index] = picked.get(index, 0.0) + 1 / most
    return [(scenarios[index][0], chance) for index, chance in picked.items()]
