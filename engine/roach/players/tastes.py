"""The ways in which a rival might choose its card, and its lie. Each gives a list of chances."""

from collections.abc import Sequence
from itertools import groupby

from engine.game import Seat
from engine.roach.players.costs import FATAL, taking_costs
from engine.roach.players.scene import (
    CLAIMS,
    CREATURES,
    FALSE_CLAIMS,
    JOKER,
    KINDS,
    Scene,
    chances_held,
    likely_hand,
)

_WHIM = 0.04  # of choices that follow no taste

# In the order of the lists below.
CARD_PRIORS = (0.08, 0.1, 0.24, 0.06, 0.1, 0.1, 0.05, 0.05, 0.07, 0.05, 0.05, 0.05)
LIE_PRIORS = (0.3, 0.15, 0.25, 0.1, 0.05, 0.15)


def card_tastes(scene: Scene, to: Seat) -> list[list[float]]:
    """For each taste, the chance by kind that the leader offers it to `to`."""
    copies, held = likely_hand(scene, scene.leader), chances_held(scene, scene.leader)
    harm, risk = taking_costs(scene, to), taking_costs(scene, scene.leader)
    edge = [harm[kind] / risk[kind] for kind in KINDS]
    # Some look only at the stack that a card joins, and forget what a royal draws.
    plain_harm, plain_risk = ([*costs[:7], *costs[:7], 0.0, 0.0] for costs in (harm, risk))
    plain_gain = [plain_harm[kind] - plain_risk[kind] for kind in KINDS]
    tastes = [
        held,  # any kind
        # Leaning, more or less, to what hurts the receiver most.
        [copies[kind] * edge[kind] ** 0.4 * (0.1 if risk[kind] >= FATAL else 1) for kind in KINDS],
        [held[kind] * min(edge[kind], 10) ** 1.3 for kind in KINDS],
        [copies[kind] * (plain_harm[kind] / (plain_risk[kind] or 1)) ** 1.3 for kind in KINDS],
        # The very best, by one measure or another.
        _best_held([harm[kind] - risk[kind] for kind in KINDS], held),
        _best_held(edge, held),
        _best_held(
            [harm[kind] - risk[kind] if kind < JOKER else -FATAL for kind in KINDS], held, resolve=0.6
        ),
        _best_held([edge[kind] if kind < JOKER else 0 for kind in KINDS], held),
        _best_held(plain_gain, copies=copies, held=held),
        _best_held(plain_harm, copies=copies, held=held),
        _best_held([-cost for cost in plain_risk[:JOKER]] + [-FATAL] * 2, copies=copies, held=held),
        # Plain cards only.
        _best_held([1.0] * 7 + [0.0] * 9, copies=[copies[k] * edge[k] ** 2 for k in KINDS], held=held),
    ]
    return [_with_whim(taste, held) for taste in tastes]


def _best_held(
    appeal: Sequence[float],
    held: Sequence[float],
    copies: Sequence[float] | None = None,
    resolve: float = 1.0,
) -> list[float]:
    """The most appealing card in a hand that we can only guess. With less `resolve`, it may be skipped."""
    chances, still_looking, ties = [0.0] * len(KINDS), 1.0, copies or held
    ranked = sorted((-round(appeal[kind], 6), kind) for kind in KINDS if held[kind])
    for _, group in groupby(ranked, key=lambda pair: pair[0]):
        kinds, none, total = [kind for _, kind in group], 1.0, 0.0
        for kind in kinds:
            none *= 1 - resolve * held[kind]
            total += ties[kind]
        for kind in kinds:
            chances[kind] = still_looking * (1 - none) * ties[kind] / total
        still_looking *= none
    return chances


def _with_whim(weights: Sequence[float], anything: Sequence[float]) -> list[float]:
    if not any(weights):
        weights = anything
    share, whim = (1 - _WHIM) / sum(weights), _WHIM / sum(anything)
    return [share * weight + whim * chance for weight, chance in zip(weights, anything, strict=True)]


def lie_tastes(scene: Scene, sender: Seat, to: Seat, heard: int | None, claim: int) -> list[list[float]]:
    """For each taste, the chance by kind that a lie about that card would be `claim`."""
    harm, risk = taking_costs(scene, to), taking_costs(scene, sender)
    tastes = [
        [1.0] * len(CLAIMS),  # anything
        [1.0] * len(CREATURES) + [0.02],  # any creature
        [*[min(cost, 20) for cost in harm[:7]], 1.0],  # frightening
        [*[min(cost, 20) ** 3 for cost in harm[:7]], 0.5],  # the most frightening
        [*[(harm[c] / risk[c]) ** -0.7 for c in CREATURES], 1.0],  # harmless
        [30.0 if each == heard else 1.0 for each in CLAIMS],  # what it was told
    ]
    return [
        [
            (1 - _WHIM) * taste[claim] / sum([taste[lie] for lie in lies]) + _WHIM / len(lies)
            for lies in FALSE_CLAIMS
        ]
        for taste in tastes
    ]
