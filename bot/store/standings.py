"""Each person's record and rating, per server and game."""

import json
import sqlite3
from collections import Counter

from bot.model.parts import RatingChange
from bot.model.ratings import NEWCOMER, Rating
from bot.model.results import results_of
from bot.model.standings import LeaderboardRow, Standing, after_game, earns_win, leaderboard, rating_changes
from bot.model.table import Table
from bot.store import daily, practice, seasons


def standing_of(db: sqlite3.Connection, guild_id: int, game: str, user_id: int) -> Standing:
    found = _select(db, "guild_id = ? AND game = ? AND user_id = ?", guild_id, game, user_id)
    return found[0][1] if found else Standing(user_id)


def in_every_server(db: sqlite3.Connection, game: str, user_id: int) -> dict[int, Standing]:
    return dict(_select(db, "game = ? AND user_id = ?", game, user_id))


def rating_board(db: sqlite3.Connection, guild_id: int, game: str) -> list[LeaderboardRow]:
    return leaderboard(
        one for _, one in _select(db, "guild_id = ? AND game = ? ORDER BY user_id", guild_id, game)
    )


def record(db: sqlite3.Connection, table: Table) -> tuple[RatingChange, ...]:
    """Count a table that has just ended toward whatever its venue says."""
    results, ledgers = results_of(table), table.venue.counts_toward
    if "ladder" in ledgers:
        practice.record(db, table, results)
    if "daily-board" in ledgers:
        daily.record(db, table, results)
    if "standings" not in ledgers:
        return ()
    where = (table.venue.guild_id or 0, table.game_name)
    before = [standing_of(db, *where, result.user_id) for result in results]
    after = after_game(before, results)
    for result, old, new in zip(results, before, after, strict=True):
        if not result.counted:
            continue
        row = (*where, new.user_id, new.name, *new.rating, new.may_claim_walkover, json.dumps(new.counts))
        db.execute("REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
        if earns_win(old, result, results) if result.won else result.rated:
            seasons.record(db, *where, result, table.ending.at or 0)
    return rating_changes(before, after, results)


def save_rating(db: sqlite3.Connection, guild_id: int, game: str, standing: Standing) -> None:
    """Change the rating of someone who has a record, and none of their counts."""
    db.execute(
        "UPDATE standings SET points = ?, contested = ?, may_claim_walkover = ?"
        " WHERE guild_id = ? AND game = ? AND user_id = ?",
        (*standing.rating, standing.may_claim_walkover, guild_id, game, standing.user_id),
    )


def reset_ratings(db: sqlite3.Connection, guild_id: int, user_id: int | None = None) -> int:
    """Give one person, or else the whole server, a newcomer's rating in every game. Counts and titles stay.

    Returns the number of people who have a record there.
    """
    where = "WHERE guild_id = ?1 AND (?2 IS NULL OR user_id = ?2)"
    reset = f"UPDATE standings SET points = {NEWCOMER}, contested = 0, may_claim_walkover = 0 {where}"
    db.execute(reset, (guild_id, user_id))
    people = f"SELECT count(DISTINCT user_id) FROM standings {where}"
    return int(db.execute(people, (guild_id, user_id)).fetchone()[0])


def rename(db: sqlite3.Connection, guild_id: int, user_id: int, name: str) -> None:
    for kept in ("standings", "months", "night_champions"):
        query = f"UPDATE {kept} SET name = ?3 WHERE user_id = ?2 AND +guild_id = ?1 AND name != ?3"
        db.execute(query, (guild_id, user_id, name))


def _select(db: sqlite3.Connection, condition: str, *values: str | int) -> list[tuple[int, Standing]]:
    """Each with its server."""
    query = (
        "SELECT guild_id, user_id, name, points, contested, may_claim_walkover, counts FROM standings WHERE "
    )
    return [
        (
            guild_id,
            Standing(user_id, name, Rating(points, games), bool(may_claim), Counter(json.loads(counts))),
        )
        for guild_id, user_id, name, points, games, may_claim, counts in db.execute(query + condition, values)
    ]
