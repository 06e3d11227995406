"""The moves, and how a record writes them."""

from dataclasses import dataclass

from engine.errors import IllegalMove
from engine.game import Json, Seat, move_field

Placement = tuple[tuple[int, int], ...]  # sorted (die, pile) pairs


@dataclass(frozen=True, slots=True)
class Place:
    seat: Seat
    dice: Placement


@dataclass(frozen=True, slots=True)
class Reroll:
    seat: Seat


@dataclass(frozen=True, slots=True)
class GoToValley:
    seat: Seat


Move = Place | Reroll | GoToValley


def read_move(data: Json) -> Move:
    seat = move_field(data, "seat", int)
    match move_field(data, "do", str):
        case "place":
            entries = move_field(data, "dice", list)
            pairs = [(move_field(entry, "die", int), move_field(entry, "pile", int)) for entry in entries]
            return Place(seat, tuple(sorted(pairs)))
        case "reroll":
            return Reroll(seat)
        case "valley":
            return GoToValley(seat)
    raise IllegalMove("malformed", key="do")


def write_move(move: Move) -> Json:
    if isinstance(move, Place):
        dice = [{"die": die, "pile": pile} for die, pile in move.dice]
        return {"seat": move.seat, "do": "place", "dice": dice}
    return {"seat": move.seat, "do": "reroll" if isinstance(move, Reroll) else "valley"}
