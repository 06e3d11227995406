"""What happens at the table. Only `Saw` is secret."""

from dataclasses import dataclass
from typing import Literal

from engine.game import Seat, Secret
from engine.roach.cards import Card, Claim
from engine.roach.state import Link

Source = Literal["challenge", "penalty", "forfeit"]


@dataclass(frozen=True, slots=True)
class Saw(Secret):
    """The seat knows the face-down card. Follows its own `Offered` or `Peeked`."""

    card: Card


@dataclass(frozen=True, slots=True)
class Offered:
    seat: Seat
    to: Seat
    claim: Claim


@dataclass(frozen=True, slots=True)
class Peeked:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Passed:
    seat: Seat
    to: Seat
    claim: Claim


@dataclass(frozen=True, slots=True)
class Called:
    """The card is turned over."""

    seat: Seat
    believe: bool
    card: Card
    chain: tuple[Link, ...]
    taker: Seat


@dataclass(frozen=True, slots=True)
class Laid:
    seat: Seat
    card: Card
    source: Source


@dataclass(frozen=True, slots=True)
class Pocketed:
    """A special card goes into a hand, in plain sight."""

    seat: Seat
    card: Card
    source: Source


@dataclass(frozen=True, slots=True)
class Lost:
    seat: Seat
    reason: Literal["set", "empty-hand", "cannot-pay"]
    creature: str | None = None


Event = Saw | Offered | Peeked | Passed | Called | Laid | Pocketed | Lost
