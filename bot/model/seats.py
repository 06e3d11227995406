"""Leaving, being removed, coming back and taking over."""

from collections.abc import Callable
from dataclasses import replace

from bot.errors import Refusal
from bot.model.clocks import close, start_clock, stop_or_run
from bot.model.ending import count_votes
from bot.model.table import NOBODY, Caller, Handover, Player, Presence, Table
from bot.model.turns import check_open, match_of, own_seat
from engine.game import Seat, replaced


def leave(table: Table, user_id: int, now: float) -> Table:
    check_open(table)
    return _vacate(table, own_seat(table, user_id), "left", now)


def remove(table: Table, caller: Caller, user_id: int, now: float) -> Table:
    check_open(table)
    if user_id == caller.user_id:
        return leave(table, user_id, now)
    if not caller.manages(table):
        raise Refusal("host-only")
    seat = table.seat_of(user_id)
    if seat is None or table.bars(user_id):
        raise Refusal("they-are-not-seated")
    is_rival = table.status == "playing" and any(one.user_id == caller.user_id for _, one in table.everyone)
    removers = (*table.removers, caller.user_id) if is_rival else table.removers
    # A request to end falls, so that it cannot pass by the removal of whoever is against it.
    table = replace(table, barred=(*table.barred, user_id), removers=removers, end_votes=())
    # Someone who had already walked out is not spared the loss.
    return _vacate(table, seat, "left" if table.players[seat].abandoned else "removed", now)


def free_seats(table: Table) -> list[Seat]:
    """Those that someone could take."""
    return [
        seat
        for seat, player in enumerate(table.players)
        if player.abandoned and not (table.sealed and (player.user_id is None or table.bars(player.user_id)))
    ]


def take_seat(table: Table, caller: Caller, seat: Seat | None, now: float) -> Table:
    """Take one's own seat back, or an abandoned one over. With no `seat`, whichever is open to the caller."""
    match_of(table)
    past = next(((at, one) for at, one in table.everyone if one.user_id == caller.user_id), None)
    if seat is None:
        seat = past[0] if past else next(iter(free_seats(table)), 0)
    if seat not in range(len(table.players)):
        raise Refusal("stale")
    holder = table.players[seat]
    if table.bars(caller.user_id):
        raise Refusal("you-were-removed")
    if past and past[0] != seat:
        raise Refusal("one-seat-each")
    if not holder.abandoned:
        raise Refusal("already-seated" if holder.user_id == caller.user_id else "seat-taken")
    if table.sealed and not past:
        raise Refusal("seat-sealed")
    player = (
        replace(past[1], presence="here", missed=0) if past else replace(caller.as_player(), substitute=True)
    )
    if holder.user_id != caller.user_id:
        others = tuple(entry for entry in table.replaced if entry[1].user_id != caller.user_id)
        handovers = (*table.handovers, Handover(table.turn, seat, holder.user_id))
        table = replace(table, replaced=(*others, (seat, holder)), handovers=handovers)
    table = stop_or_run(_with_host(replace(table, players=replaced(table.players, seat, player))), now)
    # Only a newcomer gets a fresh clock, so leaving and coming back buys no time.
    return start_clock(table, now, announce=False) if seat == table.to_move and not past else table


def rename(table: Table, user_id: int, name: str) -> Table:
    if not any(player.user_id == user_id and player.name != name for _, player in table.everyone):
        return table
    return _with_person(table, user_id, lambda player: replace(player, name=name))


def forget(table: Table, user_id: int, now: float) -> Table:
    """The table with no trace of this person, whose seat is given up."""
    saw_a_hand = table.status == "playing" and any(one.user_id == user_id for _, one in table.everyone)
    if table.is_open and (saw_a_hand or table.bars(user_id)):
        table = replace(table, barred_marks=(*table.barred_marks, table.mark_of(user_id)))
    if table.is_private:
        table = close(table, "abandoned")
    seat = table.seat_of(user_id)
    if seat is not None and table.is_open:
        table = _vacate(table, seat, "removed", now)

    def anonymous(player: Player) -> Player:
        # A finished game keeps its verdict, which depends on who stayed.
        return NOBODY if table.is_open else replace(NOBODY, presence=player.presence, wins=player.wins)

    def without(user_ids: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(other for other in user_ids if other != user_id)

    return replace(
        _with_person(table, user_id, anonymous),
        handovers=tuple(
            one._replace(user_id=None) if one.user_id == user_id else one for one in table.handovers
        ),
        carried_wins=tuple(entry for entry in table.carried_wins if entry[0] != user_id),
        rating_changes=tuple(one for one in table.rating_changes if one.user_id != user_id),
        calls=tuple(
            call._replace(users=without(call.users), by=None if call.by == user_id else call.by)
            for call in table.calls
        ),
        awaited=without(table.awaited),
        next_in_line=without(table.next_in_line),
        barred=without(table.barred),
        removers=without(table.removers),
        end_votes=without(table.end_votes),
        host_id=None if table.host_id == user_id else table.host_id,
    )


def _with_person(table: Table, user_id: int, edit: Callable[[Player], Player]) -> Table:
    def edited(player: Player) -> Player:
        return edit(player) if player.user_id == user_id else player

    return replace(
        table,
        players=tuple(map(edited, table.players)),
        replaced=tuple((seat, edited(player)) for seat, player in table.replaced),
        ended_by=table.ended_by and edited(table.ended_by),
    )


def _vacate(table: Table, seat: Seat, presence: Presence, now: float) -> Table:
    if table.status == "lobby":
        table = _with_host(replace(table, players=table.players[:seat] + table.players[seat + 1 :]))
        return close(table, "empty") if table.host_id is None else start_clock(table, now)
    players = replaced(table.players, seat, replace(table.players[seat], presence=presence))
    return count_votes(stop_or_run(_with_host(replace(table, players=players)), now))


def _with_host(table: Table) -> Table:
    """The host's role passes on when the host has given up their seat."""
    holders = sorted((p for p in table.players if p.holds_seat), key=lambda p: not p.plays_in_person)
    if any(player.user_id == table.host_id for player in holders):
        return table
    return replace(table, host_id=holders[0].user_id if holders else None)
