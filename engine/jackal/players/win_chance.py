"""The chance of winning the game, judged between two rounds."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from engine.jackal.cards import paws_of
from engine.jackal.view import View


class Weights(NamedTuple):
    top_risk: float  # the part of a top card's paws that later valleys will take
    base_swing: float  # how far the scores can still swing, squared...
    swing_per_paw: float  # ...and how that grows with the paws still to be won


# By player count. `python -m training.jackal_win_chance` prints this table.
WEIGHTS = {
    2: Weights(0.288, 0.004, 0.888),
    3: Weights(0.004, 0.004, 0.54),
    4: Weights(0.116, 0.004, 0.444),
    5: Weights(0.14, 0.004, 0.464),
}


def paws_in_play(view: View) -> int:
    """The paws on the display and in the deck."""
    return sum(map(paws_of, view.unseen)) + sum(pile.paws for pile in view.display)


def swing(weights: Weights, paws_left: float) -> float:
    """The lead, in paws, that multiplies the odds of beating a rival by e."""
    return sqrt(weights.base_swing + weights.swing_per_paw * paws_left)


def win_chances(scores: Sequence[float], swing: float) -> list[float]:
    """Each seat's share of the win. With no swing left, the leaders split it."""
    best = max(scores)
    shares = [exp((score - best) / swing) if swing else float(score == best) for score in scores]
    total = sum(shares)
    return [share / total for share in shares]
