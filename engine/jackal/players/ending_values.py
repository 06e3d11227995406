"""What an ending of the round is worth in paws, given a forecast of the rivals' endings.

Rivals are taken to be independent of each other. Each seat's paws count with a weight: 1 for
the player's own, and less than 0 for a rival's, so denying a rival is worth something too.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from engine.game import Seat
from engine.jackal.cards import DICE_EACH, LUCKY8, paws_of
from engine.jackal.odds import lowest_odds, roll_off_odds
from engine.jackal.players.turn_graph import Ending
from engine.jackal.view import View

DiceCountOdds = Sequence[float]  # the chance of having 0, 1, 2 and 3 dice somewhere

_COUNTS = range(DICE_EACH + 1)
_FIELD_CODE = (0, 1, 8, 64)  # a field of rivals is a sum of these, one for each rival's count of dice


class Forecast(NamedTuple):
    """How one seat's round is likely to end."""

    hits: Sequence[DiceCountOdds]  # per pile
    lucky8_without: Sequence[DiceCountOdds]  # per pile: missing it, with so many dice hitting the Lucky8
    valley: DiceCountOdds
    top_paws: float  # what losing in the valley would cost


def lucky8_pile(view: View) -> int | None:
    return next((index for index, pile in enumerate(view.display) if pile.card == LUCKY8), None)


def current_ending(view: View, seat: Seat) -> Ending:
    return tuple([0 if pile.room(seat) else len(pile.dice[seat]) for pile in view.display])


def top_paws(stack: Sequence[int]) -> int:
    return paws_of(stack[-1]) if stack else 0


def forecast(view: View, seat: Seat, endings: Mapping[Ending, float]) -> Forecast:
    """Sum up the chances of a seat's endings."""
    lucky8 = lucky8_pile(view)
    hits = [[1.0, 0.0, 0.0, 0.0] for _ in view.display]
    both = [[0.0] * len(_COUNTS) for _ in view.display]
    valley = [0.0] * len(_COUNTS)
    pack_paws = [paws_of(pile.card) for pile in view.display]
    old_top = top_paws(view.stacks[seat])
    top = 0.0
    for ending, chance in endings.items():
        on_lucky8 = 0 if lucky8 is None else ending[lucky8]
        least = 0
        for index, dice in enumerate(ending):
            if dice:
                hits[index][0] -= chance
                hits[index][dice] += chance
                both[index][on_lucky8] += chance
                if index != lucky8 and not 0 < least < pack_paws[index]:
                    least = pack_paws[index]
        in_valley = DICE_EACH - sum(ending)
        valley[in_valley] += chance
        if in_valley:
            top += chance * (least or old_top)
    without = (
        []
        if lucky8 is None
        else [[all_ - hit for all_, hit in zip(hits[lucky8], spread, strict=True)] for spread in both]
    )
    visits = sum(valley[1:])
    return Forecast(hits, without, valley, top / visits if visits else old_top)


