"""Yardsticks for the arena."""

from collections.abc import Sequence
from random import Random

from engine.jackal.cards import LUCKY8
from engine.jackal.events import Event
from engine.jackal.moves import GoToValley, Move, Place, Placement, Reroll
from engine.jackal.odds import finish_odds
from engine.jackal.players.turn_graph import TurnGraph, mover
from engine.jackal.view import View, legal_moves, placements


def play_at_random(view: View, history: Sequence[Event], rng: Random) -> Move:
    return rng.choice(legal_moves(view))


def play_greedy(view: View, history: Sequence[Event], rng: Random) -> Move:
    """Takes the most paws it can hit now, else re-rolls, else places the die that promises most."""
    seat = mover(view)
    rooms = [pile.room(seat) for pile in view.display]
    ways = placements(view.roll, rooms)
    unhit = [all(pile.room(other) for other in range(len(view.paws))) for pile in view.display]

    def paws(hits: Sequence[int]) -> int:
        sweeps = any(view.display[index].card == LUCKY8 for index in hits)
        return sum(
            pile.paws for index, pile in enumerate(view.display) if index in hits or (sweeps and unhit[index])
        )

    def rooms_after(way: Placement) -> list[int]:
        after = rooms.copy()
        for die, index in way:
            after[index] -= die
        return after

    def paws_hit(way: Placement) -> int:
        return paws([index for index, room in enumerate(rooms_after(way)) if rooms[index] and not room])

    def promise(way: Placement) -> float:
        return max(
            paws([index]) * float(finish_odds(room, len(view.roll) - 1, view.last_die_rolls)) if room else 0
            for index, room in enumerate(rooms_after(way))
        )

    best = max(ways, key=lambda way: (paws_hit(way), -len(way)), default=())
    if paws_hit(best):
        return Place(seat, best)
    if view.rerolls_left:
        return Reroll(seat)
    if not ways:
        return GoToValley(seat)
    return Place(seat, max((way for way in ways if len(way) == 1), key=promise))


def play_planner(view: View, history: Sequence[Event], rng: Random) -> Move:
    """Exact expectimax over its own dice, for the most paws from the display as the rivals' dice lie."""
    seat = mover(view)
    rivals = [other for other in range(len(view.paws)) if other != seat]
    rival_hits = [sum(not pile.room(other) for other in rivals) for pile in view.display]

    def paws(ending: Sequence[int]) -> float:
        won = sweep = unhit = 0.0
        for pile, dice, contested in zip(view.display, ending, rival_hits, strict=True):
            if dice:
                won += pile.paws / (1 + contested)
                if pile.card == LUCKY8:
                    sweep = 1 / (1 + contested)
            elif not contested:
                unhit += pile.paws
        return won + sweep * unhit

    graph = TurnGraph(view)
    choices = graph.choices()
    nodes = graph.reachable(graph.turn_exits(choices))
    worth = {node: paws(ending) for node, ending in graph.endings.items()}
    return graph.best_move(choices, graph.solve(nodes, worth))
