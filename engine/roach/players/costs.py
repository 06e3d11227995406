"""A rule of thumb for what it costs to take a card."""

from collections.abc import Sequence
from functools import lru_cache

from engine.game import Seat
from engine.roach.moves import Forfeit
from engine.roach.players.scene import CREATURES, JOKER, KIND_OF, ROYAL_CLAIM, ROYALS, Counts, Scene
from engine.roach.view import View, forfeits

FATAL = 100.0
# By how many more of the creature would lose. Five is the empty stack of a long duel.
COST_BY_NEED = (FATAL, FATAL, 8.0, 2.75, 1.0, 0.4)
_COST_BY_CARDS_LEFT = (FATAL, 8.0, 2.75, 1.0)


def laying_cost(needs: Counts, top: int | None, laid: Sequence[int]) -> float:
    """The cost of laying these cards, with the penalty cards that they draw."""
    left, total, waiting = list(needs), 0.0, list(laid)
    for kind in waiting:
        total += COST_BY_NEED[max(left[kind % 7], 0)]
        left[kind % 7] -= 1
        if kind in ROYALS:
            if top is None:
                total += sum(COST_BY_NEED[need] for need in needs) / len(needs)
            elif top < JOKER:
                waiting.append(top)
            top = None
    return min(total, FATAL)


def taking_costs(scene: Scene, seat: Seat, claim: int | None = None) -> tuple[float, ...]:
    """By kind, what it costs `seat` to take the card. A special card costs a forfeit for `claim`."""
    costs = _taking_costs(scene.needs[seat], scene.top, min(scene.hand_sizes[seat], 4))
    if claim is None:
        forfeit = sum(costs[:7]) / 7
    elif seat == scene.seat:
        forfeit = _own_forfeit_cost(scene, claim, costs)
    else:
        forfeit = min(costs[7:]) if claim == ROYAL_CLAIM else costs[claim]
    return (*costs, forfeit, forfeit)


@lru_cache(maxsize=1024)
def _taking_costs(needs: Counts, top: int | None, cards_left: int) -> tuple[float, ...]:
    # The taker must lead, so each card taken is also one card fewer in hand.
    shortage = _COST_BY_CARDS_LEFT[cards_left] if cards_left < 4 else 0.0
    return tuple(min(laying_cost(needs, top, [kind]) + shortage, FATAL) for kind in range(JOKER))


def _own_forfeit_cost(scene: Scene, claim: int, costs: Sequence[float]) -> float:
    matching = ROYALS if claim == ROYAL_CLAIM else (claim, claim + len(CREATURES))
    if held := [costs[kind] for kind in matching if scene.hand[kind]]:
        return min(held)
    spare = sorted(cost for kind, cost in enumerate(costs) for _ in range(min(scene.hand[kind], 2)))
    return min(spare[0] + spare[1], FATAL) if len(spare) > 1 else FATAL


def cheapest_forfeit(view: View, scene: Scene) -> Forfeit:
    def cost(way: tuple[str, ...]) -> float:
        return laying_cost(scene.needs[scene.seat], scene.top, [KIND_OF[card] for card in way])

    return Forfeit(scene.seat, min(forfeits(view.hand, view.chain[-1].claim), key=cost))
