"""Three or more players: too many to solve exactly, so each seat answers a forecast of the others."""

from collections.abc import Mapping, Sequence
from math import inf

from engine.game import Seat
from engine.jackal.players.endgame import endgame_values
from engine.jackal.players.ending_values import EndingValues, Forecast, current_ending, forecast
from engine.jackal.players.round_scorer import RoundScorer
from engine.jackal.players.turn_graph import Ending, Node, TurnGraph, mover
from engine.jackal.players.win_chance import WEIGHTS, paws_in_play, swing, win_chances
from engine.jackal.view import View

PASSES = 2  # times that each seat answers the others before the moves are compared
SHORTLIST = 4  # moves that get a closer look...
SHORTLIST_MARGIN = 0.4  # ...if they are within so many paws of the best
RIVAL_TURNS = 5  # the likeliest next turns of each rival, for judging what waiting would reveal
WAITING_FACTOR = 1.5  # the next turn is only part of what waiting reveals
REACTION = 0.6  # how far rivals are expected to change their plans on seeing the move

_EndingOdds = Mapping[Ending, float]  # the chance of each ending


def multiplayer_values(view: View, graph: TurnGraph, exits: Sequence[Node]) -> dict[Node, float]:
    """The worth in paws of each place where this turn can end."""
    plans = _RoundPlans(view, graph, exits)
    values = plans.own_values()
    if len(view.roll) == 1 or not plans.starts:
        return {node: values[node] for node in exits}
    ranked = sorted(exits, key=values.__getitem__, reverse=True)
    shortlist = [node for node in ranked[:SHORTLIST] if values[node] > values[ranked[0]] - SHORTLIST_MARGIN]
    found = dict.fromkeys(exits, -inf) | {node: values[node] for node in shortlist}
    if len(shortlist) > 1:
        for node, gain in plans.gains_from_waiting(shortlist).items():
            found[node] += WAITING_FACTOR * gain + plans.gain_from_reactions(node)
    return found


class _RoundPlans:
    """Every seat's plan for the round, by fictitious play: each answers the mean of the others' answers."""

    def __init__(self, view: View, graph: TurnGraph, exits: Sequence[Node]) -> None:
        self._view, self._graph, self._exits = view, graph, exits
        self._seat = seat = mover(view)
        players = len(view.paws)
        rivals = [(seat + step) % players for step in range(1, players)]
        self.starts = {rival: graph.start(rival) for rival in rivals if view.dice_left[rival]}
        self._nodes = {rival: graph.reachable([start]) for rival, start in self.starts.items()}
        self._nodes[seat] = graph.reachable(exits)
        self._top_risk = WEIGHTS[players].top_risk
        self._swing = swing(WEIGHTS[players], paws_in_play(view))
        self._win_chances = win_chances(view.paws, self._swing)

        self._odds_by_seat: list[_EndingOdds] = [
            {current_ending(view, other): 1.0} for other in range(players)
        ]
        self._forecasts = [
            forecast(view, other, ending_odds) for other, ending_odds in enumerate(self._odds_by_seat)
        ]
        self._plans: dict[Seat, list[float]] = {}  # a plan is a value for each node
        for done in range(PASSES):
            for planner in (seat, *self.starts):
                plan = self._plans[planner] = self._best_reply(planner, self._forecasts, self._nodes[planner])
                start = max(exits, key=plan.__getitem__) if planner == seat else self.starts[planner]
                ending_odds = _mixed(
                    self._odds_by_seat[planner], graph.ending_odds(start, plan), 1 / (done + 1)
                )
                self._odds_by_seat[planner] = ending_odds
                self._forecasts[planner] = forecast(view, planner, ending_odds)
        self._plans[seat] = self._best_reply(seat, self._forecasts, self._nodes[seat])

    def own_values(self) -> list[float]:
        """The mover's value of each node, in paws, if the rivals keep to their plans."""
        seat = self._seat
        scorer = RoundScorer(self._view, seat)
        if not scorer.may_end_game():
            return self._plans[seat]
        wins = endgame_values(scorer, seat, self._graph, self._nodes[seat], self._odds_by_seat)
        best = max(wins[node] for node in self._exits)
        wins_per_paw = max(0.01, best * (1 - best)) / self._swing
        return [chance / wins_per_paw for chance in wins]

    def gains_from_waiting(self, exits: Sequence[Node]) -> dict[Node, float]:
        """What the dice still in hand gain by being placed after each rival's next turn is known."""
        graph, seat = self._graph, self._seat
        gains = dict.fromkeys(exits, 0.0)
        if not any(graph.dice[node] for node in exits):
            return gains
        nodes = graph.reachable(exits)
        for rival, start in self.starts.items():
            plan = self._plans[rival]
            turns = sorted(graph.turn_odds(start, plan).items(), key=lambda turn: -turn[1])[:RIVAL_TURNS]
            total = sum(chance for _, chance in turns)
            forecasts = self._forecasts.copy()
            informed = dict.fromkeys(nodes, 0.0)
            for after, chance in turns:
                forecasts[rival] = forecast(self._view, rival, graph.ending_odds(after, plan))
                values = self._best_reply(seat, forecasts, nodes)
                for node in nodes:
                    informed[node] += values[node] * chance / total
            blind = graph.solve(nodes, informed)
            for node in exits:
                gains[node] += informed[node] - blind[node]
        return gains

    def gain_from_reactions(self, node: Node) -> float:
        """What the rivals change on seeing this move: a strong hit scares them off, a weak one invites."""
        view, graph, seat = self._view, self._graph, self._seat
        forecasts = self._forecasts.copy()
        forecasts[seat] = forecast(view, seat, graph.ending_odds(node, self._plans[seat]))
        for rival, start in self.starts.items():
            ending_odds = graph.ending_odds(start, self._best_reply(rival, forecasts, self._nodes[rival]))
            forecasts[rival] = forecast(view, rival, _mixed(self._odds_by_seat[rival], ending_odds, REACTION))
        return self._best_reply(seat, forecasts, graph.reachable([node]))[node] - self._plans[seat][node]

    def _best_reply(self, seat: Seat, forecasts: Sequence[Forecast], nodes: Sequence[Node]) -> list[float]:
        rivals = [other for other in range(len(forecasts)) if other != seat]
        # The mover minds a rival's paws as much as that rival is likely to win. Others may not be so choosy.
        threats = [self._win_chances[rival] if seat == self._seat else 1.0 for rival in rivals]
        total = sum(threats)
        weights = [-threat / total for threat in threats]
        values = EndingValues(
            self._view, seat, [forecasts[rival] for rival in rivals], weights, self._top_risk
        )
        endings = self._graph.endings
        return self._graph.solve(
            nodes, {node: values.worth(endings[node]) for node in nodes if node in endings}
        )


def _mixed(old: _EndingOdds, new: _EndingOdds, share: float) -> _EndingOdds:
    if share == 1:
        return new
    mixed = {ending: chance * (1 - share) for ending, chance in old.items()}
    for ending, chance in new.items():
        mixed[ending] = mixed.get(ending, 0.0) + chance * share
    return mixed
