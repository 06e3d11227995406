"""What a picture shows."""

from dataclasses import dataclass

from engine.roach.cards import Card
from engine.roach.events import Called, Laid, Pocketed
from engine.roach.view import View


@dataclass(frozen=True, slots=True)
class RoachTable:
    names: tuple[str, ...]
    view: View  # the public one
    reveal: Called | None = None
    landed: tuple[Laid | Pocketed, ...] = ()  # already counted in the view
    open_card: Card | None = None  # the card on its way, in a replay
    stand_ins: tuple[int, ...] = ()  # seats that the computer is holding for a person
    forfeited: tuple[int, ...] = ()  # seats that walked out, and are never shown as winners


@dataclass(frozen=True, slots=True)
class RoachHand:
    cards: tuple[str, ...]
