"""What everyone may know, and the moves that follow from it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engine.game import Seat
from engine.jackal.cards import Card
from engine.jackal.moves import GoToValley, Move, Place, Placement, Reroll
from engine.jackal.state import Pile, State


class View(NamedTuple):
    seat: Seat | None  # None for a spectator
    last_die_rolls: int
    round: int
    leader: Seat
    unseen: tuple[Card, ...]  # the deck's cards, in an order that says nothing
    valley: int | None
    stacks: tuple[tuple[int, ...], ...]
    take2s: tuple[int, ...]
    paws: tuple[int, ...]
    display: tuple[Pile, ...]
    dice_left: tuple[int, ...]  # unplaced dice per seat, the present roll included
    valley_dice: tuple[int, ...]
    to_move: Seat | None
    roll: tuple[int, ...]
    rerolls_left: int
    winners: tuple[Seat, ...]


def view(state: State, seat: Seat | None) -> View:
    (rolls, round_number, leader, _, unseen, valley, stacks, take2s, paws), *in_sight = state
    return View(seat, rolls, round_number, leader, unseen, valley, stacks, take2s, paws, *in_sight)  # type: ignore[arg-type]


def placements(roll: tuple[int, ...], rooms: Sequence[int]) -> list[Placement]:
    """Every distinct way to put one or more dice of a sorted roll within the room on each pile."""
    ways: list[Placement] = [()]
    grown: list[Placement] = []
    previous = 0
    for die in roll:
        # A repeated number only extends the ways that used its twin, and never leftwards: no duplicates.
        twin = die == previous
        bases, grown = (grown if twin else ways), []
        for pile, room in enumerate(rooms):
            if die > room:
                continue
            pair = ((die, pile),)
            for way in bases:
                spare = room - die
                for placed, where in way:
                    if where == pile:
                        spare -= placed
                if spare >= 0 and not (twin and way[-1][1] > pile):
                    grown.append(way + pair)
        ways += grown
        previous = die
    return ways[1:]


def legal_moves(view: View) -> Sequence[Move]:
    seat = view.seat
    if seat is None or seat != view.to_move:
        return ()
    known = _place_moves(seat)
    moves = [known[way] for way in placements(view.roll, [pile.room(seat) for pile in view.display])]
    if not moves:
        moves.append(GoToValley(seat))
    if view.rerolls_left:
        moves.append(Reroll(seat))
    return moves


class _PlaceMoves(dict[Placement, Move]):
    """Each `Place` is made once: listing moves is the engine's hottest path."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat

    def __missing__(self, way: Placement) -> Move:
        move = self[way] = Place(self.seat, way)
        return move


_place_moves = cache(_PlaceMoves)
