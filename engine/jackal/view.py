"""What everyone may know, and the moves that follow from it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, zip_longest
from typing import NamedTuple

from engine.game import Seat
from engine.jackal.cards import Card
from engine.jackal.moves import GoToValley, Move, Place, Placement, Reroll
from engine.jackal.state import Pile, State

_MOST_PILES = 6
_MOST_ROOM = 21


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
    rolls, round_number, leader, _, unseen, valley, stacks, take2s, paws = state.board
    return View._make((seat, rolls, round_number, leader, unseen, valley, stacks, take2s, paws, *state[1:]))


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
    moves = _sieve(view.roll).fitting(seat, view.display)
    if not moves:
        moves.append(GoToValley(seat))
    if view.rerolls_left:
        moves.append(Reroll(seat))
    return moves


class _Sieve:
    """Every way to place one roll on the widest display, and a quick way to keep those that fit.

    Three dice can be placed in up to 342 ways, and building them anew costs more than the rest of a move.
    A set of ways is held as an integer with one byte for each way, so `&` intersects two sets in one step.
    """

    def __init__(self, roll: tuple[int, ...]) -> None:
        self._ways = placements(roll, [sum(roll)] * _MOST_PILES)
        self._moves: dict[Seat, list[Move]] = {}
        self._fit = [self._ways_by_room(pile) for pile in range(_MOST_PILES)]

    def _ways_by_room(self, pile: int) -> list[int]:
        """For each amount of room on `pile`, the ways that do not overfill it."""
        loads = [sum([die for die, where in way if where == pile]) for way in self._ways]
        by_room: list[int] = []
        ways = 0
        for room in range(_MOST_ROOM + 1):
            if room in loads:  # otherwise the set stays as it was
                ways = int.from_bytes([load <= room for load in loads])
            by_room.append(ways)
        return by_room

    def fitting(self, seat: Seat, display: tuple[Pile, ...]) -> list[Move]:
        if seat not in self._moves:
            self._moves[seat] = [Place(seat, way) for way in self._ways]
        kept = -1  # all of them
        for by_room, pile in zip_longest(self._fit, display):
            kept &= by_room[pile.room(seat) if pile else 0]
        return list(compress(self._moves[seat], kept.to_bytes(len(self._ways))))


# There are 164 sorted rolls of one to three dice. All of them, for all five seats, take 13 MB.
_sieve = lru_cache(maxsize=164)(_Sieve)
