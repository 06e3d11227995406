"""Each person's record and rating in one server and game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from openskill.models import ThurstoneMostellerFull

from bot.model.results import Result

# Plackett-Luce, the usual choice, can rank a better score below a worse one when there are ties.
_MODEL = ThurstoneMostellerFull()


@dataclass(frozen=True)
class Standing:
    user_id: int
    name: str = ""
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    counts: Counter[str] = field(default_factory=Counter)

    @property
    def rating(self) -> int:
        """openskill's cautious estimate, scaled so that a newcomer has 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


class Place(NamedTuple):
    """One line of a leaderboard. Equals share a rank."""

    rank: int
    user_id: int
    name: str
    games: int
    wins: int
    rating: int | None = None


class Champion(NamedTuple):
    when: str
    name: str


def after_game(standings: Sequence[Standing], results: Sequence[Result]) -> list[Standing]:
    """Both lists hold the same people in the same order."""
    pairs = list(zip(standings, results, strict=True))
    rated = [(standing, result) for standing, result in pairs if result.rated]
    estimates = {}
    if len(rated) > 1:
        teams = [[_MODEL.rating(standing.mu, standing.sigma)] for standing, _ in rated]
        outcome = _MODEL.rate(teams, ranks=[-result.score for _, result in rated])
        estimates = {result.user_id: new for (_, result), (new,) in zip(rated, outcome, strict=True)}

    def updated(before: Standing, result: Result) -> Standing:
        if not result.counted:
            return before
        after = before
        if estimate := estimates.get(result.user_id):
            after = replace(before, mu=estimate.mu, sigma=estimate.sigma)
        # Any game makes the estimate surer, which alone would lift a loser.
        if after.rating < before.rating if result.won else after.rating > before.rating:
            after = before
        kind = "rated" if result.rated else "casual"
        counts = before.counts.copy()
        counts.update({f"{kind}_games": 1, f"{kind}_wins": int(result.won), **result.habits})
        return replace(after, name=result.name, counts=counts)

    return [updated(standing, result) for standing, result in pairs]
