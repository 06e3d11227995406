"""The daily challenge: one private game a day, the same for everyone."""

import hmac
from dataclasses import replace
from typing import NamedTuple

from bot.model.parts import DAY
from bot.model.table import Luck, Table
from bot.model.table_view import TableInfo
from bot.model.venues import Daily, DailyChallenge


class DailyPlace(NamedTuple):
    rank: int
    user_id: int
    name: str
    won: bool
    streak: int


def as_daily(table: Table, daily: Daily, secret: bytes) -> Table:
    """Give a private table the day's luck and computer. One day's key tells nothing about the next."""

    def derived(purpose: str) -> str:
        return hmac.digest(secret, f"{purpose}/{table.game_name}/{daily.day}".encode(), "sha256").hex()

    luck = Luck(derived("luck")[:32], int(derived("seed")[:15], 16))
    return replace(table, venue=DailyChallenge(daily), terms=replace(table.terms, aids=False), luck=luck)


def has_daily_result(table: TableInfo) -> bool:
    return isinstance(table.venue, DailyChallenge) and not table.is_open


def daily_of(table: TableInfo) -> Daily:
    assert isinstance(table.venue, DailyChallenge)
    return table.venue.daily


def closing_time(table: TableInfo) -> int:
    """The Unix time at which the next challenge begins, and this one's replays become public."""
    return (daily_of(table).day + 1) * DAY


def ended_late(table: TableInfo) -> bool:
    """Its player could by then have seen the deal. The game counts for a streak, but is not ranked."""
    return (table.ending.at or 0) >= closing_time(table)
