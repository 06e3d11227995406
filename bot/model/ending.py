"""Ending a game early. In a rated one, that costs the ender the game unless the others agree."""

from dataclasses import replace

from bot.model.clocks import close, idle_for
from bot.model.errors import Refusal
from bot.model.parts import HOUR, Aside, Caller, CloseReason
from bot.model.table import Table
from bot.model.table_view import TableInfo
from bot.model.turns import check_open, match_of, own_seat
from engine.game import Seat

IDLE_TO_END = HOUR  # after this, anyone may free a channel from a game with no clock


def must_choose(table: TableInfo, user_id: int) -> bool:
    """Whether this person can end the game only by conceding, or by asking the others."""
    is_at_stake = table.venue.has_stakes(is_rated=table.is_rated)
    return table.seat_held_by(user_id) is not None and table.status == "playing" and is_at_stake


def may_concede(table: TableInfo, user_id: int) -> bool:
    """A substitute may not: with no rating at stake, they could spoil the game at no cost."""
    return must_choose(table, user_id) and not table.players[own_seat(table, user_id)].substitute


def may_ask(table: TableInfo, user_id: int) -> bool:
    """Someone who removed a rival may not: that would be a way round the rival's consent."""
    return table.is_rated and user_id not in table.seating.removers


def end(table: Table, caller: Caller, now: float) -> Table:
    check_open(table)
    if must_choose(table, caller.user_id):
        raise Refusal("stale")
    return close(consider_ending(table, caller, now), "ended", caller.as_player())


def close_lobby(table: Table, caller: Caller, now: float) -> Table:
    """End a table with no question asked, which must not catch a game that has just begun."""
    if table.status == "playing":
        raise Refusal("already-started")
    return end(table, caller, now)


def consider_ending(table: Table, caller: Caller, now: float) -> Table:
    """Changes nothing, but refuses someone who has no way to end this game."""
    check_open(table)
    if must_choose(table, caller.user_id):
        return table
    has_a_stake = table.is_rated and table.status == "playing" and table.has_played(caller.user_id)
    idle = table.terms.pace == "none" and not table.is_rated and idle_for(table, now) >= IDLE_TO_END
    if not (table.paused == "abandoned" or idle or (table.is_managed_by(caller) and not has_a_stake)):
        raise Refusal("you-left" if has_a_stake else "host-only")
    return table


def concede(table: Table, user_id: int) -> Table:
    match_of(table)
    seat = own_seat(table, user_id)
    if not may_concede(table, user_id):
        raise Refusal("stale")
    return _close_as_loss(table, seat, "conceded")


def close_idle(table: Table) -> Table:
    """Close a game with no clock. If rated it is a walk-out, or whoever was behind could wait a loss away."""
    seat = table.to_move
    return close(table, "idle") if seat is None or not table.is_rated else _close_as_loss(table, seat, "idle")


def vote_to_end(table: Table, user_id: int, *, asking: bool) -> Table:
    match_of(table)
    own_seat(table, user_id)
    if not table.ending.votes and not (asking and may_ask(table, user_id)):
        raise Refusal("stale")
    if user_id in table.ending.votes:
        raise Refusal("already-agreed")
    return count_votes(with_votes(table, (*table.ending.votes, user_id)))


def play_on(table: Table, user_id: int) -> Table:
    match_of(table)
    seat = own_seat(table, user_id)
    if not table.ending.votes:
        return table
    return with_votes(table, ()).with_player(seat, table.players[seat], Aside("plays-on", seat, table.turn))


def count_votes(table: Table) -> Table:
    """Close the table if all present agree. A request lapses when its maker gives up their seat."""
    votes = table.ending.votes
    if not votes:
        return table
    asker = table.seat_held_by(votes[0])
    if asker is None:
        return with_votes(table, ())
    agreed = all(one.user_id in votes for one in table.players if one.plays_in_person)
    return close(table, "agreed", table.players[asker]) if agreed else table


def with_votes(table: Table, votes: tuple[int, ...]) -> Table:
    return replace(table, ending=replace(table.ending, votes=votes))


def _close_as_loss(table: Table, seat: Seat, reason: CloseReason) -> Table:
    player = replace(table.players[seat], presence="left")
    return close(table.with_player(seat, player), reason, player)
