"""What players are promised about ratings, over every pattern of ties."""

import json
from itertools import permutations, product
from random import Random

import pytest

from bot.model.ratings import Standing, after_game
from bot.model.results import Result
from tests.support.club import said


def patterns(players):
    """Every way to score a game, best first: each player ties with the one before, or is a place lower."""
    for drops in product((0, 1), repeat=players - 1):
        yield [players - sum(drops[:place]) for place in range(players)]


def rated(estimates, scores):
    """Each player's rating before and after."""
    before = [Standing(user_id, "", *estimate) for user_id, estimate in enumerate(estimates)]
    results = [Result(user_id, "", score == max(scores), score) for user_id, score in enumerate(scores)]
    return [(old.rating, new.rating) for old, new in zip(before, after_game(before, results), strict=True)]


def games(players, kinds):
    """Seated in any order, among so many kinds of player, from newcomers to veterans of any strength."""
    rng, newcomer = Random(players), (Standing(0).mu, Standing(0).sigma)
    for scores, number in product(patterns(players), range(40)):
        known = [(rng.uniform(5, 45), rng.uniform(0.8, newcomer[1])) for _ in range(kinds)]
        estimates = rng.choices(known if number else [newcomer], k=players)
        seated = rng.sample(scores, players)
        yield estimates, seated, rated(estimates, seated)


@pytest.mark.parametrize("kinds", [1, 2, 6])
@pytest.mark.parametrize("players", range(2, 7))
def test_only_a_winner_gains_and_equals_are_rated_in_the_order_of_their_scores(players, kinds):
    for estimates, scores, ratings in games(players, kinds):
        for score, (before, after) in zip(scores, ratings, strict=True):
            assert after >= before if score == max(scores) else after <= before, (estimates, scores)
        for one, other in permutations(range(players), 2):
            if estimates[one] == estimates[other] and scores[one] >= scores[other]:
                assert ratings[one][1] >= ratings[other][1], (estimates, scores)


@pytest.mark.parametrize("players", range(2, 7))
def test_among_newcomers_a_winner_gains_and_whoever_is_last_alone_loses(players):
    for scores in list(patterns(players))[1:]:
        ratings = rated([()] * players, scores)
        assert ratings[0][1] > 1000
        assert ratings[-1][1] < 1000 or scores[-1] == scores[-2]


async def test_a_tie_at_the_top_gets_one_rating_and_one_medal(club):
    results = [Result(seat, f"P{seat}", score == 10, score) for seat, score in enumerate([10, 10, 6, 2])]
    leaders = after_game([Standing(seat) for seat in range(4)], results)

    first, second, third, fourth = (one.rating for one in leaders)
    assert first == second > 1000 >= third > fourth
    for one in leaders:
        row = (club.guild.id, one.user_id, one.name, one.mu, one.sigma, json.dumps(one.counts))
        club.sql("INSERT INTO standings VALUES (?, 'jackal', ?, ?, ?, ?, ?)", *row)
    board = said(await club.ann.slash(club.channel, "leaderboard"))
    assert [board.count(medal) for medal in "🥇🥈🥉"] == [2, 0, 1]
