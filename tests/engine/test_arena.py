from fractions import Fraction
from itertools import count

import pytest

from engine.arena import Contest, Outcome, percentile, play_game, tally, wilson_interval
from engine.game import Secret
from engine.players import PLAYERS


def stopped_clock():
    return 0.0


def wins(contest, numbers):
    return [play_game(contest, stopped_clock, number).wins for number in numbers]


def test_everyone_takes_every_seat_equally_often():
    contest = Contest("roach", ("random",) * 4, {}, 0)
    seatings = [contest.seating(number) for number in range(4)]
    assert all(sorted(places) == [0, 1, 2, 3] for places in (*seatings, *zip(*seatings, strict=True)))


def test_a_game_depends_only_on_the_seed_and_its_number():
    contest = Contest("roach", ("random",) * 3, {}, 5)
    assert wins(contest, range(12)) == wins(contest, reversed(range(12)))[::-1]
    assert wins(contest, range(12)) != wins(Contest("roach", ("random",) * 3, {}, 6), range(12))


def test_in_roach_everyone_but_the_loser_wins():
    contest = Contest("roach", ("random",) * 4, {}, 0)
    assert all(sorted(game) == [0, 1, 1, 1] for game in wins(contest, range(8)))
    assert contest.par == 0.75


def test_in_jackal_a_shared_win_is_split():
    contest = Contest("jackal", ("easy",) * 4, {}, 0)
    games = wins(contest, range(40))
    assert all(sum(game) == 1 for game in games)
    assert any(Fraction(1, 2) in game for game in games)
    assert contest.par == 0.25


def test_wins_and_times_follow_the_player_from_seat_to_seat(monkeypatch):
    now = [0.0]

    def slow_greedy(view, history, rng):
        now[0] += 2
        return PLAYERS["jackal"]["greedy"](view, history, rng)

    monkeypatch.setitem(PLAYERS["jackal"], "slow", slow_greedy)
    contest = Contest("jackal", ("random", "slow", "random"), {}, 0)
    first, slow, last = tally(contest, (play_game(contest, lambda: now[0], number) for number in range(12)))
    assert slow.win_rate > 0.8
    assert (first.p99_seconds, slow.median_seconds, last.p99_seconds) == (0, 2, 0)


def test_a_player_is_shown_its_own_secrets_and_no_others(monkeypatch):
    own = []

    def spy(view, history, rng):
        own.extend(event.seat == view.seat for event in history if isinstance(event, Secret))
        return PLAYERS["roach"]["random"](view, history, rng)

    monkeypatch.setitem(PLAYERS["roach"], "spy", spy)
    play_game(Contest("roach", ("spy",) * 3, {}, 0), count().__next__, 0)
    assert set(own) == {True}


def test_options_reach_the_table(monkeypatch):
    seen = set()

    def spy(view, history, rng):
        seen.add(view.last_die_rolls)
        return PLAYERS["jackal"]["easy"](view, history, rng)

    monkeypatch.setitem(PLAYERS["jackal"], "spy", spy)
    play_game(Contest("jackal", ("spy", "easy"), {"last_die_rolls": 3}, 0), stopped_clock, 0)
    assert seen == {3}


def test_tally_pools_the_games():
    half = Fraction(1, 2)
    outcomes = [Outcome((Fraction(1), Fraction(0)), ([9.0, 1.0], [])), Outcome((half, half), ([2.0], []))]
    first, second = tally(Contest("jackal", ("hard", "easy"), {}, 0), outcomes)
    assert first == ("hard", 0.75, wilson_interval(0.75, 2), 2.0, 9.0)
    assert second == ("easy", 0.25, wilson_interval(0.25, 2), 0.0, 0.0)


@pytest.mark.parametrize(
    ("rate", "games", "interval"), [(0.5, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (1, 10, (0.7225, 1))]
)
def test_wilson_interval(rate, games, interval):
    assert wilson_interval(rate, games) == pytest.approx(interval, abs=1e-4)


def test_percentile_is_by_nearest_rank():
    assert [percentile(range(1, 201), percent) for percent in (50, 99)] == [100, 198]
