"""What each way that a challenge can end does to the seat's chance of losing."""

from collections.abc import Sequence
from math import prod

from engine.game import Seat
from engine.roach.players.costs import laying_cost
from engine.roach.players.danger import HandFacts, Position, chance_of_losing, columns_of, table_kind
from engine.roach.players.scene import (
    CREATURES,
    JOKER,
    ROYAL_CLAIM,
    ROYALS,
    SPECIALS,
    Scene,
    chances_held,
)


def hand_facts(scene: Scene, sizes: Sequence[int], leader: Seat) -> list[HandFacts]:
    specials = [scene.holders.count(seat) for seat in range(len(sizes))]
    specials[scene.seat] = sum(scene.hand[JOKER:])
    return [
        (size, seat == leader, specials[seat], scene.empty_hand_at_once) for seat, size in enumerate(sizes)
    ]


class Outlook:
    """The outcomes of the challenge in `scene`, each worked out when first asked for."""

    def __init__(self, scene: Scene, losing_count: int) -> None:
        self._scene = scene
        self._table = table_kind(len(scene.needs), losing_count)
        self._columns = columns_of(scene.needs, scene.hand, scene.unseen, scene.top)
        self._hands = hand_facts(scene, scene.hand_sizes, leader=-1)
        self._known: dict[tuple[Seat, int, int | None], float] = {}

    def if_taken(self, taker: Seat, kind: int, claim: int) -> float:
        """The chance of losing once `taker` has taken the card. The claim sets a special card's forfeit."""
        key = (taker, kind, claim if kind in SPECIALS else None)
        if key not in self._known:
            scene = self._scene
            if kind in SPECIALS:
                self._known[key] = self._if_pocketed(taker, claim)
            else:
                self._known[key] = self._if_laid(taker, [kind], scene.leader, drawn=0, pocketed=0)
        return self._known[key]

    def if_forfeited(self, kinds: Sequence[int]) -> float:
        """The chance of losing after paying this forfeit, with the special card already in hand."""
        seat = self._scene.seat
        return self._if_laid(seat, kinds, seat, drawn=-len(kinds), pocketed=0)

    def _if_pocketed(self, taker: Seat, claim: int) -> float:
        scene = self._scene
        held = chances_held(scene, taker)
        by_cost = sorted(range(JOKER), key=lambda kind: laying_cost(scene.needs[taker], scene.top, [kind]))
        matching = ROYALS if claim == ROYAL_CLAIM else (claim, claim + len(CREATURES))
        matches = [kind for kind in by_cost if kind in matching and held[kind]]
        no_match = prod(1 - held[kind] for kind in matches)
        chance = 0.0
        if matches:
            # Of several royals that it might hold, a rival seldom holds the very cheapest.
            guessing = claim == ROYAL_CLAIM and taker != scene.seat
            match = matches[len(matches) // 3 if guessing else 0]
            chance += (1 - no_match) * self._if_laid(taker, [match], taker, drawn=0, pocketed=1)
        if no_match:
            stock = scene.hand if taker == scene.seat else scene.unseen
            pair = [kind for kind in by_cost if kind not in matching for _ in range(min(stock[kind], 2))][:2]
            if len(pair) < 2 or scene.hand_sizes[taker] < 2:
                return chance + no_match * (taker == scene.seat)
            chance += no_match * self._if_laid(taker, pair, taker, drawn=-1, pocketed=1)
        return chance

    def _if_laid(self, taker: Seat, kinds: Sequence[int], source: Seat, drawn: int, pocketed: int) -> float:
        """`kinds` come from the hand of `source`. The taker's hand grows by `drawn` cards in all."""
        scene, columns = self._scene, list(self._columns)
        own, fatal = source == scene.seat, float(taker == scene.seat)

        def lay(creature: int, from_hand: bool, from_unseen: bool) -> None:
            needs, held, unseen, on_top = columns[creature]
            needs = (*needs[:taker], needs[taker] - 1, *needs[taker + 1 :])
            still_on_top = on_top and (from_hand or from_unseen)
            columns[creature] = (needs, held - from_hand, max(unseen - from_unseen, 0), still_on_top)

        for kind in kinds:
            lay(kind % 7, own, not own)
        blind_draws = sum(kind in ROYALS for kind in kinds)
        if blind_draws and scene.top is not None:
            blind_draws -= scene.top not in ROYALS
            if scene.top in SPECIALS:
                drawn, pocketed = drawn + 1, pocketed + 1
            else:
                lay(scene.top % 7, False, False)
        if any(column[0][taker] <= 0 for column in columns):
            return fatal
        survives = 1.0
        for _ in range(blind_draws):
            # A hidden penalty card is either fatal or stands for the likeliest of the others.
            safe = [c for c in CREATURES if columns[c][0][taker] > 1]
            survives *= sum(columns[c][2] for c in safe) / max(sum(column[2] for column in columns), 1)
            if not survives:
                return fatal
            lay(max(safe, key=lambda c: columns[c][2]), False, True)

        hands = list(self._hands)
        size, _, specials, at_once = hands[taker]
        if size + drawn <= 0:
            return fatal
        hands[taker] = (size + drawn, True, min(specials + pocketed, 2), at_once)
        if at_once and hands[scene.leader][0] == 0:
            chance = float(scene.leader == scene.seat)
        else:
            chance = chance_of_losing(Position(self._table, scene.seat, columns, hands))
        return survives * chance + (1 - survives) * fatal
