"""What a player is told privately beside a choice."""

from collections.abc import Sequence

from bot.games.roach.story import emoji_of, name_of
from bot.ui.blocks import small
from bot.ui.context import RenderContext
from engine.game import Seat
from engine.roach.cards import CLAIMS, CREATURES, SPECIALS, Card, count_of, is_true
from engine.roach.view import View
from engine.roach.warnings import forfeit_can_lose, sending_can_lose


def peeked_lines(ctx: RenderContext, view: View) -> list[str]:
    assert view.card is not None
    words, last = ctx.words, view.chain[-1]
    key = "peeked-true" if is_true(view.card, last.claim) else "peeked-lie"
    return [
        f"### {words('peeked-card', card=name_of(words, view.card))}",
        words(key, who=ctx.by[last.seat], claim=name_of(words, last.claim)),
        small(
            words(f"note-{view.card}")
            if view.card in SPECIALS
            else sending_danger(ctx, view, view.card, CLAIMS)
        ),
    ]


def sending_danger(ctx: RenderContext, view: View, card: Card, claims: Sequence[str]) -> str:
    return ctx.words("danger-sending") if ctx.aids and sending_can_lose(view, card, claims) else ""


def laying_danger(ctx: RenderContext, view: View, cards: Sequence[Card]) -> str:
    return ctx.words("danger-laying") if ctx.aids and forfeit_can_lose(view, view.hand, cards) else ""


def seat_summary(ctx: RenderContext, view: View, seat: Seat) -> str:
    counts = sorted(((count_of(c, view.face_up[seat]), c) for c in CREATURES), key=lambda pair: -pair[0])
    face_up = " ".join(f"{emoji_of(creature)}×{count}" for count, creature in counts if count)
    return (
        f"{face_up or ctx.words('nothing-face-up')} · {ctx.words('hand-size', count=view.hand_sizes[seat])}"
    )
