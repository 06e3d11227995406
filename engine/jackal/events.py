"""What happens at the table. All of it is public."""

from dataclasses import dataclass
from typing import Literal

from engine.game import Seat
from engine.jackal.cards import Card
from engine.jackal.state import Pile

Throws = tuple[tuple[Seat, tuple[int, ...]], ...]


@dataclass(frozen=True, slots=True)
class RoundBegan:
    round: int
    lucky8s_discarded: int


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: Seat
    dice: tuple[int, ...]
    again: bool


@dataclass(frozen=True, slots=True)
class Placed:
    """One seat's new dice on one pile."""

    seat: Seat
    dice: tuple[int, ...]
    pile: int
    card: Card
    room: int  # 0 is an exact hit


@dataclass(frozen=True, slots=True)
class Stranded:
    """Nothing fitted, and the roll went to the valley."""

    seat: Seat
    dice: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ScoringBegan:
    """The table as the last die left it."""

    display: tuple[Pile, ...]
    valley_dice: tuple[int, ...]
    valley: int | None
    stacks: tuple[tuple[int, ...], ...]
    take2s: tuple[int, ...]
    paws: tuple[int, ...]
    deck_size: int


@dataclass(frozen=True, slots=True)
class FellShort:
    seat: Seat
    dice: int  # how many go to the valley


@dataclass(frozen=True, slots=True)
class RolledOff:
    pile: int
    card: Card
    throws: Throws


@dataclass(frozen=True, slots=True)
class Won:
    seat: Seat
    pile: int
    card: Card
    paws: int  # with its Take2s
    swept: bool  # through the Lucky8, not by a hit


@dataclass(frozen=True, slots=True)
class ValleyThrown:
    throws: Throws
    settles: Literal["all", "highest", "lowest"]


@dataclass(frozen=True, slots=True)
class ValleyTook:
    seat: Seat
    card: int | None  # None: the valley was empty


@dataclass(frozen=True, slots=True)
class ValleyPaid:
    seat: Seat
    card: int | None  # None: they had no pack card


@dataclass(frozen=True, slots=True)
class Ended:
    winners: tuple[Seat, ...]
    paws: int


Event = (
    RoundBegan
    | Rolled
    | Placed
    | Stranded
    | ScoringBegan
    | FellShort
    | RolledOff
    | Won
    | ValleyThrown
    | ValleyTook
    | ValleyPaid
    | Ended
)
