"""The buttons, forms and lists through which a move is made."""

from collections.abc import Mapping, Sequence

from bot.errors import Refusal
from bot.games.roach.board import in_hand_order
from bot.games.roach.story import emoji_of, name_of
from bot.ui.blocks import Form, Style, button, field, option, row, text
from bot.ui.context import RenderContext
from engine.game import Json, Seat
from engine.roach.cards import CLAIMS, CREATURES, ROYAL, SPECIALS, Card, count_of, is_true
from engine.roach.moves import Call, Forfeit, Move, Offer, Pass, Peek
from engine.roach.view import View, forfeits, fresh_seats
from engine.roach.warnings import forfeit_can_lose, sending_can_lose


def controls(ctx: RenderContext, view: View) -> list[Json]:
    words = ctx.words
    if view.phase != "answer":
        return [row(button(words(f"button-{view.phase}"), ctx.control("form"), Style.PRIMARY))]
    buttons = [
        button(words("button-believe"), ctx.control("believe"), Style.YES),
        button(words("button-doubt"), ctx.control("doubt"), Style.NO),
    ]
    if fresh_seats(view.chain, len(view.hand_sizes)):
        buttons.append(button(words("button-peek"), ctx.control("peek"), Style.PRIMARY))
    return [row(*buttons)]


def decide(
    ctx: RenderContext, view: View, action: Sequence[str], values: Mapping[str, Sequence[str]]
) -> Move | Form:
    seat = view.seat
    assert seat is not None

    def picked(name: str, options: list[Json]) -> str:
        """A list with only one choice was left out of the form."""
        given = values.get(name) or ([options[0]["value"]] if len(options) == 1 else [])
        if len(given) != 1 or given[0] not in [known["value"] for known in options]:
            raise Refusal("pick-from-list")
        return str(given[0])

    match action:
        case ["form"] if view.phase != "answer":
            return _forfeit_form(ctx, view) if view.phase == "forfeit" else _sending_form(ctx, view)
        case ["believe" | "doubt" as word]:
            return Call(seat, word == "believe")
        case ["peek"]:
            return Peek(seat)
        case ["send"] if view.phase in ("offer", "pass"):
            to = _seat_of(picked("to", target_options(ctx, view)))
            claim = picked("claim", claim_options(ctx, view))
            if view.phase == "pass":
                return Pass(seat, to, claim)
            return Offer(seat, picked("card", card_options(ctx, view)), to, claim)
        case ["pay"]:
            return Forfeit(seat, tuple(sorted(value.partition("#")[0] for value in values.get("cards", ()))))
    raise Refusal("stale")


def next_form(ctx: RenderContext, view: View) -> Form | None:
    return _sending_form(ctx, view) if view.phase == "pass" and view.to_move == view.seat else None


def seat_value(seat: Seat) -> str:
    """Not a bare number, which could be someone's name."""
    return f"seat-{seat}"


def _seat_of(value: str) -> Seat:
    return int(value.removeprefix("seat-"))


def card_options(ctx: RenderContext, view: View) -> list[Json]:
    """The hand, as a list."""
    words = ctx.words
    return [
        option(
            f"{name_of(words, card)} ×{count}",
            card,
            _sending_danger(ctx, view, card, CLAIMS) or (words(f"note-{card}") if card in SPECIALS else ""),
        )
        for card, count in in_hand_order(view.hand).items()
    ]


def target_options(ctx: RenderContext, view: View) -> list[Json]:
    players = len(view.hand_sizes)
    seats = fresh_seats(view.chain, players) if view.phase == "pass" else range(players)
    return [
        option(ctx.labels[seat], seat_value(seat), _summary(ctx, view, seat))
        for seat in seats
        if seat != view.seat
    ]


def claim_options(ctx: RenderContext, view: View) -> list[Json]:
    def note(claim: str) -> str:
        if view.card is None:
            return ctx.words("note-royal") if claim == ROYAL else ""
        honesty = ctx.words("note-true" if is_true(view.card, claim) else "note-lie")
        danger = _sending_danger(ctx, view, view.card, [claim]) if view.card in SPECIALS else ""
        return f"{honesty} {danger}".strip()

    return [option(name_of(ctx.words, claim), claim, note(claim)) for claim in CLAIMS]


