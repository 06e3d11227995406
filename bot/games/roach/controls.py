"""The buttons through which a move is made: on the table, and then card by card in the private panel.

A card is named in an id by its place in the hand, which tells nothing without the hand.
"""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from discord import ButtonStyle

from bot.errors import Refusal
from bot.games.roach.board import in_hand_order
from bot.games.roach.notes import laying_danger, peeked_lines, seat_summary, sending_danger
from bot.games.roach.story import icon_of, name_of, word_for
from bot.ui.blocks import Block, Button, Icon, Row, button, row, small, text
from bot.ui.context import RenderContext
from bot.ui.game_ui import OpenStep
from bot.ui.names import MARKS, shortened
from bot.ui.phone import phone_lines
from engine.game import Seat
from engine.roach.cards import CLAIMS, SPECIALS, Card, is_true
from engine.roach.moves import Call, Forfeit, Move, Offer, Pass, Peek
from engine.roach.view import View, forfeits, fresh_seats

ItemT = TypeVar("ItemT")


def controls(ctx: RenderContext, view: View) -> list[Row]:
    words = ctx.words
    if view.phase != "answer":
        return [row(button(words(f"button-{view.phase}"), ctx.move_id("form"), ButtonStyle.primary))]
    answers = [("believe", ButtonStyle.success, "👍"), ("doubt", ButtonStyle.danger, "✖️")]
    answers += [("peek", ButtonStyle.primary, "👀")] if fresh_seats(view.chain, len(view.hand_sizes)) else []
    return [
        row(
            *[
                button(words(f"button-{name}"), ctx.move_id(name), style, Icon(sign, f"roach-{name}"))
                for name, style, sign in answers
            ]
        )
    ]


def targets(view: View) -> list[Seat]:
    players = len(view.hand_sizes)
    seats = fresh_seats(view.chain, players) if view.phase == "pass" else range(players)
    return [seat for seat in seats if seat != view.seat]


def opens_panel(view: View) -> bool:
    return view.phase == "pass"


def decide(
    ctx: RenderContext, view: View, action: Sequence[str], values: Mapping[str, Sequence[str]]
) -> Move | OpenStep:
    seat, hand = view.seat, list(in_hand_order(view.hand))
    assert seat is not None
    match action:
        case ["believe" | "doubt" as word]:
            return Call(seat, word == "believe")
        case ["peek"]:
            return Peek(seat)
        case ["form"] if view.phase != "answer":
            return OpenStep()
        case ["say", card, to, claim] if view.phase == "offer":
            return Offer(seat, _nth(hand, card), _nth(targets(view), to), _nth(CLAIMS, claim))
        case ["say", _, to, claim] if view.phase == "pass":
            return Pass(seat, _nth(targets(view), to), _nth(CLAIMS, claim))
        case ["lay", *cards]:
            return Forfeit(seat, tuple(sorted(_nth(hand, card) for card in cards)))
        case ["send"] if view.phase in ("offer", "pass"):
            return _from_form(view, seat, values)
        case ["pay"]:
            return Forfeit(seat, tuple(sorted(value.partition("#")[0] for value in values.get("cards", ()))))
    raise Refusal("stale")


def action_for(view: View, move: Move) -> list[object]:
    """What `decide` reads as this move."""
    hand = list(in_hand_order(view.hand))
    match move:
        case Offer(_, card, to, claim):
            return ["say", hand.index(card), targets(view).index(to), CLAIMS.index(claim)]
        case Pass(_, to, claim):
            return ["say", 0, targets(view).index(to), CLAIMS.index(claim)]
        case Forfeit(_, cards):
            return ["lay", *map(hand.index, cards)]
        case Call(_, believe):
            return ["believe" if believe else "doubt"]
        case Peek():
            return ["peek"]


def _from_form(view: View, seat: Seat, values: Mapping[str, Sequence[str]]) -> Move:
    """A form that version 1 opened. It left out any list with only one choice."""

    def picked(name: str, known: Sequence[str]) -> str:
        given = values.get(name) or known
        if len(given) != 1 or given[0] not in known:
            raise Refusal("pick-from-list")
        return given[0]

    to = int(picked("to", [f"seat-{other}" for other in targets(view)]).removeprefix("seat-"))
    claim = picked("claim", CLAIMS)
    return (
        Pass(seat, to, claim)
        if view.phase == "pass"
        else Offer(seat, picked("card", list(in_hand_order(view.hand))), to, claim)
    )


def _nth(items: Sequence[ItemT], number: str) -> ItemT:
    if number not in map(str, range(len(items))):
        raise Refusal("stale")
    return items[int(number)]


