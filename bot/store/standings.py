"""Each person's record and rating, per server and game."""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from openskill.models import PlackettLuce

from bot.model.results import Result

_MODEL = PlackettLuce()


@dataclass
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


def standing_of(db: sqlite3.Connection, guild_id: int, game: str, user_id: int) -> Standing:
    found = _select(db, "user_id = ?", guild_id, game, user_id)
    return found[0] if found else Standing(user_id)


def leaders(db: sqlite3.Connection, guild_id: int, game: str, limit: int) -> list[Standing]:
    rated = "json_extract(counts, '$.rated_games') > 0 ORDER BY mu - 3 * sigma DESC, user_id LIMIT ?"
    return _select(db, rated, guild_id, game, limit)


def record(db: sqlite3.Connection, guild_id: int, game: str, results: Sequence[Result]) -> None:
    standings = {result.user_id: standing_of(db, guild_id, game, result.user_id) for result in results}
    rated = [result for result in results if result.rated]
    if len(rated) > 1:
        teams = [[_MODEL.rating(standings[one.user_id].mu, standings[one.user_id].sigma)] for one in rated]
        for result, (rating,) in zip(
            rated, _MODEL.rate(teams, ranks=[-one.score for one in rated]), strict=True
        ):
            standings[result.user_id].mu, standings[result.user_id].sigma = rating.mu, rating.sigma
    for result in results:
        if not result.counted:
            continue
        standing, kind = standings[result.user_id], "rated" if result.rated else "casual"
        standing.counts.update({f"{kind}_games": 1, f"{kind}_wins": int(result.won), **result.habits})
        db.execute(
            "REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                guild_id,
                game,
                result.user_id,
                result.name,
                standing.mu,
                standing.sigma,
                json.dumps(standing.counts),
            ),
        )


def _select(db: sqlite3.Connection, condition: str, *values: str | int) -> list[Standing]:
    query = "SELECT user_id, name, mu, sigma, counts FROM standings WHERE guild_id = ? AND game = ? AND "
    rows = db.execute(query + condition, values)
    return [
        Standing(user_id, name, mu, sigma, Counter(json.loads(counts)))
        for user_id, name, mu, sigma, counts in rows
    ]
