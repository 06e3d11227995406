"""Practice games, and the ladder of levels that they lead up."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from bot.model import lobby
from bot.model.parts import Caller, ServerSettings
from bot.model.results import winners_of
from bot.model.table import Table
from bot.model.table_view import TableInfo
from bot.model.venues import Practice
from engine.players import LEVELS

OWN_SEAT = 0


def private_table(table_id: int, game: str, caller: Caller, *, pictures: bool) -> Table:
    table = lobby.new_table(
        table_id, game, Practice(), caller, ServerSettings(pace="none", pictures=pictures)
    )
    return replace(table, terms=replace(table.terms, pace_chosen=True))


def with_hint(table: Table) -> Table:
    return table if table.venue.hinted else replace(table, venue=table.venue.with_hint())


def level_of(table: TableInfo) -> str | None:
    """Of its strongest computer."""
    return max((player.level for player in table.players if player.level), key=LEVELS.index, default=None)


def level_above(table: TableInfo) -> str | None:
    """The level that winning this game with no hint leads to."""
    return dict(pairwise(LEVELS)).get(level_of(table) or "")


def next_level(table: TableInfo) -> str | None:
    """The level that this game has earned."""
    return level_above(table) if OWN_SEAT in winners_of(table) and not table.venue.hinted else None


def level_to_play_again(table: TableInfo, *, going_up: bool) -> str | None:
    """None, for the player's own step of the ladder, after a game whose level they did not choose."""
    if not isinstance(table.venue, Practice):
        return None
    return (going_up and next_level(table)) or level_of(table)


def first_unbeaten_level(ladder: Counter[str]) -> str:
    beaten = [number for number, level in enumerate(LEVELS) if ladder[f"unaided_wins_{level}"]]
    return LEVELS[min(max(beaten, default=-1) + 1, len(LEVELS) - 1)]
