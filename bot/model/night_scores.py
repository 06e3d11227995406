"""A game night's points, standings and awards."""

from collections import Counter
from typing import NamedTuple

from bot.model.night import Entrant, Night, Placing
from bot.model.results import results_of
from bot.model.table import Table

# For beating every rival. It divides evenly among up to five of them, also in halves.
FULL_POINTS = 120


class Total(NamedTuple):
    rank: int
    entrant: Entrant
    points: int
    firsts: int


def placings_at(table: Table) -> tuple[Placing, ...]:
    """The share of rivals beaten, a tie counting half, so that every size of table averages the same.

    Whoever gave up their seat gets nothing. If the game was cut short, those who stayed are level.
    """
    assert table.match is not None
    view, played_out = table.match.view(None), table.status == "over"
    scores = (table.game.fine_scores or table.game.scores)(view)
    starters = [table.holder_at(-1, seat) for seat in range(len(table.players))]
    stayed = [player is table.players[seat] and not player.abandoned for seat, player in enumerate(starters)]
    ranks = [(kept, score * kept * played_out) for kept, score in zip(stayed, scores, strict=True)]
    habits = {result.user_id: dict(result.habits) for result in results_of(table)}

    def points(rank: tuple[bool, int]) -> int:
        halves = 2 * sum(rank > other for other in ranks) + ranks.count(rank) - 1
        return FULL_POINTS * halves // (2 * len(ranks) - 2)

    return tuple(
        Placing(
            player.user_id,
            kept * points(rank),
            kept and played_out and rank == max(ranks),
            kept,
            habits.get(player.user_id, {}),
        )
        for player, kept, rank in zip(starters, stayed, ranks, strict=True)
        if player.user_id is not None
    )


def _placings(night: Night) -> list[Placing]:
    return [
        placing for sittings in night.rounds for sitting in sittings for placing in sitting.placings or ()
    ]


def totals(night: Night) -> list[Total]:
    """By points, and then by first places. Those still level share a rank."""
    scores: dict[int, tuple[int, int]] = {}
    for placing in _placings(night):
        points, firsts = scores.get(placing.user_id, (0, 0))
        scores[placing.user_id] = points + placing.points, firsts + placing.first
    ranked = [
        Total(1 + sum(other > scores[one.user_id] for other in scores.values()), one, *scores[one.user_id])
        for one in night.entrants
        if one.user_id in scores
    ]
    return sorted(ranked, key=lambda total: total.rank)


def champions(night: Night) -> list[Entrant]:
    return [
        total.entrant
        for total in totals(night)
        if total.rank == 1 and total.points and night.status == "over"
    ]


def leaders_in(night: Night, habit: str) -> tuple[list[Entrant], int]:
    counts: Counter[int] = Counter()
    for placing in _placings(night):
        counts[placing.user_id] += placing.habits.get(habit, 0)
    most = max(counts.values(), default=0)
    return [one for one in night.entrants if most and counts[one.user_id] == most], most
