"""Gathering players and agreeing on the terms."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.errors import Refusal
from bot.model.table import Caller, Pace, Player, Table
from bot.model.turns import LOBBY_LIFE, start_clock
from engine.dice import RandomDice
from engine.errors import BadRecord
from engine.game import OptionValue, Seat, replaced
from engine.match import Match
from engine.players import LEVELS, STAND_IN

HOST_PATIENCE = 120  # after this many idle seconds, anyone seated may start


def may_manage(table: Table, caller: Caller) -> bool:
    return caller.moderator or caller.user_id == table.host_id


def computer_seats(table: Table) -> list[Seat]:
    return [seat for seat, player in enumerate(table.players) if player.level]


def join(table: Table, caller: Caller, now: float) -> Table:
    _check_gathering(table)
    if table.seat_of(caller.user_id) is not None:
        raise Refusal("already-seated")
    if caller.user_id in table.barred:
        raise Refusal("you-were-removed")
    wins = dict(table.carried_wins).get(caller.user_id, 0)
    return _seat(table, replace(caller.as_player(), wins=wins), now)


def add_computer(table: Table, caller: Caller, seen: int, names: Sequence[str], now: float) -> Table:
    """`seen` is how many computers the pressed lobby showed, so that a double click adds one."""
    _check_computers(table, caller, seen)
    taken = {player.name for player in table.players}
    return _seat(table, Player(next(name for name in names if name not in taken), level=STAND_IN), now)


def remove_computer(table: Table, caller: Caller, seen: int, now: float) -> Table:
    _check_computers(table, caller, seen)
    if not seen:
        raise Refusal("no-computer")
    last = computer_seats(table)[-1]
    return start_clock(replace(table, players=table.players[:last] + table.players[last + 1 :]), now)


def set_level(table: Table, caller: Caller, number: int, level: str, now: float) -> Table:
    """`number` counts computers alone, so it stays true when people come and go."""
    _check_host(table, caller)
    seats = computer_seats(table)
    if number not in range(len(seats)) or level not in LEVELS:
        raise Refusal("stale")
    player = replace(table.players[seats[number]], level=level)
    return start_clock(replace(table, players=replaced(table.players, seats[number], player)), now)


def set_terms(
    table: Table, caller: Caller, options: dict[str, OptionValue], pace: Pace, aids: bool, now: float
) -> Table:
    _check_host(table, caller)
    table = replace(table, options=options, pace=pace, aids=aids)
    _check_options(table)
    return start_clock(table, now)


def start(table: Table, caller: Caller, luck: Random, now: float) -> Table:
    _check_gathering(table)
    if not may_manage(table, caller):
        assert table.deadline is not None
        idle = now - (table.deadline - LOBBY_LIFE[table.pace])
        if table.seat_of(caller.user_id) is None or idle < HOST_PATIENCE:
            raise Refusal("host-starts")
    if len(table.players) not in table.game.player_counts:
        raise Refusal("too-few-players")
    _check_options(table)
    setup = table.game.shuffle(len(table.players), table.options, luck)
    match = Match.begin(table.game, setup, RandomDice(luck))
    begun = replace(table, status="playing", match=match, seed=luck.getrandbits(63), carried_wins=())
    return start_clock(begun, now)


def rematch(finished: Table, fresh: Table) -> Table:
    """`fresh`, a lobby with one person in it, on the terms and with the running score of `finished`."""
    winners = finished.match.winners if finished.match else ()
    players = [
        replace(player, wins=player.wins + (seat in winners and not player.abandoned))
        for seat, player in enumerate(finished.players)
    ]
    wins = {player.user_id: player.wins for player in players if player.user_id is not None}
    host = replace(fresh.players[0], wins=wins.get(fresh.host_id or 0, 0))
    return replace(
        fresh,
        players=(host, *[player for player in players if player.level]),
        options=finished.options,
        pace=finished.pace,
        aids=finished.aids,
        rematch_of=finished.id,
        game_number=finished.game_number + bool(winners),
        carried_wins=tuple(wins.items()),
    )


def _seat(table: Table, player: Player, now: float) -> Table:
    if len(table.players) >= table.game.player_counts[-1]:
        raise Refusal("table-full")
    table = replace(table, players=(*table.players, player))
    _check_options(table)
    return start_clock(table, now)


def _check_options(table: Table) -> None:
    try:
        table.game.full_options(table.options, len(table.players))
    except BadRecord as fault:
        raise Refusal(f"terms-{fault.code}") from None


def _check_gathering(table: Table) -> None:
    if table.status != "lobby":
        raise Refusal("already-started" if table.is_open else "table-finished")


def _check_host(table: Table, caller: Caller) -> None:
    _check_gathering(table)
    if not may_manage(table, caller):
        raise Refusal("host-only")


def _check_computers(table: Table, caller: Caller, seen: int) -> None:
    _check_host(table, caller)
    if seen != len(computer_seats(table)):
        raise Refusal("stale")
