"""The players' shortcuts, checked against the rules themselves."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from engine.dice import RandomDice, RecordedDice
from engine.jackal import JACKAL
from engine.jackal.events import Ended, ScoringBegan
from engine.jackal.moves import Place, Reroll
from engine.jackal.odds import finish_odds
from engine.jackal.players import PLAYERS
from engine.jackal.players.duel import duel_values
from engine.jackal.players.ending_values import EndingValues, current_ending, forecast
from engine.jackal.players.round_scorer import RoundScorer
from engine.jackal.players.turn_graph import TurnGraph
from engine.jackal.scoring import score_round
from engine.jackal.state import Pile
from engine.jackal.view import legal_moves


@cache
def steps(players, seed):
    """Each state of a game between normal players, with the events that followed it."""
    rng = Random(seed)
    dice = RandomDice(rng)
    state, _ = JACKAL.start(JACKAL.shuffle(players, {}, rng), dice)
    found = []
    while state.to_move is not None:
        move = PLAYERS["normal"](JACKAL.view(state, state.to_move), (), rng)
        after, events = JACKAL.apply(state, move, dice)
        found.append((state, events))
        state = after
    return found


def scorings(players, seed):
    """Each round as its last die left it, and whether the game ended there."""
    for state, events in steps(players, seed):
        for event in events:
            if isinstance(event, ScoringBegan):
                finished = state._replace(display=event.display, valley_dice=event.valley_dice)
                yield finished, isinstance(events[-1], Ended)


def endings_of(view):
    return [current_ending(view, seat) for seat in range(len(view.paws))]


def scored_boards(state, times):
    dice = RandomDice(Random(0))
    return [score_round(state.board, state.display, state.valley_dice, dice, [])[0] for _ in range(times)]


@pytest.mark.parametrize("last_die_rolls", [3, 4])
@pytest.mark.parametrize("number", [3, 9, 16, 21])
def test_the_turn_graph_gives_the_exact_odds_of_one_pile(number, last_die_rolls):
    state, _ = JACKAL.start(
        JACKAL.shuffle(2, {"last_die_rolls": last_die_rolls}, Random(0)), RecordedDice([1] * 3)
    )
    graph = TurnGraph(
        JACKAL.view(state, 0)._replace(display=tuple(Pile(n, 0, ((), ())) for n in (number, 20, 19)))
    )
    start = graph.start(0)
    values = graph.solve(
        graph.reachable([start]), {node: bool(hits[0]) for node, hits in graph.endings.items()}
    )
    odds = pytest.approx(float(finish_odds(number, 3, last_die_rolls)))
    assert values[start] == odds
    assert sum(chance for hits, chance in graph.ending_odds(start, values).items() if hits[0]) == odds


def value_by_the_rules(view, scorer):
    """Seat 0's value of a two-player position with its dice rolled, over every legal move and roll."""

    @cache
    def before_rolling(display, dice_left, seat):
        if not any(dice_left):
            return scorer.value(endings_of(view._replace(display=display)))
        if not dice_left[seat]:
            seat = 1 - seat
        rolls = Counter(tuple(sorted(roll)) for roll in product(range(1, 9), repeat=dice_left[seat]))
        rerolls = 3 if dice_left[seat] == 1 else 0
        total = sum(ways * rolled(display, dice_left, seat, roll, rerolls) for roll, ways in rolls.items())
        return total / rolls.total()

    @cache
    def rolled(display, dice_left, seat, roll, rerolls):
        now = view._replace(display=display, seat=seat, to_move=seat, roll=roll, rerolls_left=rerolls)
        values = []
        for move in legal_moves(now):
            if isinstance(move, Reroll):
                values.append(
                    sum(rolled(display, dice_left, seat, (die,), rerolls - 1) for die in range(1, 9)) / 8
                )
                continue
            piles, left = list(display), list(dice_left)
            left[seat] = len(roll) - len(move.dice) if isinstance(move, Place) else 0
            for die, index in move.dice if isinstance(move, Place) else ():
                dice = list(piles[index].dice)
                dice[seat] = tuple(sorted((*dice[seat], die)))
                piles[index] = piles[index]._replace(dice=tuple(dice))
            values.append(before_rolling(tuple(piles), tuple(left), 1 - seat))
        return min(values) if seat else max(values)

    return rolled(view.display, view.dice_left, 0, view.roll, 0)


def test_the_duel_agrees_with_a_search_of_every_legal_move():
    states = [state for state, _ in steps(2, 1) if state.to_move == 0]
    views = [JACKAL.view(state, 0) for state in states if state.dice_left in ((2, 1), (2, 0))][:4]
    assert (2, 1) in [view.dice_left for view in views]
    for view in views:
        graph = TurnGraph(view)
        exits = list(graph.choices())
        values = duel_values(view, graph, exits)
        best = max(values[node] for node in exits)
        assert best == pytest.approx(value_by_the_rules(view, RoundScorer(view, 0)))


@pytest.mark.parametrize("players", JACKAL.player_counts)
def test_the_round_scorer_foresees_the_end_and_its_winners(players):
    for seed in range(3):
        *_, (state, ended) = scorings(players, seed)
        view = JACKAL.view(state, 0)
        scorer = RoundScorer(view, 0)
        assert ended
        assert scorer.may_end_game()
        shares = [(b.paws[0] == max(b.paws)) / b.paws.count(max(b.paws)) for b in scored_boards(state, 1000)]
        assert scorer.value(endings_of(view)) == pytest.approx(sum(shares) / len(shares), abs=0.05)


def test_ending_values_are_the_mean_change_in_the_lead():
    for state, _ in scorings(2, 2):
        view = JACKAL.view(state, 0)
        own, rival = endings_of(view)
        worth = EndingValues(view, 0, [forecast(view, 1, {rival: 1.0})], [-1.0], top_risk=0.0).worth(own)
        leads = [board.paws[0] - board.paws[1] for board in scored_boards(state, 500)]
        assert worth == pytest.approx(sum(leads) / len(leads) - (view.paws[0] - view.paws[1]), abs=0.5)
