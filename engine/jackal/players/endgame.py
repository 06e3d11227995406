"""A round that may be the last: endings are judged by who wins the game, not by paws."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import accumulate

from engine.game import Seat
from engine.jackal.players.chart import Chart, Ending, Node
from engine.jackal.players.settlement import Settlement

MOST_SETTLEMENTS = 1000  # bounds the work of one decision
_GOLDEN = 0.618034  # steps of this size spread evenly over a unit and never fall into a rhythm

_Scenario = tuple[tuple[Ending, ...], float]  # an ending for each rival, and the chance of them all


def endgame_values(
    settlement: Settlement,
    seat: Seat,
    chart: Chart,
    nodes: Sequence[Node],
    courses: Sequence[Mapping[Ending, float]],
) -> list[float]:
    """The seat's chance of winning from each of `nodes`, given the chances of each seat's endings."""
    own = {node: chart.endings[node] for node in nodes if node in chart.endings}
    scenarios: list[_Scenario] = [((), 1.0)]
    for rival, course in enumerate(courses):
        if rival != seat:
            scenarios = [
                ((*endings, ending), chance * odds)
                for endings, chance in scenarios
                for ending, odds in course.items()
            ]
            scenarios = _thinned(scenarios, MOST_SETTLEMENTS // len(own))
    worth = dict.fromkeys(own, 0.0)
    for endings, chance in scenarios:
        before, after = endings[:seat], endings[seat:]
        for node, ending in own.items():
            worth[node] += chance * settlement.value((*before, ending, *after))
    return chart.solve(nodes, worth)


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
