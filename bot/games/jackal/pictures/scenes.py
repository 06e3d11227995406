"""What a picture shows."""

from dataclasses import dataclass

from engine.jackal.events import RolledOff, ValleyPaid, ValleyThrown, ValleyTook, Won
from engine.jackal.view import View

Moment = RolledOff | Won | ValleyThrown | ValleyTook | ValleyPaid


@dataclass(frozen=True, slots=True)
class JackalTable:
    names: tuple[str, ...]
    view: View
    owners: tuple[tuple[int, int], ...] = ()  # (pile, seat), won so far in this scoring
    moment: Moment | None = None
    stand_ins: tuple[int, ...] = ()  # seats that the computer is holding for a person
    forfeited: tuple[int, ...] = ()  # seats that walked out, and are never shown as winners
