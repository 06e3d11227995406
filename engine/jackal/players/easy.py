"""Easy: a beginner, who sees only its own dice and the paws printed on the cards."""

from collections.abc import Sequence
from random import Random

from engine.dice import SIDES
from engine.jackal.events import Event
from engine.jackal.moves import GoToValley, Move, Place, Placement, Reroll
from engine.jackal.players.turn_graph import mover
from engine.jackal.view import View, placements

HASTE = 0.3  # how often it commits two dice to a pile where one would keep more chances open


def play_easy(view: View, history: Sequence[Event], rng: Random) -> Move:
    seat = mover(view)
    rooms = [pile.room(seat) for pile in view.display]
    # It thinks of one pile at a time, and of the Lucky8 as just another small card.
    ways = [way for way in placements(view.roll, rooms) if len({pile for _, pile in way}) == 1]

    def appeal(way: Placement) -> int:
        return max(1, view.display[way[0][1]].paws)

    def room_after(way: Placement) -> int:
        return rooms[way[0][1]] - sum(die for die, _ in way)

    if hits := [way for way in ways if not room_after(way)]:
        return Place(seat, max(hits, key=lambda way: (appeal(way), -len(way))))
    if view.rerolls_left:
        return Reroll(seat)
    if not ways:
        return GoToValley(seat)
    # It chases the richest pile that is still possible, however long the odds.
    most_dice = 2 if len(view.roll) == 3 and rng.random() < HASTE else 1
    return Place(
        seat,
        max(
            (way for way in ways if len(way) <= most_dice),
            key=lambda way: (
                room_after(way) <= SIDES * (len(view.roll) - len(way)),
                appeal(way),
                -room_after(way),
            ),
        ),
    )
