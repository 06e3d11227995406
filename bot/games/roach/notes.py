"""What a player is told beside a choice: what they saw, and why a move can lose."""

from collections.abc import Sequence

from bot.games.roach.story import name_of
from bot.ui.blocks import small
from bot.ui.context import RenderContext
from engine.game import Seat
from engine.roach.cards import CLAIMS, CREATURE_OF, CREATURES, DECK, KINDS, SPECIALS, Card, count_of, is_true
from engine.roach.view import View
from engine.roach.warnings import call_can_lose, forfeit_can_lose, laying_can_lose, sending_can_lose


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


def calling_danger(ctx: RenderContext, view: View) -> str:
    risky = [believe for believe in (True, False) if ctx.aids and call_can_lose(view, believe)]
    if not risky or view.to_move is None:
        return ""
    in_sight = [view.penalty_top, *[card for cards in view.face_up for card in cards]]
    feared = [
        [card]
        for card in KINDS
        if card not in SPECIALS
        and in_sight.count(card) < DECK.count(card)
        and any(believe != is_true(card, view.chain[-1].claim) for believe in risky)
    ]
    key = "danger-either" if len(risky) == 2 else "danger-believe" if risky[0] else "danger-doubt"
    why = _why(ctx, view, feared if view.hand_sizes[view.to_move] else [])
    return ctx.words.sentences(ctx.words(key), why)


def sending_danger(ctx: RenderContext, view: View, card: Card, claims: Sequence[str]) -> str:
    if not (ctx.aids and sending_can_lose(view, card, claims)):
        return ""
    why = ctx.words("why-forfeit") if card in SPECIALS else _why(ctx, view, [[card]])
    return ctx.words.sentences(ctx.words("danger-sending", card=name_of(ctx.words, card)), why)


def laying_danger(ctx: RenderContext, view: View, cards: Sequence[Card]) -> str:
    if not (ctx.aids and forfeit_can_lose(view, view.hand, cards)):
        return ""
    named = ctx.words.list([name_of(ctx.words, card) for card in cards])
    return ctx.words.sentences(ctx.words("danger-laying", cards=named), _why(ctx, view, [cards]))


def _why(ctx: RenderContext, view: View, ways: Sequence[Sequence[Card]]) -> str:
    """The plainest reason for which the seat to move could lose by laying the cards of one of these ways."""
    seat, words, limit = view.to_move, ctx.words, view.options.losing_count
    assert seat is not None
    piles = [(*view.face_up[seat], *cards) for cards in ways if laying_can_lose(view, seat, cards)]
    if not piles:
        return words("why-empty-hand")
    losing = [one for one in CREATURES if any(count_of(one, pile) >= limit for pile in piles)]
    if len(losing) > 1:
        return words("why-sets", limit=limit)
    if losing:
        unseen = "yes" if view.phase == "answer" else "no"
        return words("why-set", creature=name_of(words, losing[0]), limit=limit, unseen=unseen)
    drawn = () if view.penalty_top is None or view.penalty_top in SPECIALS else (view.penalty_top,)
    _, creature = max((count_of(one, (*pile, *drawn)), one) for pile in piles for one in CREATURES)
    return words("why-penalty", creature=name_of(words, creature), limit=limit)


def holders_line(ctx: RenderContext, view: View, card: Card, seats: Sequence[Seat]) -> str:
    """Which of these seats this card would hurt most."""
    if card in SPECIALS:
        return ""
    counts = {seat: count_of(CREATURE_OF[card], view.face_up[seat]) for seat in seats}
    holders = [f"{ctx.who[seat]} ×{count}" for seat, count in counts.items() if count]
    creature = name_of(ctx.words, CREATURE_OF[card])
    return ctx.words("step-holders", creature=creature, who=ctx.words.list(holders)) if holders else ""


def seat_summary(ctx: RenderContext, view: View, seat: Seat) -> str:
    """The three largest sets, and the hand's size."""
    counts = sorted(((count_of(c, view.face_up[seat]), c) for c in CREATURES), key=lambda pair: -pair[0])
    face_up = ctx.words.list([f"{name_of(ctx.words, one)} ×{count}" for count, one in counts[:3] if count])
    return (
        f"{face_up or ctx.words('nothing-face-up')} · {ctx.words('hand-size', count=view.hand_sizes[seat])}"
    )
