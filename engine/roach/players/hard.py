"""Hard: solves each challenge as a small game, and leans on what it has read in its rivals."""

from collections.abc import Sequence
from math import exp
from random import Random
from typing import NamedTuple

from engine.game import Seat
from engine.roach.events import Event
from engine.roach.moves import Call, Forfeit, Move, Peek
from engine.roach.players.bluffing import send, sendings
from engine.roach.players.costs import taking_costs
from engine.roach.players.cues import Receiver, peek_cues
from engine.roach.players.guessing import Stake, safest_mix, worst_held
from engine.roach.players.habit import Habit
from engine.roach.players.outlook import Outlook
from engine.roach.players.reading import read
from engine.roach.players.recall import recall
from engine.roach.players.scene import CLAIM_OF, CLAIMS, IS_TRUE, KIND_OF, KINDS, Scene, chances_held, survey
from engine.roach.view import View, forfeits, fresh_seats

# How often a rival is assumed to see through us, whatever we have read in them.
_CAUTION_IF_READABLE, _CAUTION_IF_NOT = 0.15, 0.4
_CAUTION_IN_A_CROWD = 0.5  # a factor: there, a rival gains less from hurting us in particular
_CAUTION_IN_PASSING = 0.1  # the card is given, so we can only shade our reading towards a coin toss
_NEAR_TIE = 0.003  # in chance of losing, when the game is even
_PASSER_TAKES_IT = 0.4
_BELIEF_RATES = [step / 10 for step in range(11)]


class _Reply(NamedTuple):
    """What we expect when we make `claim` to `to`."""

    to: Seat
    claim: int
    peek: float
    belief: float  # if they call


def play_hard(view: View, history: Sequence[Event], rng: Random) -> Move:
    scene = survey(view, history)
    outlook = Outlook(scene, view.options.losing_count)
    if view.phase == "forfeit":
        ways = forfeits(view.hand, view.chain[-1].claim)
        return Forfeit(scene.seat, min(ways, key=lambda way: outlook.if_forfeited([KIND_OF[c] for c in way])))
    turn = _Turn(view, scene, outlook, history)
    if view.phase == "answer":
        return turn.answer(rng)
    return turn.offer(rng) if view.phase == "offer" else turn.pass_on(rng)


def _favour_best(losses: Sequence[float]) -> list[float]:
    """Weights that favour the smallest chance of losing, and leave near ties to luck."""
    best = min(losses)
    near = _NEAR_TIE * 4 * best * (1 - best) + 1e-5
    return [exp((best - loss) / near) for loss in losses]


