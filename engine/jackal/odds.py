"""Exact odds of the dice."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, product
from math import comb

from engine.dice import SIDES

FACES = range(1, SIDES + 1)


@lru_cache(maxsize=256)
def finish_odds(room: int, dice: int, last_die_rolls: int) -> Fraction:
    """The chance of filling exactly the `room` left on one pile, with `dice` dice not yet rolled.

    The player aims at this pile alone and chooses as well as possible. Each turn at least one die
    must be placed, and a turn that starts with one die has `last_die_rolls` rolls. This assumes
    that an unwanted die can always be dumped on another pile; where it cannot, the chance is lower.
    A `room` of 0 is a hit already.
    """
    if room == 0:
        return Fraction(1)
    if not 0 < room <= SIDES * dice:
        return Fraction(0)
    if dice == 1:
        return 1 - Fraction(SIDES - 1, SIDES) ** last_die_rolls
    total = Fraction(0)
    for roll, ways in Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice)).items():
        # Dumping more dice than the rules demand never helps: the same dump can be made a turn later.
        total += ways * max(
            finish_odds(room - sum(used), dice - max(count, 1), last_die_rolls)
            for count in range(dice + 1)
            for used in combinations(roll, count)
        )
    return total / Fraction(SIDES) ** dice


@cache
def roll_off_odds(dice: int, rivals: tuple[int, ...]) -> float:
    """The chance that `dice` dice rank highest against rivals who throw so many each."""
    return _extreme_odds(dice, rivals, 1)


@cache
def lowest_odds(dice: int, rivals: tuple[int, ...]) -> float:
    """The chance that `dice` dice rank lowest against rivals who throw so many each."""
    return _extreme_odds(dice, rivals, -1)


def _extreme_odds(dice: int, rivals: tuple[int, ...], direction: int) -> float:
    # Only equal numbers of dice can be level, and throwing again gives each of those the same chance.
    twins = rivals.count(dice)
    odds = 0.0
    for total, chance in _totals(dice).items():
        beats = {
            count: sum(p for t, p in _totals(count).items() if _order(total, dice, t, count) == direction)
            for count in {dice, *rivals}
        }
        share = sum(
            comb(twins, level) * chance**level * beats[dice] ** (twins - level) / (level + 1)
            for level in range(twins + 1)
        )
        for count in rivals:
            if count != dice:
                share *= beats[count]
        odds += chance * share
    return odds


def _order(total: int, dice: int, other_total: int, other_dice: int) -> int:
    rank, other = (total, -dice), (other_total, -other_dice)
    return (rank > other) - (rank < other)


@cache
def _totals(dice: int) -> dict[int, float]:
    ways = Counter(map(sum, product(FACES, repeat=dice)))
    return {total: count / SIDES**dice for total, count in ways.items()}
