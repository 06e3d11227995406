"""What a picture shows."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.jackal.events import RolledOff, ValleyPaid, ValleyThrown, ValleyTook, Won
from engine.jackal.view import View

Moment = RolledOff | Won | ValleyThrown | ValleyTook | ValleyPaid


class Captions(NamedTuple):
    """The picture's words, in the table's language."""

    corner: str  # over the roll
    valley: tuple[str, str, str]  # who goes there, what they can win, and what they can lose
    note: str
    progress: tuple[tuple[str, ...], ...]  # under placed dice, by pile and then seat
    again: str  # beside a throw; so are the next two
    best: str
    worst: str
    dice_left: tuple[str, ...]  # by seat


@dataclass(frozen=True)
class JackalTable:
    names: tuple[str, ...]
    view: View
    captions: Captions
    owners: tuple[tuple[int, int], ...] = ()  # (pile, seat), won so far in this scoring
    moment: Moment | None = None
    stand_ins: tuple[int, ...] = ()  # seats that the computer is holding for a person
    forfeited: tuple[int, ...] = ()  # seats that walked out, and are never shown as winners
    critters: tuple[str | None, ...] = (None,) * 6  # by seat
