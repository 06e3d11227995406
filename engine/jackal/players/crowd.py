"""Three or more players: too many to solve exactly, so each seat answers a forecast of the others."""

from collections.abc import Mapping, Sequence
from math import inf

from engine.game import Seat
from engine.jackal.players.chart import Chart, Ending, Node, mover
from engine.jackal.players.endgame import endgame_values
from engine.jackal.players.outlook import WEIGHTS, paws_in_play, swing, win_chances
from engine.jackal.players.settlement import Settlement
from engine.jackal.players.stakes import Forecast, Stakes, ending_as_it_lies, forecast
from engine.jackal.view import View

PASSES = 2  # times that each seat answers the others before the moves are compared
SHORTLIST = 4  # moves that get a closer look...
SHORTLIST_MARGIN = 0.4  # ...if they are within so many paws of the best
RIVAL_TURNS = 5  # the likeliest next turns of each rival, for judging what waiting would reveal
HINDSIGHT = 1.5  # the next turn is only part of what waiting reveals
REACTION = 0.6  # how far rivals are expected to change their plans on seeing the move

_Course = Mapping[Ending, float]  # the chance of each ending


def crowd_values(view: View, chart: Chart, exits: Sequence[Node]) -> dict[Node, float]:
    """The worth in paws of each place where this turn can end."""
    crowd = _Crowd(view, chart, exits)
    values = crowd.own_values()
    if len(view.roll) == 1 or not crowd.starts:
        return {node: values[node] for node in exits}
    ranked = sorted(exits, key=values.__getitem__, reverse=True)
    shortlist = [node for node in ranked[:SHORTLIST] if values[node] > values[ranked[0]] - SHORTLIST_MARGIN]
    found = dict.fromkeys(exits, -inf) | {node: values[node] for node in shortlist}
    if len(shortlist) > 1:
        for node, gain in crowd.gains_from_waiting(shortlist).items():
            found[node] += HINDSIGHT * gain + crowd.gain_from_reactions(node)
    return found


class _Crowd:
    """Every seat's plan for the round, by fictitious play: each answers the mean of the others' answers."""

    def __init__(self, view: View, chart: Chart, exits: Sequence[Node]) -> None:
        self._view, self._chart, self._exits = view, chart, exits
        self._seat = seat = mover(view)
        players = len(view.paws)
        rivals = [(seat + step) % players for step in range(1, players)]
        self.starts = {rival: chart.start(rival) for rival in rivals if view.dice_left[rival]}
        self._nodes = {rival: chart.onward([start]) for rival, start in self.starts.items()}
        self._nodes[seat] = chart.onward(exits)
        self._top_risk = WEIGHTS[players].top_risk
        self._swing = swing(WEIGHTS[players], paws_in_play(view))
        self._win_chances = win_chances(view.paws, self._swing)

        self._courses: list[_Course] = [{ending_as_it_lies(view, other): 1.0} for other in range(players)]
        self._forecasts = [forecast(view, other, course) for other, course in enumerate(self._courses)]
        self._plans: dict[Seat, list[float]] = {}  # a plan is a value for each node
        for done in range(PASSES):
            for planner in (seat, *self.starts):
                plan = self._plans[planner] = self._answer(planner, self._forecasts, self._nodes[planner])
                start = max(exits, key=plan.__getitem__) if planner == seat else self.starts[planner]
                course = _mixed(self._courses[planner], chart.course(start, plan), 1 / (done + 1))
                self._courses[planner] = course
                self._forecasts[planner] = forecast(view, planner, course)
        self._plans[seat] = self._answer(seat, self._forecasts, self._nodes[seat])

    def own_values(self) -> list[float]:
        """The mover's value of each node, in paws, if the rivals keep to their plans."""
        seat = self._seat
        settlement = Settlement(self._view, seat)
        if not settlement.may_end_game():
            return self._plans[seat]
        wins = endgame_values(settlement, seat, self._chart, self._nodes[seat], self._courses)
        best = max(wins[node] for node in self._exits)
        wins_per_paw = max(0.01, best * (1 - best)) / self._swing
        return [chance / wins_per_paw for chance in wins]

    def gains_from_waiting(self, exits: Sequence[Node]) -> dict[Node, float]:
        """What the dice still in hand gain by being placed after each rival's next turn is known."""
        chart, seat = self._chart, self._seat
        gains = dict.fromkeys(exits, 0.0)
        if not any(chart.dice[node] for node in exits):
            return gains
        nodes = chart.onward(exits)
        for rival, start in self.starts.items():
            plan = self._plans[rival]
            turns = sorted(chart.turn_odds(start, plan).items(), key=lambda turn: -turn[1])[:RIVAL_TURNS]
            total = sum(chance for _, chance in turns)
            forecasts = self._forecasts.copy()
            informed = dict.fromkeys(nodes, 0.0)
            for after, chance in turns:
                forecasts[rival] = forecast(self._view, rival, chart.course(after, plan))
                values = self._answer(seat, forecasts, nodes)
                for node in nodes:
                    informed[node] += values[node] * chance / total
            blind = chart.solve(nodes, informed)
            for node in exits:
                gains[node] += informed[node] - blind[node]
        return gains

    def gain_from_reactions(self, node: Node) -> float:
        """What the rivals change on seeing this move: a strong hit scares them off, a weak one invites."""
        view, chart, seat = self._view, self._chart, self._seat
        forecasts = self._forecasts.copy()
        forecasts[seat] = forecast(view, seat, chart.course(node, self._plans[seat]))
        for rival, start in self.starts.items():
            course = chart.course(start, self._answer(rival, forecasts, self._nodes[rival]))
            forecasts[rival] = forecast(view, rival, _mixed(self._courses[rival], course, REACTION))
        return self._answer(seat, forecasts, chart.onward([node]))[node] - self._plans[seat][node]

    def _answer(self, seat: Seat, forecasts: Sequence[Forecast], nodes: Sequence[Node]) -> list[float]:
        rivals = [other for other in range(len(forecasts)) if other != seat]
        # The mover minds a rival's paws as much as that rival is likely to win. Others may not be so choosy.
        threats = [self._win_chances[rival] if seat == self._seat else 1.0 for rival in rivals]
        total = sum(threats)
        weights = [-threat / total for threat in threats]
        stakes = Stakes(self._view, seat, [forecasts[rival] for rival in rivals], weights, self._top_risk)
        endings = self._chart.endings
        return self._chart.solve(
            nodes, {node: stakes.worth(endings[node]) for node in nodes if node in endings}
        )


def _mixed(old: _Course, new: _Course, share: float) -> _Course:
    if share == 1:
        return new
    mixed = {ending: chance * (1 - share) for ending, chance in old.items()}
    for ending, chance in new.items():
        mixed[ending] = mixed.get(ending, 0.0) + chance * share
    return mixed
