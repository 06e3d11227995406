"""Which choices can lose the game at once, judged from one view alone."""

from collections.abc import Sequence

from engine.game import Seat
from engine.roach.cards import CREATURE_OF, DECK, KINDS, ROYALS, SPECIALS, Card, Claim, count_of, is_true
from engine.roach.view import View, forfeits


def laying_can_lose(view: View, seat: Seat, cards: Sequence[Card]) -> bool:
    """Whether these creature cards, with the penalty cards that they draw, can complete a set."""
    laid = [*cards]
    draws = sum(card in ROYALS for card in cards)
    if draws and view.penalty_top is not None:
        draws -= view.penalty_top not in ROYALS
        laid += [] if view.penalty_top in SPECIALS else [view.penalty_top]
    face_up = (*view.face_up[seat], *laid)
    # Any further draw comes from under the top card, so it could be anything.
    most = max(count_of(CREATURE_OF[card], face_up) for card in face_up)
    return most + draws >= view.options.losing_count


def forfeit_can_lose(view: View, hand: Sequence[Card], cards: Sequence[Card]) -> bool:
    assert view.seat is not None
    return len(cards) == len(hand) or laying_can_lose(view, view.seat, cards)


def sending_can_lose(view: View, card: Card, claims: Sequence[Claim]) -> bool:
    """Whether the viewer can lose if this card, sent with one of these claims, comes back."""
    assert view.seat is not None
    hand = list(view.hand)
    if view.phase == "offer":
        hand.remove(card)
        if not hand and view.options.empty_hand_at_once:
            return True
    if card not in SPECIALS:
        refilled = card in ROYALS and view.penalty_top in SPECIALS
        return not (hand or refilled) or laying_can_lose(view, view.seat, [card])
    ways = [forfeits(tuple(hand), claim) for claim in claims]
    return any(all(laying_can_lose(view, view.seat, cards) for cards in way) for way in ways)


def call_can_lose(view: View, believe: bool) -> bool:
    """Whether a wrong call can lose the game for the seat to move, for all that a spectator knows.

    What a special card would cost depends on a hidden hand, so it counts only against an empty one.
    """
    seat, claim = view.to_move, view.chain[-1].claim
    assert seat is not None
    in_sight = [view.penalty_top, *[card for cards in view.face_up for card in cards]]
    for card in KINDS:
        if is_true(card, claim) == believe or in_sight.count(card) == DECK.count(card):
            continue
        if not view.hand_sizes[seat] or (card not in SPECIALS and laying_can_lose(view, seat, [card])):
            return True
    return False
