"""Chances of winning, from the hard player's estimates."""

from collections.abc import Sequence
from math import exp

from engine.roach.events import Event
from engine.roach.moves import Move
from engine.roach.players.advice import estimate_moves, win_chance
from engine.roach.view import View

_IN_THE_MIX = 0.25  # how often hard must make a move, beside its commonest, for that move to be good play

# Hard's estimates suppose flawless play. Among ordinary players they are too sure in a duel, and run low in
# a group. Its log odds are multiplied by the first of these, and get the second, and the third for each
# player beyond three. Printed by `python -m training.coach_fit`.
DUEL_FIT = (0.32, 0.01)
GROUP_FIT = (1.16, 0.36, 0.08)


def chance(view: View, history: Sequence[Event]) -> float:
    return _calibrated(view, win_chance(view, history))


def compare(view: View, history: Sequence[Event], move: Move) -> tuple[Move, float, float]:
    """Good play must mix to stay unreadable, so no move of the mix counts as worse than another."""
    estimates = estimate_moves(view, history)
    often = _IN_THE_MIX * max(estimate.probability for estimate in estimates.values())
    mix = [each for each, estimate in estimates.items() if estimate.probability >= often]
    best = move if move in mix else max(mix, key=lambda each: estimates[each].win_chance)
    return best, _calibrated(view, estimates[best].win_chance), _calibrated(view, estimates[move].win_chance)


def _calibrated(view: View, estimate: float) -> float:
    players = len(view.hand_sizes)
    power, shift, shift_per_player = (*DUEL_FIT, 0.0) if players == 2 else GROUP_FIT
    winning: float = estimate**power * exp(shift + shift_per_player * (players - 3))
    losing: float = (1 - estimate) ** power
    return winning / (winning + losing)
