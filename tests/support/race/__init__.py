"""A whole game, rules and interface, that the bot has never heard of: count to a goal by ones and twos."""

from collections import Counter
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bot.ui.blocks import button, row
from bot.ui.game_ui import Frame, GameUi, TypedMove
from bot.ui.matching import Choice, pick, suggestions
from engine.errors import IllegalMove
from engine.game import Game, check_turn
from engine.players import LEVELS

AMOUNTS = [Choice("1", "one"), Choice("2", "two")]


class Count(NamedTuple):
    players: int
    goal: int
    to_move: int | None
    total: int = 0
    winners: tuple[int, ...] = ()
    seat: int | None = None


class Add(NamedTuple):
    seat: int
    amount: int


def apply(state, move, dice):
    check_turn(state, move.seat)
    if move.amount not in (1, 2):
        raise IllegalMove("race-amount")
    state = state._replace(total=state.total + move.amount, to_move=(move.seat + 1) % state.players)
    won = state._replace(to_move=None, winners=(move.seat,))
    return won if state.total >= state.goal else state, (move,)


RACE = Game(
    name="race",
    player_counts=range(2, 4),
    option_values={"goal": (5, 7, 9)},
    deck=(),
    uses_dice=False,
    start=lambda setup, dice: (Count(setup.players, setup.options["goal"], setup.first), ()),
    apply=apply,
    view=lambda state, seat: state._replace(seat=seat),
    legal_moves=lambda view: [Add(view.seat, 1), Add(view.seat, 2)],
    read_move=lambda written: Add(**written),
    write_move=Add._asdict,
    position=Count._asdict,
    players=dict.fromkeys(LEVELS, lambda view, history, rng: Add(view.seat, 1)),
    scores=lambda view: [int(seat in view.winners) for seat in range(view.players)],
    habits=lambda steps, seat: Counter(),
)


def tell(ctx, event):
    return ctx.words("race-added", who=ctx.by[event.seat], amount=event.amount)


def frame(ctx, view, recent):
    who = ctx.who[view.to_move or 0]
    return Frame([ctx.words("race-prompt", who=who, total=view.total, goal=view.goal)], list(ctx.rows))


RACE_UI = GameUi(
    RACE,
    accent=0x336699,
    locales=Path(__file__).parent,
    illustrations={"cover": None},
    tell=tell,
    news=lambda view, moves: [tell(ctx, event) for ctx, events in islice(moves, 1) for event in events],
    frame=frame,
    controls=lambda ctx, view: [row(*[button(one.label, ctx.move_id(one.value)) for one in AMOUNTS])],
    decide=lambda ctx, view, action, values: Add(view.seat, int(action[0])),
    verdict=lambda ctx, view, recent: [ctx.words("winners", who=ctx.who[view.winners[0]], count=1)],
    typed_moves=[
        TypedMove(
            "add",
            lambda ctx, view, typed: Add(view.seat, int(pick(AMOUNTS, typed["amount"]) or 0)),
            {"amount": lambda ctx, view, typed: suggestions(AMOUNTS, typed)},
        )
    ],
)
