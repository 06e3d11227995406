"""One claim as a small game: the sender picks the card, and the receiver how often to believe."""

from collections.abc import Sequence
from typing import NamedTuple


class Stake(NamedTuple):
    """Our chance of losing the game when this card is doubted, and when it is believed."""

    kind: int
    doubted: float
    believed: float

    def at(self, belief: float) -> float:
        return self.doubted + belief * (self.believed - self.doubted)


def safest_mix(stakes: Sequence[Stake], low: float, high: float) -> tuple[float, dict[int, float]]:
    """The mix of cards that fares best against the worst rate of belief in a range, and how it fares."""
    left = min(stakes, key=lambda stake: stake.at(low))
    if left.believed <= left.doubted:
        return left.at(low), {left.kind: 1.0}
    right = min(stakes, key=lambda stake: stake.at(high))
    if right.believed >= right.doubted:
        return right.at(high), {right.kind: 1.0}
    # The worst rate is where a rising line meets a falling one, with no other line below them.
    while True:
        rise, fall = left.believed - left.doubted, right.doubted - right.believed
        belief = (right.doubted - left.doubted) / (rise + fall)
        lowest = min(stakes, key=lambda stake: stake.at(belief))
        if lowest.at(belief) > left.at(belief) - 1e-9:
            return left.at(belief), {left.kind: fall / (rise + fall), right.kind: rise / (rise + fall)}
        if lowest.believed > lowest.doubted:
            left = lowest
        else:
            right = lowest


def worst_held(stakes: Sequence[Stake], held: Sequence[float], belief: float) -> float:
    """Our chance of losing if the sender knew our rate of belief, and picked the worst card it holds."""
    total, still_looking = 0.0, 1.0
    for loss, kind in sorted([(stake.at(belief), stake.kind) for stake in stakes], reverse=True):
        total += still_looking * held[kind] * loss
        still_looking *= 1 - held[kind]
    return total / (1 - still_looking)
