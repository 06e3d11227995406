"""From everyone's endings, through the roll-offs and the valley, to one seat's chance of winning."""

from collections.abc import Sequence
from functools import cache, lru_cache

from engine.game import Seat
from engine.jackal.cards import DICE_EACH, LUCKY8, paws_of
from engine.jackal.odds import lowest_odds, roll_off_odds
from engine.jackal.players.ending_values import lucky8_pile, top_paws
from engine.jackal.players.turn_graph import Ending
from engine.jackal.players.win_chance import WEIGHTS, swing, win_chances
from engine.jackal.view import View

NOBODY = -1
# A game that is as good as won or lost is still played for paws, and so comes to its end.
PAW_WORTH = 0.0005

_Owners = tuple[Seat, ...]  # per pile, before the Lucky8 sweeps


class RoundScorer:
    def __init__(self, view: View, seat: Seat) -> None:
        self._view, self._seat = view, seat
        self._weights = WEIGHTS[len(view.paws)]
        self._lucky8 = lucky8_pile(view)
        self._prize = 0 if view.valley is None else paws_of(view.valley)
        self._deck_paws = sum(map(paws_of, view.unseen))
        self._deck_packs = sum(isinstance(card, int) for card in view.unseen)
        self._tops = [top_paws(stack) for stack in view.stacks]
        self._seconds = [top_paws(stack[:-1]) for stack in view.stacks]
        self._highest_first = [
            (index, pile.paws, paws_of(pile.card))
            for index, pile in sorted(enumerate(view.display), key=lambda item: -item[1].number)
        ]
        self._known: dict[_Owners, _AfterPiles] = {}

    def value(self, endings: Sequence[Ending]) -> float:
        """`endings` has one for each seat."""
        branches: list[tuple[_Owners, float]] = [((), 1.0)]
        for dice in zip(*endings, strict=True):
            winners = _winners(dice)
            branches = [
                ((*owners, seat), chance * odds) for owners, chance in branches for seat, odds in winners
            ]
        visits = _valley_visits(tuple([DICE_EACH - sum(ending) for ending in endings]), bool(self._prize))
        total = 0.0
        for owners, chance in branches:
            after = self._known.get(owners)
            if after is None:
                after = self._known[owners] = self._hand_out(owners)
            for visit, odds in visits:
                value = after.values.get(visit)
                if value is None:
                    value = after.values[visit] = self._after_valley(after, *visit)
                total += chance * odds * value
        return total

    def may_end_game(self) -> bool:
        return self._deck_packs < len(self._view.display)

    def _hand_out(self, owners: _Owners) -> "_AfterPiles":
        view = self._view
        sweeper = NOBODY if self._lucky8 is None else owners[self._lucky8]
        paws, tops, seconds = list(view.paws), self._tops.copy(), self._seconds.copy()
        paws_left, piles = self._deck_paws, self._deck_packs
        for index, pile_paws, pack_paws in self._highest_first:
            owner = sweeper if owners[index] == NOBODY else owners[index]
            if owner == NOBODY:
                paws_left += pile_paws
                piles += 1
            else:
                paws[owner] += pile_paws
                if pack_paws:
                    tops[owner], seconds[owner] = pack_paws, tops[owner]
        # The deck's Lucky8s make one pile at most, and none while another stays.
        if LUCKY8 in view.unseen and (self._lucky8 is None or sweeper != NOBODY):
            piles += 1
        return _AfterPiles(
            paws, tops, seconds, swing(self._weights, paws_left) if piles >= len(owners) else 0.0
        )

    def _after_valley(self, after: "_AfterPiles", taker: Seat, payer: Seat) -> float:
        risk = self._weights.top_risk if after.swing else 0.0
        scores = [paws - risk * top for paws, top in zip(after.paws, after.tops, strict=True)]
        if taker != NOBODY:
            scores[taker] = after.paws[taker] + (1 - risk) * self._prize
        if payer != NOBODY:
            scores[payer] = after.paws[payer] - after.tops[payer] - risk * after.seconds[payer]
        lead = scores[self._seat] - sum(scores) / len(scores)
        return win_chances(scores, after.swing)[self._seat] + PAW_WORTH * lead


class _AfterPiles:
    """The paws of each seat, and of its two top cards, before the valley is settled."""

    def __init__(self, paws: list[int], tops: list[int], seconds: list[int], swing: float) -> None:
        self.paws, self.tops, self.seconds = paws, tops, seconds
        self.swing = swing  # 0 when the game is over
        self.values: dict[tuple[Seat, Seat], float] = {}  # by the valley's taker and payer


def _others(dice: Sequence[int], *left_out: Seat) -> tuple[int, ...]:
    return tuple(sorted(count for seat, count in enumerate(dice) if count and seat not in left_out))


@cache
def _winners(dice: tuple[int, ...]) -> tuple[tuple[Seat, float], ...]:
    """Who ranks highest, and how often, when each seat throws so many dice."""
    odds = tuple(
        (seat, roll_off_odds(count, _others(dice, seat))) for seat, count in enumerate(dice) if count
    )
    return odds or ((NOBODY, 1.0),)


_Visits = tuple[tuple[tuple[Seat, Seat], float], ...]


@lru_cache(maxsize=512)
def _valley_visits(dice: tuple[int, ...], has_card: bool) -> _Visits:
    """Who takes the valley's card and who pays one, and how often.

    Exact for up to two visitors. With more, the lowest is reckoned as if the others threw afresh.
    """
    visitors = [seat for seat, count in enumerate(dice) if count]
    if len(visitors) < 2:
        alone = visitors[0] if visitors else NOBODY
        return (((alone, NOBODY) if has_card else (NOBODY, alone), 1.0),)
    visits: dict[tuple[Seat, Seat], float] = {}
    for taker, chance in _winners(dice):
        for payer in visitors:
            if payer != taker:
                visit = (taker if has_card else NOBODY, payer)
                odds = chance * lowest_odds(dice[payer], _others(dice, taker, payer))
                visits[visit] = visits.get(visit, 0.0) + odds
    return tuple(visits.items())
