"""Gathering players and agreeing on the terms."""

import math
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from bot.errors import Refusal
from bot.model.calls import without_awaiting
from bot.model.clocks import idle_for, start_clock
from bot.model.results import series_wins
from bot.model.table import Caller, Pace, Player, ServerSettings, Table
from bot.model.terms import options_from, with_terms
from engine.errors import BadRecord
from engine.game import Seat, replaced
from engine.luck import dice_for, setup_from
from engine.match import Match
from engine.players import LEVELS, STAND_IN

HOST_PATIENCE = 120  # after this many idle seconds, anyone seated may start


def with_defaults(table: Table, settings: ServerSettings) -> Table:
    """On a server's terms. Every option is spelled out, so that a later default cannot change the game."""
    options = options_from(table.game, ()) | settings.options.get(table.game_name, {})
    table = replace(table, options=options, pace=settings.pace, pace_chosen=False, aids=settings.aids)
    return replace(table, pictures=settings.pictures, defaults=settings)


def pace_at_start(table: Table) -> Pace:
    """One person among computers keeps no one waiting."""
    alone = len(table.players) - len(computer_seats(table)) == 1 < len(table.players)
    return "none" if alone and not table.pace_chosen else table.pace


def most_players(table: Table) -> int:
    """On this table's options."""

    def fits(count: int) -> bool:
        with suppress(BadRecord):
            table.game.full_options(table.options, count)
            return True
        return False

    return max(filter(fits, table.game.player_counts))


def computer_seats(table: Table) -> list[Seat]:
    return [seat for seat, player in enumerate(table.players) if player.level]


def join(table: Table, caller: Caller, now: float) -> Table:
    check_gathering(table)
    if table.seat_of(caller.user_id) is not None:
        raise Refusal("already-seated")
    if table.bars(caller.user_id):
        raise Refusal("you-were-removed")
    wins = dict(table.carried_wins).get(caller.user_id, 0)
    return _seat(without_awaiting(table, caller.user_id), replace(caller.as_player(), wins=wins), now)


def add_computer(table: Table, caller: Caller, seen: int, names: Sequence[str], now: float) -> Table:
    """`seen` is how many computers the pressed lobby showed, so that a double click adds one."""
    _check_computers(table, caller, seen)
    return with_computers(table, 1, STAND_IN, names, now)


def with_computers(table: Table, count: int, level: str, names: Sequence[str], now: float) -> Table:
    most = table.game.player_counts[-1] - 1
    if count > most:
        raise Refusal("too-many-computers", most=most)
    for _ in range(count):
        taken = {player.name for player in table.players}
        table = _seat(table, Player(next(name for name in names if name not in taken), level=level), now)
    return table


def remove_computer(table: Table, caller: Caller, seen: int, now: float) -> Table:
    _check_computers(table, caller, seen)
    if not seen:
        raise Refusal("no-computer")
    last = computer_seats(table)[-1]
    return start_clock(replace(table, players=table.players[:last] + table.players[last + 1 :]), now)


def set_level(table: Table, caller: Caller, number: int, level: str, now: float) -> Table:
    """`number` counts computers alone, so it stays true when people come and go."""
    check_host(table, caller)
    seats = computer_seats(table)
    if number not in range(len(seats)) or level not in LEVELS:
        raise Refusal("stale")
    player = replace(table.players[seats[number]], level=level)
    return start_clock(replace(table, players=replaced(table.players, seats[number], player)), now)


def set_terms(table: Table, caller: Caller, terms: Collection[str], now: float) -> Table:
    check_host(table, caller)
    table = with_terms(table, terms)
    _check_options(table)
    return start_clock(table, now)


def start(table: Table, caller: Caller, luck: Random, now: float) -> Table:
    check_gathering(table)
    may_step_in = table.seat_of(caller.user_id) is not None and idle_for(table, now) >= HOST_PATIENCE
    if not (caller.manages(table) or may_step_in):
        raise Refusal("host-starts")
    if table.awaited and now < table.awaited_until and len(table.players) < most_players(table):
        raise Refusal(
            "players-on-their-way", count=len(table.awaited), seconds=math.ceil(table.awaited_until - now)
        )
    return deal(table, luck, now)


def deal(table: Table, luck: Random, now: float) -> Table:
    if len(table.players) not in table.game.player_counts:
        raise Refusal("too-few-players")
    _check_options(table)
    key = table.luck_key or f"{luck.getrandbits(128):032x}"
    setup = setup_from(table.game, len(table.players), table.options, key)
    match = Match.begin(table.game, setup, dice_for(key, None))
    table = replace(table, luck_key=key, seed=table.seed or luck.getrandbits(63))
    begun = replace(table, status="playing", match=match, carried_wins=(), awaited=())
    return start_clock(replace(begun, options=dict(setup.options), pace=pace_at_start(table)), now)


def rematch(finished: Table, fresh: Table) -> Table:
    """`fresh`, a lobby with one person in it, with the terms and the running score of `finished`.

    Where the server has changed a default since, that applies instead.
    """
    scores = series_wins(finished)
    players = [replace(player, wins=wins) for player, wins in zip(finished.players, scores, strict=True)]
    wins = {player.user_id: player.wins for player in players if player.user_id is not None}
    host = replace(fresh.players[0], wins=wins.get(fresh.host_id or 0, 0))
    then = with_defaults(fresh, finished.defaults) if finished.defaults else fresh
    changed = {name: value for name, value in fresh.options.items() if value != then.options[name]}
    keeps_pace = finished.pace_chosen and then.pace == fresh.pace
    return replace(
        fresh,
        players=(host, *[player for player in players if player.level]),
        options=fresh.options | finished.options | changed,
        pace=finished.pace if keeps_pace else fresh.pace,
        pace_chosen=keeps_pace,
        speed=finished.speed,
        aids=finished.aids if then.aids == fresh.aids else fresh.aids,
        rematch_of=finished.id,
        game_number=finished.game_number + (finished.status == "over" or finished.close_reason == "conceded"),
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


def check_gathering(table: Table) -> None:
    if table.status != "lobby":
        raise Refusal("already-started" if table.is_open else "table-finished")


def check_host(table: Table, caller: Caller) -> None:
    check_gathering(table)
    if not caller.manages(table):
        raise Refusal("host-only")


def _check_computers(table: Table, caller: Caller, seen: int) -> None:
    check_host(table, caller)
    if seen != len(computer_seats(table)):
        raise Refusal("stale")
