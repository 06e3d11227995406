"""The moves, and how a record writes them."""

from dataclasses import dataclass

from engine.errors import IllegalMove
from engine.game import Json, Seat, move_field
from engine.roach.cards import KINDS, Card, Claim


@dataclass(frozen=True, slots=True)
class Offer:
    seat: Seat
    card: Card
    to: Seat
    claim: Claim


@dataclass(frozen=True, slots=True)
class Peek:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Pass:
    seat: Seat
    to: Seat
    claim: Claim


@dataclass(frozen=True, slots=True)
class Call:
    seat: Seat
    believe: bool


@dataclass(frozen=True, slots=True)
class Forfeit:
    seat: Seat
    cards: tuple[Card, ...]  # sorted


Move = Offer | Peek | Pass | Call | Forfeit


def read_move(data: Json) -> Move:
    seat = move_field(data, "seat", int)
    match move_field(data, "do", str):
        case "offer":
            card = move_field(data, "card", str)
            return Offer(seat, card, move_field(data, "to", int), move_field(data, "claim", str))
        case "peek":
            return Peek(seat)
        case "pass":
            return Pass(seat, move_field(data, "to", int), move_field(data, "claim", str))
        case "believe" | "doubt" as word:
            return Call(seat, word == "believe")
        case "forfeit":
            cards = move_field(data, "cards", list)
            if not all(card in KINDS for card in cards):
                raise IllegalMove("malformed", key="cards")
            return Forfeit(seat, tuple(sorted(cards)))
    raise IllegalMove("malformed", key="do")


def write_move(move: Move) -> Json:
    match move:
        case Offer(seat, card, to, claim):
            return {"seat": seat, "do": "offer", "card": card, "to": to, "claim": claim}
        case Peek(seat):
            return {"seat": seat, "do": "peek"}
        case Pass(seat, to, claim):
            return {"seat": seat, "do": "pass", "to": to, "claim": claim}
        case Call(seat, believe):
            return {"seat": seat, "do": "believe" if believe else "doubt"}
        case Forfeit(seat, cards):
            return {"seat": seat, "do": "forfeit", "cards": list(cards)}
