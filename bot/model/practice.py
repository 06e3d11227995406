"""Private tables: practice, and the daily challenge."""

import hmac
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from bot.errors import Refusal
from bot.model import lobby
from bot.model.results import winners_of
from bot.model.table import Caller, Daily, ServerSettings, Table
from engine.players import LEVELS

OWN_SEAT = 0


class DailyPlace(NamedTuple):
    rank: int
    user_id: int
    name: str
    won: bool
    streak: int


def private_table(table_id: int, game: str, caller: Caller, *, pictures: bool) -> Table:
    """Its channel is a number that no real one has."""
    table = Table(
        table_id, 0, -table_id, game, caller.user_id, (caller.as_player(),), language=caller.language
    )
    table = lobby.with_defaults(table, ServerSettings(pictures=pictures))
    return replace(table, is_private=True, pace="none", pace_chosen=True)


def as_daily(table: Table, daily: Daily, secret: bytes) -> Table:
    """The same luck and the same computer for everyone. One day's key tells nothing about the next."""

    def derived(purpose: str) -> str:
        return hmac.digest(secret, f"{purpose}/{table.game_name}/{daily.day}".encode(), "sha256").hex()

    return replace(
        table, daily=daily, aids=False, luck_key=derived("luck")[:32], seed=int(derived("seed")[:15], 16)
    )


def with_hint(table: Table) -> Table:
    if not table.is_private or table.daily:
        raise Refusal("no-hints-here")
    return table if table.hinted else replace(table, hinted=True)


def level_of(table: Table) -> str | None:
    """Of its strongest computer."""
    return max((player.level for player in table.players if player.level), key=LEVELS.index, default=None)


def next_level(table: Table) -> str | None:
    """The level that this game has earned, by a win with no hint."""
    level = level_of(table)
    earned = level is not None and OWN_SEAT in winners_of(table) and not table.hinted and not table.daily
    return dict(pairwise(LEVELS)).get(level or "") if earned else None


def first_unbeaten_level(ladder: Counter[str]) -> str:
    beaten = [number for number, level in enumerate(LEVELS) if ladder[f"unaided_wins_{level}"]]
    return LEVELS[min(max(beaten, default=-1) + 1, len(LEVELS) - 1)]
