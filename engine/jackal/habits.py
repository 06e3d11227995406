"""How often a seat hits exactly, and how the valley treats it."""

from collections import Counter
from collections.abc import Sequence

from engine.game import Seat
from engine.jackal.cards import paws_of
from engine.jackal.events import Event, Placed, ScoringBegan, ValleyPaid, ValleyTook
from engine.jackal.view import View


def scores(view: View) -> Sequence[int]:
    return view.paws


def tally(steps: Sequence[tuple[Sequence[Event], bool]], seat: Seat) -> Counter[str]:
    counts: Counter[str] = Counter()
    for events, in_person in steps:
        for event in events if in_person else ():
            match event:
                case ScoringBegan():
                    counts["rounds"] += 1
                case Placed(seat=mover, room=0) if mover == seat:
                    counts["hits"] += 1
                case ValleyTook(taker, int(card)) if taker == seat:
                    counts["valley_won"] += paws_of(card)
                case ValleyPaid(payer, int(card)) if payer == seat:
                    counts["valley_lost"] += paws_of(card)
    return counts
