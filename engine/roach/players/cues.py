"""What may sway a rival's choice: the stacks, the count, and the record that everyone has seen."""

from collections.abc import Mapping, Sequence
from math import log, tanh
from typing import NamedTuple

from engine.game import Seat
from engine.roach.players.costs import taking_costs
from engine.roach.players.recall import Challenge
from engine.roach.players.scene import CLAIM_OF, IS_TRUE, KINDS, ROYAL_CLAIM, Scene, likely_hand

# A tally's key: a seat, what is counted, and the claim or stack that it is limited to.
Key = tuple[Seat, str, int]


class Record(NamedTuple):
    """The tallies that a rival might keep."""

    tallies: Mapping[Key, tuple[int, int]]  # yeses, cases
    latest: Mapping[Key, int]  # 1 for a yes, -1 for a no

    def leaning(self, seat: Seat, what: str, where: int = 0) -> float:
        """Smoothed log-odds of a yes."""
        yeses, cases = self.tallies.get((seat, what, where), (0, 0))
        return log((yeses + 1.5) / (cases - yeses + 1.5))

    def last(self, seat: Seat, what: str) -> int:
        return self.latest.get((seat, what, 0), 0)

    def after(self, challenge: Challenge) -> "Record":
        scene, chain, kind, believed = challenge
        tallies, latest = dict(self.tallies), dict(self.latest)

        def note(key: Key, yes: bool) -> None:
            yeses, cases = tallies.get(key, (0, 0))
            tallies[key], latest[key] = (yeses + yes, cases + 1), 1 if yes else -1

        for link in chain:
            claim = CLAIM_OF[link.claim]
            stack = _stack(scene, link.to, claim)
            for what, where in (("truth", 0), ("truth by claim", claim), ("truth by stack", stack)):
                note((link.seat, what, where), IS_TRUE[claim][kind])
        note((chain[-1].to, "belief", 0), believed)
        note((chain[-1].to, "belief by stack", stack), believed)
        return Record(tallies, latest)


def _stack(scene: Scene, seat: Seat, claim: int) -> int:
    return 0 if claim == ROYAL_CLAIM else scene.needs[seat][claim]


def _stakes(costs: Sequence[float], pool: Sequence[float], claim: int) -> tuple[float, float]:
    """Log-ratios of a true card to a false one: in number, against an average claim, and in cost."""
    copies, cost = [1e-3, 1e-3], [1e-3, 1e-3]
    for kind, is_true in enumerate(IS_TRUE[claim]):
        copies[is_true] += pool[kind]
        cost[is_true] += pool[kind] * costs[kind]
    plenty = log(6 * copies[True] / copies[False])
    return max(plenty, -3.0), log(cost[True] / copies[True] * copies[False] / cost[False])


def _tamed(value: float) -> float:
    """Beyond a point, more of a reason changes nothing."""
    return 2.5 * tanh(value / 2.5)


CALL_CUES = (
    "bias",
    "plenty",  # many cards that the receiver cannot see would make the claim true
    "fear",  # a true card would hurt the receiver more than a false one
    "daring",  # a true card would hurt the sender more than a false one
    "honesty",
    "honesty_by_claim",
    "honesty_by_stack",
    "last_truth",
    "last_belief",
    "fatal",  # the claim names a creature that would lose the receiver the game
)
PEEK_CUES = ("bias", "clarity", "fear", "next_must_call")


class Receiver:
    """The cues of `seat` as it weighs a claim from `sender`."""

    def __init__(self, scene: Scene, record: Record, sender: Seat, seat: Seat) -> None:
        self._scene, self._record, self._sender, self._seat = scene, record, sender, seat
        held = likely_hand(scene, seat)
        self._pool = [max(scene.hand[kind] + scene.unseen[kind] - held[kind], 0.0) for kind in KINDS]

    def call_cues(self, claim: int) -> tuple[float, ...]:
        scene, record, sender, seat = self._scene, self._record, self._sender, self._seat
        plenty, fear = _stakes(taking_costs(scene, seat, claim), self._pool, claim)
        _, daring = _stakes(taking_costs(scene, sender), self._pool, claim)
        stack = _stack(scene, seat, claim)
        return (
            1.0,
            _tamed(plenty),
            _tamed(fear),
            _tamed(daring),
            record.leaning(sender, "truth"),
            record.leaning(sender, "truth by claim", claim),
            record.leaning(sender, "truth by stack", stack),
            record.last(sender, "truth"),
            record.last(seat, "belief"),
            stack == 1,
        )


def peek_cues(call_cues: Sequence[float], next_must_call: bool) -> tuple[float, ...]:
    _, plenty, fear, _, honesty, *_ = call_cues
    return 1.0, _tamed(abs(plenty + fear + honesty)) - 0.7, fear, next_must_call


TRUTH_CUES = (
    "bias",
    "harm",  # of the card to the receiver
    "risk",  # of the card to the sender
    "credulity",
    "credulity_by_stack",
    "last_belief",
    "last_truth",
    "heard_truth",  # a passer who repeats the claim is honest if it was true
)


def truth_cues(
    scene: Scene, record: Record, sender: Seat, to: Seat, heard: int | None
) -> list[tuple[float, ...]]:
    """By kind, the cues of `sender` as it decides whether to lie. `heard` is the claim made to a passer."""
    credulity, last_belief = record.leaning(to, "belief"), record.last(to, "belief")
    last_truth = record.last(sender, "truth")
    harm, risk = _relative(taking_costs(scene, to)), _relative(taking_costs(scene, sender))
    return [
        (
            1.0,
            harm[kind],
            risk[kind],
            credulity,
            record.leaning(to, "belief by stack", scene.needs[to][kind % 7]) if kind < 14 else 0.0,
            last_belief,
            last_truth,
            0 if heard is None else 2 * IS_TRUE[heard][kind] - 1,
        )
        for kind in KINDS
    ]


def _relative(costs: Sequence[float]) -> list[float]:
    usual = sum(map(log, costs[:7])) / 7
    return [_tamed(log(cost) - usual) for cost in costs]
