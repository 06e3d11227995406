"""Leaving, being removed, coming back and taking over."""

from dataclasses import replace

from bot.errors import Refusal
from bot.model.lobby import may_manage
from bot.model.table import Caller, Player, Presence, Table
from bot.model.turns import close, match_of, own_seat, start_clock
from engine.game import Seat, replaced


def leave(table: Table, user_id: int, now: float) -> Table:
    _check_open(table)
    return _vacate(table, own_seat(table, user_id), "left", now)


def remove(table: Table, caller: Caller, user_id: int, now: float) -> Table:
    _check_open(table)
    if not may_manage(table, caller):
        raise Refusal("host-only")
    seat = table.seat_of(user_id)
    if seat is None or table.players[seat].presence == "removed":
        raise Refusal("they-are-not-seated")
    if table.status == "lobby":  # where a seat leaves no trace
        table = replace(table, barred=(*table.barred, user_id))
    return _vacate(table, seat, "removed", now)


def end(table: Table, caller: Caller) -> Table:
    _check_open(table)
    if not may_manage(table, caller) and table.paused != "abandoned":
        raise Refusal("host-only")
    return close(table, "ended")


def take_seat(table: Table, caller: Caller, seat: Seat, now: float) -> Table:
    """Take one's own seat back, or an abandoned one over."""
    match_of(table)
    if seat not in range(len(table.players)):
        raise Refusal("stale")
    holder = table.players[seat]
    past = [
        (at, one) for at, one in (*enumerate(table.players), *table.replaced) if one.user_id == caller.user_id
    ]
    if caller.user_id in table.barred or any(one.presence == "removed" for _, one in past):
        raise Refusal("you-were-removed")
    if any(at != seat for at, _ in past):
        raise Refusal("one-seat-each")
    if not holder.abandoned:
        raise Refusal("already-seated" if holder.user_id == caller.user_id else "seat-taken")
    if past:
        player = replace(past[0][1], presence="here", missed=0)
    elif table.sealed:
        raise Refusal("seat-sealed")
    else:
        player = replace(caller.as_player(), substitute=True)
    if holder.user_id != caller.user_id:
        others = tuple(entry for entry in table.replaced if entry[1].user_id != caller.user_id)
        table = replace(table, replaced=(*others, (seat, holder)))
        player = replace(player, since=table.turn)
    table = _with_host(replace(table, players=replaced(table.players, seat, player)))
    return start_clock(table, now, announce=seat != table.to_move) if _affects_clock(table, seat) else table


def forget(table: Table, user_id: int, now: float) -> Table:
    """The table with no trace of this person, whose seat is given up."""
    seat = table.seat_of(user_id)
    if seat is not None and table.is_open:
        table = _vacate(table, seat, "removed", now)
    saw_a_hand = table.status == "playing"
    nobody = Player("", presence="removed")
    return replace(
        table,
        players=tuple(nobody if player.user_id == user_id else player for player in table.players),
        replaced=tuple(entry for entry in table.replaced if entry[1].user_id != user_id),
        carried_wins=tuple(entry for entry in table.carried_wins if entry[0] != user_id),
        barred=tuple(other for other in table.barred if other != user_id),
        host_id=None if table.host_id == user_id else table.host_id,
        sealed=table.sealed or saw_a_hand,
    )


def _vacate(table: Table, seat: Seat, presence: Presence, now: float) -> Table:
    if table.status == "lobby":
        table = _with_host(replace(table, players=table.players[:seat] + table.players[seat + 1 :]))
        return close(table, "empty") if table.host_id is None else start_clock(table, now)
    players = replaced(table.players, seat, replace(table.players[seat], presence=presence))
    table = _with_host(replace(table, players=players))
    return start_clock(table, now) if _affects_clock(table, seat) else table


def _affects_clock(table: Table, seat: Seat) -> bool:
    deserted = not any(player.plays_in_person for player in table.players)
    return seat == table.to_move or deserted or table.paused is not None


def _with_host(table: Table) -> Table:
    """The host's role passes on when the host has given up their seat."""
    holders = sorted((p for p in table.players if p.holds_seat), key=lambda p: not p.plays_in_person)
    if any(player.user_id == table.host_id for player in holders):
        return table
    return replace(table, host_id=holders[0].user_id if holders else None)


def _check_open(table: Table) -> None:
    if not table.is_open:
        raise Refusal("table-finished")