def forfeit_options(ctx: RenderContext, view: View) -> list[Json]:
    """Every way to pay, each as one choice."""
    return [
        option(
            " + ".join(name_of(ctx.words, card) for card in cards),
            ",".join(cards),
            _laying_danger(ctx, view, cards),
        )
        for cards in forfeits(view.hand, view.chain[-1].claim)
    ]


def peeked_text(ctx: RenderContext, view: View) -> str:
    assert view.card is not None
    words, last = ctx.words, view.chain[-1]
    key = "peeked-true" if is_true(view.card, last.claim) else "peeked-lie"
    lines = [
        f"### {words('peeked-card', card=name_of(words, view.card))}",
        words(key, who=ctx.who[last.seat], claim=name_of(words, last.claim)),
        "" if view.card in SPECIALS else _sending_danger(ctx, view, view.card, CLAIMS),
    ]
    return "\n".join(filter(None, lines))


def _sending_form(ctx: RenderContext, view: View) -> Form:
    words, targets = ctx.words, target_options(ctx, view)
    blocks = []
    if view.phase == "pass":
        blocks.append(text(peeked_text(ctx, view)))
    elif len(cards := card_options(ctx, view)) > 1:
        blocks.append(field(words("field-card"), "card", words("field-card-prompt"), cards))
    else:
        blocks.append(text(words("only-card", card=cards[0]["label"]), cards[0].get("description", "")))
    if len(targets) > 1:
        blocks.append(field(words("field-to"), "to", words("field-to-prompt"), targets))
    else:
        only = _seat_of(targets[0]["value"])
        blocks.append(text(words("only-target", who=ctx.who[only], cards=_summary(ctx, view, only))))
    blocks.append(field(words("field-claim"), "claim", words("field-claim-prompt"), claim_options(ctx, view)))
    return Form(words(f"button-{view.phase}"), ctx.control("send"), blocks)


def _forfeit_form(ctx: RenderContext, view: View) -> Form:
    words, claim = ctx.words, view.chain[-1].claim
    ways = forfeits(view.hand, claim)
    count = len(ways[0])
    # A card is listed once for each copy that could be paid, so that any pick is legal.
    options = []
    for card, held in in_hand_order(view.hand).items():
        for copy in range(1, min(held, count) + 1) if any(card in way for way in ways) else ():
            label = name_of(words, card) if copy == 1 else words("second-copy", card=name_of(words, card))
            danger = _laying_danger(ctx, view, ways[0] if len(ways) == 1 else (card,) * copy)
            options.append(option(label, f"{card}#{copy}", danger, chosen=len(ways) == 1))
    explanation = words("forfeit-one" if count == 1 else "forfeit-any-two", claim=name_of(words, claim))
    lists = [
        text(explanation),
        field(words("field-forfeit", count=count), "cards", words("field-card-prompt"), options, count),
    ]
    return Form(words("button-forfeit"), ctx.control("pay"), lists)


def _sending_danger(ctx: RenderContext, view: View, card: Card, claims: Sequence[str]) -> str:
    return ctx.words("danger-sending") if ctx.aids and sending_can_lose(view, card, claims) else ""


def _laying_danger(ctx: RenderContext, view: View, cards: Sequence[Card]) -> str:
    return ctx.words("danger-laying") if ctx.aids and forfeit_can_lose(view, view.hand, cards) else ""


def _summary(ctx: RenderContext, view: View, seat: Seat) -> str:
    counts = sorted(((count_of(c, view.face_up[seat]), c) for c in CREATURES), key=lambda pair: -pair[0])
    face_up = " ".join(f"{emoji_of(creature)}×{count}" for count, creature in counts if count)
    hand = ctx.words("hand-size", count=view.hand_sizes[seat])
    return f"{face_up or ctx.words('nothing-face-up')} · {hand}"
