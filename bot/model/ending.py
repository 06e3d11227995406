"""Ending a game early. In a rated one, that costs the ender the game unless the others agree."""

from dataclasses import replace

from bot.errors import Refusal
from bot.model.clocks import close, idle_for
from bot.model.table import HOUR, Caller, Table
from bot.model.turns import check_open, match_of, own_seat
from engine.game import replaced

IDLE_TO_END = HOUR  # after this, anyone may free a channel from a game with no clock


def must_choose(table: Table, user_id: int) -> bool:
    """Whether this person's /end is a choice between conceding and asking the others."""
    seated = any(player.user_id == user_id and player.holds_seat for player in table.players)
    return seated and table.status == "playing" and table.is_rated


def may_concede(table: Table, user_id: int) -> bool:
    """A substitute has no rating at stake, so could spoil the game at no cost."""
    return not table.players[own_seat(table, user_id)].substitute


def may_ask(table: Table, user_id: int) -> bool:
    """Removing a rival must not be a way round their consent."""
    return user_id not in table.removers


def end(table: Table, caller: Caller, now: float) -> Table:
    check_open(table)
    if must_choose(table, caller.user_id):
        raise Refusal("stale")
    has_a_stake = table.is_rated and table.status == "playing" and _has_played(table, caller.user_id)
    idle = table.pace == "none" and not table.is_rated and idle_for(table, now) >= IDLE_TO_END
    if not (table.paused == "abandoned" or idle or (caller.manages(table) and not has_a_stake)):
        raise Refusal("you-left" if has_a_stake else "host-only")
    return close(table, "ended", caller.as_player())


def concede(table: Table, user_id: int) -> Table:
    match_of(table)
    seat = own_seat(table, user_id)
    if not may_concede(table, user_id):
        raise Refusal("stale")
    player = replace(table.players[seat], presence="left")
    return close(replace(table, players=replaced(table.players, seat, player)), "conceded", player)


def close_idle(table: Table) -> Table:
    """With no clock. In a rated game it is a walk-out, or whoever was behind could wait their loss away."""
    seat = table.to_move
    if seat is None or not table.is_rated:
        return close(table, "idle")
    player = replace(table.players[seat], presence="left")
    return close(replace(table, players=replaced(table.players, seat, player)), "idle", player)


def vote_to_end(table: Table, user_id: int, *, asking: bool) -> Table:
    match_of(table)
    own_seat(table, user_id)
    if not table.end_votes and not (asking and may_ask(table, user_id)):
        raise Refusal("stale")
    if user_id in table.end_votes:
        raise Refusal("already-agreed")
    return count_votes(replace(table, end_votes=(*table.end_votes, user_id)))


def play_on(table: Table, user_id: int) -> Table:
    match_of(table)
    own_seat(table, user_id)
    return replace(table, end_votes=()) if table.end_votes else table


def count_votes(table: Table) -> Table:
    """A request lapses when its maker gives up their seat."""
    if not table.end_votes:
        return table
    asker = next((one for one in table.players if one.user_id == table.end_votes[0] and one.holds_seat), None)
    if asker is None:
        return replace(table, end_votes=())
    agreed = all(one.user_id in table.end_votes for one in table.players if one.plays_in_person)
    return close(table, "agreed", asker) if agreed else table


def _has_played(table: Table, user_id: int) -> bool:
    return any(player.user_id == user_id for _, player in table.everyone)
