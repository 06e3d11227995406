"""Hard's fitted estimate of who will lose, from the position between two challenges.

Each seat faces hazards, one from each creature and one from its hand running out. Each hazard has a
size and a tilt, both sums of weights. A seat's score is `power * log(sum of sizes) + sum of tilts`,
and the chances of losing are the softmax of the scores. `training/roach_danger.py` fits the weights.
"""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from math import exp
from typing import NamedTuple

from engine.game import Seat
from engine.roach.players.scene import CREATURES, Counts

Column = tuple[
    Counts, int, int, bool
]  # of a creature: needs by seat, copies held, copies unseen, tops the pile
HandFacts = tuple[int, bool, int, bool]  # of a seat: cards, leads, known special cards, `empty_hand_at_once`


class Position(NamedTuple):
    """As `seat` knows it."""

    table: str
    seat: Seat
    columns: Sequence[Column]
    hands: Sequence[HandFacts]


def table_kind(players: int, losing_count: int) -> str:
    """Which set of weights applies."""
    if players == 2:
        return "duel" if losing_count == 4 else "long-duel"
    return "small" if players <= 4 else "large"


def columns_of(needs: Sequence[Counts], hand: Counts, unseen: Counts, top: int | None) -> list[Column]:
    by_creature = list(zip(*needs, strict=True))
    return [
        (by_creature[c], hand[c] + hand[c + 7], unseen[c] + unseen[c + 7], top in (c, c + 7))
        for c in CREATURES
    ]


def creature_features(column: Column, seat: Seat, own: bool) -> tuple[str, ...]:
    needs, held, unseen, on_top = column
    need, rival = needs[seat], min(needs[:seat] + needs[seat + 1 :])
    whose = "own" if own else "rival"
    return (
        f"need {need}",
        f"need {need}, closest rival {rival}",
        f"need {need}, on pile {on_top:d}",
        f"{whose} need {need}, held {min(held, 3)}",
        f"{whose} need {need}, unseen {min(unseen, 5)}",
    )


def hand_features(facts: HandFacts, own: bool) -> tuple[str, ...]:
    size, leads, specials, at_once = facts
    whose = "own" if own else "rival"
    return (
        "hand",
        f"hand {min(size, 12)}",
        f"hand {min(size, 4)}, leads {leads:d}",
        f"hand {min(size, 4)}, at once {at_once:d}",
        f"{whose} specials {specials}",
    )


def chance_of_losing(position: Position) -> float:
    table, seat, columns, hands = position
    totals = [sum(terms) for terms in zip(*[_column_terms(table, seat, c) for c in columns], strict=True)]
    power = _fitted(table)[0]
    odds = []
    for other, facts in enumerate(hands):
        size, tilt = _hand_terms(table, facts, other == seat)
        odds.append((totals[2 * other] + size) ** power * exp(totals[2 * other + 1] + tilt))
    return float(odds[seat] / sum(odds))


@lru_cache(maxsize=4096)
def _column_terms(table: str, viewer: Seat, column: Column) -> tuple[float, ...]:
    """Each seat's size and tilt, in one flat row."""
    seats = range(len(column[0]))
    return tuple(term for s in seats for term in _terms(table, creature_features(column, s, s == viewer)))


@cache
def _hand_terms(table: str, facts: HandFacts, own: bool) -> tuple[float, float]:
    return _terms(table, hand_features(facts, own))


@cache
def _terms(table: str, features: tuple[str, ...]) -> tuple[float, float]:
    weights = _fitted(table)[1]
    pairs = [weights[feature] for feature in features if feature in weights]
    return exp(sum(size for size, _ in pairs)), sum(tilt for _, tilt in pairs)


@cache
def _fitted(table: str) -> tuple[float, dict[str, list[float]]]:
    fitted = json.loads(files(__package__).joinpath("danger.json").read_text(encoding="utf-8"))[table]
    return fitted["power"], fitted["weights"]
