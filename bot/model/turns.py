"""Moves and the clocks around them. Like all table changes, pure functions from table to table."""

from dataclasses import replace
from typing import Any

from bot.errors import Refusal
from bot.model.table import CloseReason, Pause, Table
from engine.dice import Dice
from engine.game import Seat, replaced
from engine.match import Match

MINUTE, HOUR, DAY = 60, 3600, 86400
MOVE_TIME = {"live": 90, "slow": DAY}
PING_AFTER = {"live": 30, "slow": 5 * MINUTE}  # but a slow table pings at once when the turn arrives
LOBBY_LIFE = {"live": 15 * MINUTE, "slow": DAY}
PAUSE_LIFE = {
    ("abandoned", "live"): 30 * MINUTE,
    ("abandoned", "slow"): 3 * DAY,
    ("locked-out", "live"): DAY,
    ("locked-out", "slow"): 7 * DAY,
}
MISSES_TO_HOLD = 2
COMPUTER_GRACE = MINUTE  # a computer move that could not be stored is tried again after this


def match_of(table: Table) -> Match:
    """The match in progress."""
    if table.status == "lobby":
        raise Refusal("not-started")
    if table.status != "playing" or table.match is None:
        raise Refusal("table-finished")
    return table.match


def own_seat(table: Table, user_id: int) -> Seat:
    """The seat whose hand this person may see."""
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal("not-seated")
    if not table.players[seat].holds_seat:
        raise Refusal("you-left" if table.players[seat].presence == "left" else "you-were-removed")
    return seat


def seat_to_move(table: Table, user_id: int, turn: int | None = None) -> Seat:
    """This person's seat, if they may move now. `turn` is the one that their control was made for."""
    match = match_of(table)
    seat = own_seat(table, user_id)
    if turn is not None and turn != table.turn:
        raise Refusal("stale")
    if not table.players[seat].plays_in_person:
        raise Refusal("you-are-away")
    if seat != match.to_move:
        raise Refusal("not-your-turn")
    return seat


def play(table: Table, move: Any, dice: Dice, now: float) -> Table:
    """A move by the seat's own person, or by a computer player or stand-in whose turn it is."""
    player = table.players[move.seat]
    if player.abandoned:
        table = replace(table, stood_in=(*table.stood_in, table.turn))
    elif player.missed:
        table = replace(table, players=replaced(table.players, move.seat, replace(player, missed=0)))
    return _advance(table, move, dice, now)


def time_out(table: Table, move: Any, dice: Dice, now: float) -> Table:
    """The stand-in's move for a person whose time ran out."""
    player = table.players[move.seat]
    missed = player.missed + 1
    player = replace(player, missed=missed, presence="away" if missed >= MISSES_TO_HOLD else "here")
    players = replaced(table.players, move.seat, player)
    return _advance(replace(table, players=players, stood_in=(*table.stood_in, table.turn)), move, dice, now)


def _advance(table: Table, move: Any, dice: Dice, now: float) -> Table:
    in_person = table.turn not in table.stood_in[-1:]
    match = match_of(table).play(move, dice)
    table = replace(table, match=match)
    if match.to_move is None:
        return _stopped(replace(table, status="over"))
    return start_clock(table, now, announce=not (in_person and match.to_move == move.seat))


def start_clock(table: Table, now: float, *, announce: bool = True) -> Table:
    """Give whoever is to move their full time. `announce` is false if they know that it is their turn."""
    if table.status == "lobby":
        return replace(table, deadline=now + LOBBY_LIFE[table.pace])
    if table.to_move is None:
        return table
    if not any(player.plays_in_person for player in table.players):
        return pause(table, "abandoned", now)
    deadline, ping_at, pinged_turn = now + MOVE_TIME[table.pace], None, None
    if not table.players[table.to_move].plays_in_person:
        deadline = now + COMPUTER_GRACE
    elif announce and table.pace == "slow":
        pinged_turn = table.turn
    else:
        ping_at = now + PING_AFTER[table.pace]
    return replace(table, paused=None, deadline=deadline, ping_at=ping_at, pinged_turn=pinged_turn)


def ping(table: Table) -> Table:
    return replace(table, ping_at=None, pinged_turn=table.turn)


def pause(table: Table, reason: Pause, now: float) -> Table:
    if table.paused == reason:
        return table
    return replace(_stopped(table), paused=reason, deadline=now + PAUSE_LIFE[reason, table.pace])


def close(table: Table, reason: CloseReason) -> Table:
    if not table.is_open:
        return table
    return _stopped(replace(table, status="closed", close_reason=reason, carried_wins=()))


def _stopped(table: Table) -> Table:
    return replace(table, deadline=None, ping_at=None, pinged_turn=None, paused=None)
