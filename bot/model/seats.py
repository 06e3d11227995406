"""Leaving, being removed, coming back and taking over."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from bot.model.clocks import close, start_clock, stop_or_run
from bot.model.ending import count_votes, with_votes
from bot.model.errors import Refusal
from bot.model.lobby import without_seat
from bot.model.parts import NOBODY, Aside, Caller, Handover, Player
from bot.model.pings import without_awaiting
from bot.model.table import Table
from bot.model.table_view import TableInfo
from bot.model.turns import check_open, match_of, own_seat
from engine.game import Seat


def leave(table: Table, user_id: int, now: float) -> Table:
    check_open(table)
    return _vacate(table, own_seat(table, user_id), "left", now)


def leave_lobby(table: Table, caller: Caller, now: float) -> Table:
    """Leave, or decline a rematch. It costs nothing, so it must not act on a game that has just begun."""
    if table.status == "playing":
        raise Refusal("leave-by-command")
    if caller.user_id in table.gathering.awaited:
        return without_awaiting(table, caller.user_id)
    return leave(table, caller.user_id, now)


def remove(table: Table, caller: Caller, user_id: int, now: float) -> Table:
    check_open(table)
    if user_id == caller.user_id:
        return leave(table, caller.user_id, now)
    if not table.is_managed_by(caller):
        raise Refusal("night-organiser-only" if table.venue.night_id else "host-only")
    seat, seating = table.seat_of(user_id), table.seating
    if seat is None or table.bars(user_id):
        raise Refusal("they-are-not-seated")
    is_rival = table.status == "playing" and table.has_played(caller.user_id)
    removers = (*seating.removers, caller.user_id) if is_rival else seating.removers
    table = replace(table, seating=replace(seating, barred=(*seating.barred, user_id), removers=removers))
    # A request to end falls, so that it cannot pass by the removal of whoever is against it.
    # Someone who had already walked out is not spared the loss.
    return _vacate(with_votes(table, ()), seat, "left" if table.players[seat].abandoned else "removed", now)


def free_seats(table: TableInfo) -> list[Seat]:
    """Those that someone could take."""
    return [
        seat
        for seat, player in enumerate(table.players)
        if player.abandoned
        and not (table.seating.sealed and (player.user_id is None or table.bars(player.user_id)))
    ]


def take_seat(table: Table, caller: Caller, seat: Seat | None, now: float) -> Table:
    """Take one's own seat back, or an abandoned one over. With no `seat`, whichever is open to the caller."""
    match_of(table)
    past = next(((at, one) for at, one in table.everyone if one.user_id == caller.user_id), None)
    if seat is None:
        seat = past[0] if past else next(iter(free_seats(table)), 0)
    if seat not in range(len(table.players)):
        raise Refusal("stale")
    holder, seating = table.players[seat], table.seating
    if table.bars(caller.user_id):
        raise Refusal("you-were-removed")
    if past and past[0] != seat:
        raise Refusal("one-seat-each")
    if not holder.abandoned:
        raise Refusal("already-seated" if holder.user_id == caller.user_id else "seat-taken")
    if seating.sealed and not past:
        raise Refusal("seat-sealed")
    player = (
        replace(past[1], presence="here", missed=0) if past else replace(caller.as_player(), substitute=True)
    )
    if holder.user_id != caller.user_id:
        replaced = (
            *[entry for entry in seating.replaced if entry[1].user_id != caller.user_id],
            (seat, holder),
        )
        handovers = (*seating.handovers, Handover(table.turn, seat, holder.user_id))
        table = replace(table, seating=replace(seating, replaced=replaced, handovers=handovers))
    aside = Aside("back" if past else "took-over", seat, table.turn)
    table = stop_or_run(_with_host(table.with_player(seat, player, aside)), now)
    if seat != table.to_move:
        return table
    # Only a newcomer gets a fresh clock, so leaving and coming back buys no time, and no second ping.
    unpinged = replace(table, timing=replace(table.timing, pinged_turn=None))
    return unpinged if past else start_clock(table, now, announce=False)


def rename(table: Table, user_id: int, name: str, avatar: str | None) -> Table:
    if not any(
        one.user_id == user_id and (one.name, one.avatar) != (name, avatar) for _, one in table.everyone
    ):
        return table
    return _with_person(table, user_id, lambda player: replace(player, name=name, avatar=avatar))


def forget(table: Table, user_id: int, now: float) -> Table:
    """Remove every trace of this person, whose seat is given up."""
    saw_a_hand = table.status == "playing" and table.has_played(user_id)
    if table.is_open and (saw_a_hand or table.bars(user_id)):
        marks = (*table.seating.barred_marks, table.mark_of(user_id))
        table = replace(table, seating=replace(table.seating, barred_marks=marks))
    if not table.venue.holds_empty_seats:
        table = close(table, "abandoned")
    seat = table.seat_of(user_id)
    if seat is not None and table.is_open:
        table = _vacate(table, seat, "removed", now)

    def anonymous(player: Player) -> Player:
        # A finished game keeps its verdict, which depends on who stayed.
        return NOBODY if table.is_open else replace(NOBODY, presence=player.presence, wins=player.wins)

    def without(user_ids: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(other for other in user_ids if other != user_id)

    def unless_them(other: int | None) -> int | None:
        return None if other == user_id else other

    table = _with_person(table, user_id, anonymous)
    seating, gathering, series, ending = table.seating, table.gathering, table.series, table.ending
    return replace(
        table,
        seating=replace(
            seating,
            host_id=unless_them(seating.host_id),
            handovers=tuple(one._replace(user_id=unless_them(one.user_id)) for one in seating.handovers),
            barred=without(seating.barred),
            removers=without(seating.removers),
        ),
        gathering=replace(
            gathering,
            pings=tuple(
                one._replace(users=without(one.users), by=unless_them(one.by)) for one in gathering.pings
            ),
            awaited=without(gathering.awaited),
            next_in_line=without(gathering.next_in_line),
        ),
        guessing=replace(
            table.guessing, readers=tuple(one for one in table.guessing.readers if one.user_id != user_id)
        ),
        series=replace(series, carried_wins=tuple(one for one in series.carried_wins if one[0] != user_id)),
        ending=replace(
            ending,
            votes=without(ending.votes),
            rating_changes=tuple(one for one in ending.rating_changes if one.user_id != user_id),
        ),
    )


def _with_person(table: Table, user_id: int, edit: Callable[[Player], Player]) -> Table:
    def edited(player: Player) -> Player:
        return edit(player) if player.user_id == user_id else player

    replaced = tuple((seat, edited(player)) for seat, player in table.seating.replaced)
    return replace(
        table,
        seating=replace(table.seating, players=tuple(map(edited, table.players)), replaced=replaced),
        ending=replace(table.ending, by=table.ending.by and edited(table.ending.by)),
    )


def _vacate(table: Table, seat: Seat, presence: Literal["left", "removed"], now: float) -> Table:
    if table.status == "lobby":
        table = _with_host(without_seat(table, seat))
        return close(table, "empty") if table.host_id is None else start_clock(table, now)
    player = replace(table.players[seat], presence=presence)
    table = table.with_player(seat, player, Aside(presence, seat, table.turn))
    return count_votes(stop_or_run(_with_host(table), now))


def _with_host(table: Table) -> Table:
    """Pass the host's role on if the host has given up their seat."""
    holders = sorted((p for p in table.players if p.holds_seat), key=lambda p: not p.plays_in_person)
    if any(player.user_id == table.host_id for player in holders):
        return table
    return replace(table, seating=replace(table.seating, host_id=holders[0].user_id if holders else None))
