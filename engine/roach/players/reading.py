"""What hard has learnt about each rival, and what it therefore expects of them."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from engine.roach.players.cues import (
    CALL_CUES,
    PEEK_CUES,
    TRUTH_CUES,
    Receiver,
    Record,
    peek_cues,
    truth_cues,
)
from engine.roach.players.habit import Habit, reweighed, style
from engine.roach.players.recall import Challenge
from engine.roach.players.scene import BLANK, CLAIM_OF, IS_TRUE, KINDS, TRUE_CLAIMS, Scene
from engine.roach.players.tastes import CARD_PRIORS, LIE_PRIORS, card_tastes, lie_tastes
from engine.roach.state import Link


class Rival(NamedTuple):
    believing: Habit
    peeking: Habit
    truth_telling: Habit
    card_tastes: Sequence[float]
    lie_tastes: Sequence[float]


# Set by judgement, not fitted. `hard` relies on "mixes well" being the first style of its habit.
STRANGER = Rival(
    believing=Habit.of(
        # Mixes well: only the stakes show.
        style(
            CALL_CUES, 0.2, 0.03, plenty=(0.1, 0.1), fear=(0.35, 0.1), daring=(-0.2, 0.1), fatal=(0.3, 0.2)
        ),
        # Goes by temperament.
        style(CALL_CUES, 0.15, 0.1, bias=(0, 1.2), fatal=(1, 1.2)),
        # Weighs things up loosely.
        style(
            CALL_CUES,
            0.25,
            0.3,
            0.4,
            bias=(0, 0.6),
            plenty=(0.6, 0.4),
            fear=(1, 0.4),
            daring=(-0.3, 0.4),
            honesty=(0.6, 0.6),
        ),
        # Calculates, with a fixed idea of how often people lie.
        style(
            CALL_CUES, 0.15, 0.15, 0.3, bias=(-0.3, 1.5), plenty=(3, 1), fear=(3.5, 0.7), daring=(-0.3, 0.8)
        ),
        # Calculates from a tally.
        style(
            CALL_CUES,
            0.2,
            0.3,
            0.3,
            bias=(0, 0.7),
            plenty=(2, 1),
            fear=(2.5, 0.7),
            daring=(-0.3, 0.8),
            honesty=(2, 1.2),
            honesty_by_claim=(0.5, 1),
            honesty_by_stack=(0.7, 1.2),
        ),
        # Reacts to the last challenge.
        style(CALL_CUES, 0.05, 0.2, last_truth=(0.7, 1.5), last_belief=(0, 1.2), fatal=(1, 1.2)),
    ),
    peeking=Habit.of(
        style(PEEK_CUES, 0.5, 0.3, bias=(0, 1)),
        style(PEEK_CUES, 0.5, 0.5, bias=(0.3, 1.2), clarity=(-1.5, 1), next_must_call=(-0.8, 1.2)),
    ),
    truth_telling=Habit.of(
        # Mixes well.
        style(TRUTH_CUES, 0.25, 0.05, bias=(-0.1, 0.15), harm=(-0.1, 0.1)),
        # Has a rate of its own.
        style(TRUTH_CUES, 0.4, 0.07, bias=(-0.1, 0.95), heard_truth=(0.2, 0.4)),
        # Goes by the card.
        style(TRUTH_CUES, 0.12, 0.15, bias=(0, 0.6), harm=(-0.4, 0.8), risk=(0, 0.5), heard_truth=(0.3, 0.7)),
        # Lies to believers.
        style(TRUTH_CUES, 0.18, 0.2, bias=(-0.1, 0.4), credulity=(-1.3, 1), credulity_by_stack=(-0.4, 0.8)),
        # Reacts to the last challenge.
        style(TRUTH_CUES, 0.05, 0.15, last_belief=(-0.6, 1.3), last_truth=(-0.3, 1.2)),
    ),
    card_tastes=CARD_PRIORS,
    lie_tastes=LIE_PRIORS,
)


class Reading(NamedTuple):
    rivals: tuple[Rival, ...]  # by seat; the reader's own entry stays a stranger
    record: Record

    def card_odds(self, scene: Scene, chain: Sequence[Link]) -> list[float]:
        """By kind, the chance that it is the face-down card."""
        odds = _blend(self.rivals[scene.leader].card_tastes, card_tastes(scene, chain[0].to))
        heard = None
        for sender, to, name in chain:
            rival, claim = self.rivals[sender], CLAIM_OF[name]
            lies = _blend(rival.lie_tastes, lie_tastes(scene, sender, to, heard, claim))
            cues = truth_cues(scene, self.record, sender, to, heard)
            honesty = {each: rival.truth_telling.chance(each) for each in dict.fromkeys(cues)}
            for kind in KINDS:
                truth = 0.0 if kind == BLANK else honesty[cues[kind]]
                if IS_TRUE[claim][kind]:
                    odds[kind] *= truth / len(TRUE_CLAIMS[kind])
                else:
                    odds[kind] *= (1 - truth) * lies[kind]
            heard = claim
        total = sum(odds)
        return [chance / total for chance in odds]

    def after(self, challenge: Challenge) -> "Reading":
        scene, chain, kind, believed = challenge
        rivals, heard = list(self.rivals), None
        for position, (sender, to, name) in enumerate(chain):
            claim = CLAIM_OF[name]
            if sender != scene.seat:
                rivals[sender] = self._after_claim(rivals[sender], scene, Link(sender, to, name), kind, heard)
            if to != scene.seat:
                rival, cues = rivals[to], Receiver(scene, self.record, sender, to).call_cues(claim)
                called, fresh = position == len(chain) - 1, len(rivals) - position - 2
                if fresh:
                    rival = rival._replace(
                        peeking=rival.peeking.after(peek_cues(cues, fresh == 1), not called)
                    )
                if called:
                    rival = rival._replace(believing=rival.believing.after(cues, believed))
                rivals[to] = rival
            heard = claim
        return Reading(tuple(rivals), self.record.after(challenge))

    def _after_claim(self, rival: Rival, scene: Scene, link: Link, kind: int, heard: int | None) -> Rival:
        claim = CLAIM_OF[link.claim]
        if heard is None:
            shares = _sifted(rival.card_tastes, card_tastes(scene, link.to), kind, CARD_PRIORS)
            rival = rival._replace(card_tastes=shares)
        if not IS_TRUE[claim][kind]:
            tastes = lie_tastes(scene, link.seat, link.to, heard, claim)
            rival = rival._replace(lie_tastes=_sifted(rival.lie_tastes, tastes, kind, LIE_PRIORS))
        if kind == BLANK:  # there was no truth to tell
            return rival
        cues = truth_cues(scene, self.record, link.seat, link.to, heard)[kind]
        return rival._replace(truth_telling=rival.truth_telling.after(cues, IS_TRUE[claim][kind]))


@lru_cache(maxsize=128)
def read(players: int, past: tuple[Challenge, ...]) -> Reading:
    """Cached, so that a decision usually has only the last few challenges to learn from."""
    if not past:
        return Reading((STRANGER,) * players, Record({}, {}))
    return read(players, past[:-1]).after(past[-1])


def _blend(shares: Sequence[float], tastes: Sequence[Sequence[float]]) -> list[float]:
    return [sum(map(mul, shares, by_taste)) for by_taste in zip(*tastes, strict=True)]


def _sifted(
    shares: Sequence[float], tastes: Sequence[Sequence[float]], kind: int, priors: Sequence[float]
) -> list[float]:
    return reweighed([share * taste[kind] for share, taste in zip(shares, tastes, strict=True)], priors)