def panel(ctx: RenderContext, view: View, step: str) -> list[Block]:
    """`step` is `<card>.<player>`, as far as chosen. A step with one choice is left out."""
    if view.phase == "forfeit":
        return _forfeit(ctx, view, step)
    if view.phase == "answer":
        return []
    words, held, seats = ctx.words, in_hand_order(view.hand), targets(view)
    card_number, _, to_number = step.partition(".")
    picks_card, picks_player = view.phase == "offer" and len(held) > 1, len(seats) > 1
    if picks_card and not card_number:
        dangers = [card for card in held if sending_danger(ctx, view, card, CLAIMS)]
        cards = [
            _card_button(ctx, card, count, ctx.step_id(str(number)), card in dangers)
            for number, (card, count) in enumerate(held.items())
        ]
        return [
            text(f"**{words('step-card')}**", small(words("red-can-lose") if dangers else "")),
            *_grid(cards),
        ]
    card_number = card_number if picks_card else "0"
    card = view.card or _nth(list(held), card_number)
    head = (
        peeked_lines(ctx, view)
        if view.phase == "pass"
        else [
            f"### {words('step-chosen', card=name_of(words, card))}",
            small(words(f"note-{card}") if card in SPECIALS else ""),
            small(sending_danger(ctx, view, card, CLAIMS)),
        ]
    )
    if picks_player and not to_number:
        players = [
            button(f"{MARKS[seat]} {shortened(ctx.names[seat])}", ctx.step_id(f"{card_number}.{number}"))
            for number, seat in enumerate(seats)
        ]
        summaries = [small(f"{ctx.who[seat]} {seat_summary(ctx, view, seat)}") for seat in seats]
        return [
            text(*head, *summaries, f"**{words('step-player')}**"),
            *_grid(players),
            *_back(ctx, "" if picks_card else None),
        ]
    to_number = to_number or "0"
    claims = []
    for number, claim in enumerate(CLAIMS):
        can_lose = card in SPECIALS and sending_danger(ctx, view, card, [claim])
        style = (
            ButtonStyle.danger
            if can_lose
            else ButtonStyle.success
            if is_true(card, claim)
            else ButtonStyle.secondary
        )
        label = word_for(words, claim) + " ✓" * is_true(card, claim)
        claims.append(
            button(label, ctx.move_id("say", card_number, to_number, number), style, icon_of(claim))
        )
    question = words("step-claim", who=ctx.who[_nth(seats, to_number)])
    before = card_number if picks_player else "" if picks_card else None
    return [
        text(*head, question, small(words("step-claim-note")) if card != "blank" else ""),
        *_grid(claims),
        *_back(ctx, before),
    ]


def _forfeit(ctx: RenderContext, view: View, step: str) -> list[Block]:
    words, claim, held = ctx.words, view.chain[-1].claim, in_hand_order(view.hand)
    ways, chosen = forfeits(view.hand, claim), [_nth(list(held), step)] if step else []
    is_last_card = len(ways[0]) == len(chosen) + 1
    buttons, any_danger = [], False
    for number, (card, count) in enumerate(held.items()):
        laid = tuple(sorted([*chosen, card]))
        if laid in ways if is_last_card else card not in SPECIALS:
            control = (
                ctx.move_id("lay", *filter(None, [step]), number)
                if is_last_card
                else ctx.step_id(str(number))
            )
            can_lose = bool(laying_danger(ctx, view, laid))
            any_danger |= can_lose
            buttons.append(_card_button(ctx, card, count - chosen.count(card), control, can_lose))
    key = "forfeit-second" if chosen else "forfeit-one" if is_last_card else "forfeit-any-two"
    line = words(key, claim=name_of(words, claim), card=name_of(words, chosen[0]) if chosen else "")
    return [
        text(line, small(words("red-can-lose") if any_danger else "")),
        *_grid(buttons),
        *_back(ctx, "" if chosen else None),
    ]


def _card_button(ctx: RenderContext, card: Card, count: int, control: str, can_lose: bool) -> Button:
    label = word_for(ctx.words, card) + f" ×{count}" * (count > 1) + " 🚨" * can_lose
    return button(label, control, ButtonStyle.danger if can_lose else ButtonStyle.secondary, icon_of(card))


def _grid(buttons: Sequence[Button]) -> list[Row]:
    return [row(*line) for line in phone_lines(buttons)]


def _back(ctx: RenderContext, step: str | None) -> list[Row]:
    return [] if step is None else [row(button(ctx.words("back"), ctx.back_id(step)))]