class EndingValues:
    """The worth of each ending to one seat."""

    def __init__(
        self, view: View, seat: Seat, rivals: Sequence[Forecast], weights: Sequence[float], top_risk: float
    ) -> None:
        """`weights` go with `rivals`. `top_risk` is the part of a top card that later valleys will take."""
        self._lucky8 = lucky8 = lucky8_pile(view)
        self._top_risk = top_risk
        self._old_top = top_paws(view.stacks[seat])
        self._valley_paws = 0 if view.valley is None else paws_of(view.valley)
        sweeper = 0.0 if lucky8 is None else _blend(weights, [_strength(r.hits[lucky8]) for r in rivals])

        # Per pile: its worth when hit, by the dice in the hit; when missed, by the dice on the Lucky8.
        self._piles: list[tuple[int, int, DiceCountOdds, DiceCountOdds, DiceCountOdds, DiceCountOdds]] = []
        for index, pile in sorted(enumerate(view.display), key=lambda item: item[1].number):
            paws = pile.paws
            spreads = [rival.hits[index] for rival in rivals]
            wins = _chances(_field(spreads), highest=True)
            unhit = wins[0]
            taker = _blend(weights, [_strength(spread) for spread in spreads])
            if_hit = [paws * (win + (1 - win) * taker) for win in wins]
            sweeps = [0.0] * len(_COUNTS)
            if_missed = [paws * (1 - unhit) * taker] * len(_COUNTS)
            if lucky8 is not None and index != lucky8:
                sweeps = _chances(_field([rival.lucky8_without[index] for rival in rivals]), highest=True)
                stays, sweeps[0] = sweeps[0], 0.0
                for dice, sweep in enumerate(sweeps):
                    lost = unhit - (sweep if dice else stays)
                    if_missed[dice] += paws * (sweep + lost * sweeper)
            self._piles.append((index, paws_of(pile.card), if_hit, if_missed, wins, sweeps))
        self._weigh_valley(rivals, weights)

    def _weigh_valley(self, rivals: Sequence[Forecast], weights: Sequence[float]) -> None:
        prize = self._valley_paws
        spreads = [rival.valley for rival in rivals]
        field = _field(spreads)
        highest, lowest = _chances(field, highest=True), _chances(field, highest=False)
        alone = highest[0]
        one_rival = sum([field.get(code, 0.0) for code in _FIELD_CODE[1:]])
        taker = _blend(weights, [_strength(spread) for spread in spreads])
        fine = -_blend(
            [weight * rival.top_paws for weight, rival in zip(weights, rivals, strict=True)],
            [_weakness(spread) for spread in spreads],
        )
        # A lone visitor pays only if there is no card to take.
        self._valley = [(1 - alone) * prize * taker + (1 - alone - (one_rival if prize else 0)) * fine]
        self._pays = [0.0]
        for dice in _COUNTS[1:]:
            takes = highest[dice]
            self._valley.append(prize * (takes + (1 - takes) * taker) + (1 - lowest[dice]) * fine)
            self._pays.append(lowest[dice] - (alone if prize else 0))

    def worth(self, ending: Ending) -> float:
        on_lucky8 = 0 if self._lucky8 is None else ending[self._lucky8]
        total = top = 0.0
        uncovered = 1.0  # the lowest card won goes on top
        for index, pack_paws, if_hit, if_missed, wins, sweeps in self._piles:
            if dice := ending[index]:
                total += if_hit[dice]
                won = wins[dice]
            else:
                total += if_missed[on_lucky8]
                won = sweeps[on_lucky8]
            if won and pack_paws:
                top += uncovered * won * pack_paws
                uncovered *= 1 - won
        top += uncovered * self._old_top
        in_valley = DICE_EACH - sum(ending)
        return total + self._valley[in_valley] - top * (self._pays[in_valley] + self._top_risk)


def _field(spreads: Iterable[DiceCountOdds]) -> dict[int, float]:
    """The chance of each field of rivals."""
    field = {0: 1.0}
    for spread in spreads:
        grown: dict[int, float] = {}
        for code, share in zip(_FIELD_CODE, spread, strict=True):
            if share > 1e-9:
                for known, chance in field.items():
                    grown[known + code] = grown.get(known + code, 0.0) + chance * share
        field = grown
    return field


def _chances(field: Mapping[int, float], highest: bool) -> list[float]:
    """The chance that no rival is there, then those of ranking highest (or lowest) with 1, 2 and 3 dice."""
    one = two = three = 0.0
    for code, chance in field.items():
        with_one, with_two, with_three = _odds_against(code, highest)
        one += chance * with_one
        two += chance * with_two
        three += chance * with_three
    return [field.get(0, 0.0), one, two, three]


@cache
def _odds_against(code: int, highest: bool) -> tuple[float, ...]:
    rivals = tuple(dice for dice in _COUNTS[1:] for _ in range(code // _FIELD_CODE[dice] % 8))
    return tuple((roll_off_odds if highest else lowest_odds)(dice, rivals) for dice in _COUNTS[1:])


# Which rival ranks highest or lowest matters little, so it is shared out by these rough ratios.
def _strength(spread: DiceCountOdds) -> float:
    return spread[1] + 3 * spread[2] + 6 * spread[3]


def _weakness(spread: DiceCountOdds) -> float:
    return 6 * spread[1] + 2 * spread[2] + spread[3]


def _blend(values: Sequence[float], shares: Sequence[float]) -> float:
    total = sum(shares)
    return sum([value * share for value, share in zip(values, shares, strict=True)]) / total if total else 0.0
