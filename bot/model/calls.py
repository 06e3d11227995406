"""Calling people to a lobby, and holding a rematch for them."""

from collections.abc import Iterable
from dataclasses import replace

from bot.errors import Refusal
from bot.model.table import MINUTE, Call, Pace, Table
from bot.model.turns import match_of

MOST_CALLS = 20  # messages for one lobby
MOST_IN_LINE = 20
WAIT_FOR_REMATCH: dict[Pace, float] = {"live": 90, "none": 90, "slow": 10 * MINUTE}


def not_yet_called(table: Table, ids: Iterable[int]) -> list[int]:
    """Of these users or roles, those whom a ping from this lobby would tell something new."""
    called = {one for call in table.calls for one in (*call.users, *call.roles)}
    return [
        one
        for one in dict.fromkeys(ids)
        if one not in called and table.seat_of(one) is None and not table.bars(one)
    ]


def add_call(table: Table, call: Call) -> Table:
    call = call._replace(
        users=tuple(not_yet_called(table, call.users)), roles=tuple(not_yet_called(table, call.roles))
    )
    if table.status != "lobby" or not (call.users or call.roles) or len(table.calls) >= MOST_CALLS:
        return table
    return replace(table, calls=(*table.calls, call))


def await_players(table: Table, user_ids: Iterable[int], now: float) -> Table:
    table = add_call(table, Call("rematch", tuple(user_ids), by=table.host_id))
    awaited = tuple(user_id for call in table.calls if call.reason == "rematch" for user_id in call.users)
    return replace(table, awaited=awaited, awaited_until=now + WAIT_FOR_REMATCH[table.pace])


def without_awaiting(table: Table, user_id: int) -> Table:
    """They have joined, or said that they are not coming."""
    return replace(table, awaited=tuple(other for other in table.awaited if other != user_id))


def toggle_next_in_line(table: Table, user_id: int) -> Table:
    match_of(table)
    if any(player.user_id == user_id and player.holds_seat for player in table.players):
        raise Refusal("already-seated")
    if user_id in table.next_in_line:
        return replace(table, next_in_line=tuple(other for other in table.next_in_line if other != user_id))
    if len(table.next_in_line) >= MOST_IN_LINE:
        raise Refusal("line-is-full")
    return replace(table, next_in_line=(*table.next_in_line, user_id))
