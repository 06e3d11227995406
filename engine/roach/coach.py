"""Which moves are good, from the hard player's estimates."""

from collections.abc import Sequence

from engine.roach.events import Event
from engine.roach.moves import Move
from engine.roach.players.advice import estimate_moves
from engine.roach.view import View

_IN_THE_MIX = 0.25  # how often hard must make a move, beside its commonest, for that move to be good play


def compare(view: View, history: Sequence[Event], move: Move) -> tuple[Move, float, float]:
    """Good play must mix to stay unreadable, so no move of the mix counts as worse than another."""
    estimates = estimate_moves(view, history)
    often = _IN_THE_MIX * max(estimate.probability for estimate in estimates.values())
    mix = [each for each, estimate in estimates.items() if estimate.probability >= often]
    best = move if move in mix else max(mix, key=lambda each: estimates[each].win_chance)
    return best, estimates[best].win_chance, estimates[move].win_chance
