from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from engine.jackal.odds import finish_odds, lowest_odds, roll_off_odds

FACES = range(1, 9)


@cache
def odds_by_trying_everything(room, dice, last_die_rolls):
    """Each die of each roll is kept, dumped or placed, with no shortcut."""
    if room <= 0 or dice == 0:
        return Fraction(room == 0)
    if dice == 1:
        rolls = list(product(FACES, repeat=last_die_rolls))
        return Fraction(sum(room in roll for roll in rolls), len(rolls))
    best = [
        max(
            odds_by_trying_everything(
                room - sum(die for die, fate in zip(roll, fates, strict=True) if fate == "place"),
                fates.count("keep"),
                last_die_rolls,
            )
            for fates in product(("keep", "dump", "place"), repeat=dice)
            if fates.count("keep") < dice
        )
        for roll in product(FACES, repeat=dice)
    ]
    return sum(best) / len(best)


@pytest.mark.parametrize("last_die_rolls", [3, 4])
@pytest.mark.parametrize("dice", [1, 2, 3])
def test_finish_odds_agree_with_trying_everything(dice, last_die_rolls):
    for room in (1, 4, 8, 9, 13, 16, 17, 21):
        assert finish_odds(room, dice, last_die_rolls) == odds_by_trying_everything(
            room, dice, last_die_rolls
        )


def test_two_dice_make_sixteen_only_with_two_eights():
    assert finish_odds(16, 2, 4) == Fraction(1, 64) + Fraction(14, 64) * (1 - Fraction(7, 8) ** 4)


@pytest.mark.parametrize(("room", "dice", "odds"), [(0, 0, 1), (0, 2, 1), (3, 0, 0), (9, 1, 0), (17, 2, 0)])
def test_certain_and_impossible_finishes(room, dice, odds):
    assert finish_odds(room, dice, 4) == odds


def test_fewer_dice_win_a_level_roll_off():
    wins = sum(one >= two + three for one, two, three in product(FACES, repeat=3))
    assert roll_off_odds(1, (2,)) == pytest.approx(wins / 8**3)
    assert lowest_odds(2, (1,)) == pytest.approx(wins / 8**3)


@pytest.mark.parametrize("odds", [roll_off_odds, lowest_odds])
@pytest.mark.parametrize("throwers", [(2,), (1, 1), (1, 3), (2, 2, 3), (1, 1, 2, 3, 3)])
def test_exactly_one_thrower_comes_out(odds, throwers):
    chances = [odds(dice, throwers[:seat] + throwers[seat + 1 :]) for seat, dice in enumerate(throwers)]
    assert sum(chances) == pytest.approx(1)
