"""What a picture shows. Equal scenes give equal pictures, so a scene can key a cache of uploads."""

from dataclasses import dataclass

from engine.jackal.events import RolledOff, ValleyPaid, ValleyThrown, ValleyTook, Won
from engine.jackal.view import View as JackalView
from engine.roach.cards import Card
from engine.roach.events import Called, Laid, Pocketed
from engine.roach.view import View as RoachView

Moment = RolledOff | Won | ValleyThrown | ValleyTook | ValleyPaid


@dataclass(frozen=True, slots=True)
class RoachTable:
    names: tuple[str, ...]
    view: RoachView  # the public one
    reveal: Called | None = None
    landed: tuple[Laid | Pocketed, ...] = ()  # already counted in the view
    open_card: Card | None = None  # the card on its way, in a replay


@dataclass(frozen=True, slots=True)
class RoachHand:
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class JackalTable:
    names: tuple[str, ...]
    view: JackalView
    owners: tuple[tuple[int, int], ...] = ()  # (pile, seat), won so far in this scoring
    moment: Moment | None = None


@dataclass(frozen=True, slots=True)
class Plate:
    """An illustration for a rules page or a lobby."""

    name: str


Scene = RoachTable | RoachHand | JackalTable | Plate
