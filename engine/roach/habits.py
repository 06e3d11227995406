"""How often a seat lies, and how often it calls rightly."""

from collections import Counter
from collections.abc import Sequence

from engine.game import Seat
from engine.roach.cards import DECK, is_true
from engine.roach.events import Called, Event, Offered, Passed, Saw
from engine.roach.view import View


def scores(view: View) -> Sequence[int]:
    return [int(seat in view.winners) for seat in range(len(view.hand_sizes))]


def fine_scores(view: View) -> Sequence[int]:
    """Among the survivors, fewer cards face up is better."""
    return [(seat in view.winners) * (len(DECK) - len(cards)) for seat, cards in enumerate(view.face_up)]


def tally(steps: Sequence[tuple[Sequence[Event], bool]], seat: Seat) -> Counter[str]:
    counts: Counter[str] = Counter()
    card = ""
    for events, in_person in steps:
        card = next((event.card for event in events if isinstance(event, Saw)), card)
        move = events[0]
        if not in_person or move.seat != seat:
            continue
        if isinstance(move, Offered | Passed):
            counts.update(claims=1, lies=int(not is_true(card, move.claim)))
        elif isinstance(move, Called):
            counts.update(calls=1, right_calls=int(move.taker != seat))
    return counts