class _Turn:
    """One decision, and the estimates that its parts share."""

    def __init__(self, view: View, scene: Scene, outlook: Outlook, history: Sequence[Event]) -> None:
        self.view, self.scene, self.seat, self.if_taken = view, scene, scene.seat, outlook.if_taken
        players = len(view.hand_sizes)
        self.reading = read(players, recall(scene, history))
        self.fresh = fresh_seats(view.chain, players) if view.chain else sendings(view, scene)[1]
        self._passed_on: dict[tuple[Seat, int], float] = {}

    def offer(self, rng: Random) -> Move:
        kinds, _ = sendings(self.view, self.scene)
        replies, plans = self._replies(), []
        for reply in replies:
            caution = self._caution(self.reading.rivals[reply.to].believing)
            low = (1 - caution) * reply.belief
            stakes = [self._sending_stake(kind, reply) for kind in kinds]
            plans.append(safest_mix(stakes, low, low + caution))
        weights = _favour_best([loss for loss, _ in plans])
        reply, (_, mix) = rng.choices(list(zip(replies, plans, strict=True)), weights)[0]
        return send(self.view, rng.choices(list(mix), list(mix.values()))[0], reply.to, reply.claim)

    def pass_on(self, rng: Random) -> Move:
        assert self.view.card is not None
        kind, replies = KIND_OF[self.view.card], self._replies()
        reply = rng.choices(replies, self._passing_plan(kind, replies)[1])[0]
        return send(self.view, kind, reply.to, reply.claim)

    def answer(self, rng: Random) -> Move:
        chain = self.view.chain
        sender, claim = chain[-1].seat, CLAIM_OF[chain[-1].claim]
        odds = self.reading.card_odds(self.scene, chain)
        stakes = []
        for kind in KINDS:
            if odds[kind]:
                ours, theirs = self.if_taken(self.seat, kind, claim), self.if_taken(sender, kind, claim)
                stakes.append(
                    Stake(kind, ours, theirs) if IS_TRUE[claim][kind] else Stake(kind, theirs, ours)
                )
        doubted = sum(odds[stake.kind] * stake.doubted for stake in stakes)
        believed = sum(odds[stake.kind] * stake.believed for stake in stakes)
        expected = Stake(-1, doubted, believed)
        if len(chain) == 1:
            caution = self._caution(self.reading.rivals[sender].truth_telling)
            held = chances_held(self.scene, sender)
            belief = min(
                _BELIEF_RATES,
                key=lambda rate: (1 - caution) * expected.at(rate) + caution * worst_held(stakes, held, rate),
            )
        else:  # a passer did not pick the card
            weights = _favour_best([doubted, believed])
            belief = weights[1] / sum(weights)
        if self.fresh and self._gain_from_peeking(stakes, odds, belief) > 0:
            return Peek(self.seat)
        return Call(self.seat, rng.random() < belief)

    def _caution(self, habit: Habit) -> float:
        mixes_well = habit.shares[0]
        caution = _CAUTION_IF_READABLE + (_CAUTION_IF_NOT - _CAUTION_IF_READABLE) * mixes_well
        return caution if len(self.scene.needs) == 2 else caution * _CAUTION_IN_A_CROWD

    def _gain_from_peeking(self, stakes: Sequence[Stake], odds: Sequence[float], belief: float) -> float:
        replies = self._replies()
        return sum(
            odds[stake.kind] * (stake.at(belief) - self._passing_plan(stake.kind, replies)[0])
            for stake in stakes
            if odds[stake.kind] > 0.002  # rarer cards are not worth their time
        )

    def _replies(self) -> list[_Reply]:
        replies, onward = [], len(self.fresh) - 1
        for to in self.fresh:
            rival, receiver = (
                self.reading.rivals[to],
                Receiver(self.scene, self.reading.record, self.seat, to),
            )
            for claim in CLAIMS:
                cues = receiver.call_cues(claim)
                peek = rival.peeking.chance(peek_cues(cues, onward == 1)) if onward else 0.0
                replies.append(_Reply(to, claim, peek, rival.believing.chance(cues)))
        return replies

    def _sending_stake(self, kind: int, reply: _Reply) -> Stake:
        to, claim, peek, _ = reply
        ours, theirs = self.if_taken(self.seat, kind, claim), self.if_taken(to, kind, claim)
        if peek:
            onward = peek * self._if_passed_on(to, kind, claim)
            ours, theirs = onward + (1 - peek) * ours, onward + (1 - peek) * theirs
        return Stake(kind, theirs, ours) if IS_TRUE[claim][kind] else Stake(kind, ours, theirs)

    def _if_passed_on(self, passer: Seat, kind: int, claim: int) -> float:
        """The card can no longer come back. It tends to be steered to whomever it hurts."""
        if (passer, kind) not in self._passed_on:  # the next claim is unknown, so any one stands in for it
            others = [seat for seat in self.fresh if seat != passer]
            pull = [taking_costs(self.scene, seat)[kind] ** 0.5 for seat in others]
            onward = sum(p * self.if_taken(seat, kind, claim) for p, seat in zip(pull, others, strict=True))
            kept = _PASSER_TAKES_IT * self.if_taken(passer, kind, claim)
            self._passed_on[passer, kind] = kept + (1 - _PASSER_TAKES_IT) * onward / sum(pull)
        return self._passed_on[passer, kind]

    def _passing_plan(self, kind: int, replies: Sequence[_Reply]) -> tuple[float, list[float]]:
        """The chance of losing if we pass this card, and the weight to give each target and claim."""
        losses = [
            self._sending_stake(kind, reply).at(reply.belief + _CAUTION_IN_PASSING * (0.5 - reply.belief))
            for reply in replies
        ]
        weights = _favour_best(losses)
        return sum(w * loss for w, loss in zip(weights, losses, strict=True)) / sum(weights), weights
