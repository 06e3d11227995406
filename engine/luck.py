"""All of a game's luck from one key, by the method in docs/records.md."""

import hmac
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from itertools import chain, count, pairwise
from typing import Any

from engine.dice import SIDES, Dice
from engine.errors import BadRecord
from engine.game import AnyGame, Setup
from engine.match import AnyMatch, Match
from engine.record import Record, unfold


def fingerprint(key: str) -> str:
    return sha256(key.encode()).hexdigest()[:12]


def setup_from(game: AnyGame, players: int, options: Mapping[str, Any], key: str) -> Setup:
    deck, stream = sorted(game.deck, key=str), _stream(key, f"{game.name}/deck")
    for last in range(len(deck) - 1, 0, -1):
        other = _below(last + 1, stream)
        deck[last], deck[other] = deck[other], deck[last]
    first = _below(players, _stream(key, f"{game.name}/first"))
    return Setup(players, game.full_options(options, players), first, tuple(deck))


def dice_for(key: str, match: AnyMatch | None) -> Dice:
    """The dice for the next step of a match that was played from `key`, or for the deal."""
    if match is None or not match.game.uses_dice:
        return _StepDice(key, None, Counter())
    latest, used = _latest(key), Counter[str]()
    if latest and latest[0] <= match.move_count and match.steps[latest[0]] is latest[1]:
        again, used = replace(match, state=latest[2], steps=match.steps[: latest[0] + 1]), latest[3].copy()
    else:
        again = Match.begin(match.game, match.setup, _StepDice(key, None, used))
    for move in match.moves[again.move_count :]:
        again = again.play(move, _StepDice(key, again, used))
    latest[:] = match.move_count, match.steps[-1], match.state, used.copy()
    return _StepDice(key, match, used)


@lru_cache(maxsize=1024)
def _latest(key: str) -> list[Any]:
    """The move count, step, state and throws last asked about, so that a move need not replay the game."""
    return []


def verify(record: Record) -> str:
    """The fingerprint of the record's key. Raises `BadRecord` if its luck does not follow from that key."""
    matches = unfold(record)
    dealt, key = next(matches), record.luck_key
    if key is None:
        raise BadRecord("missing-key", key="luck_key")
    # JSON can spell half a surrogate pair, which has no UTF-8.
    if type(key) is not str or key.encode(errors="replace").decode() != key:
        raise BadRecord("mistyped-key", key="luck_key", kind="str")
    used: Counter[str] = Counter()
    fair = setup_from(record.game, record.setup.players, record.setup.options, key)
    if fair.deck != record.setup.deck:
        raise BadRecord("luck-deck")
    if fair.first != record.setup.first:
        raise BadRecord("luck-first")
    checked = _check_dice(Match.begin(record.game, fair, _StepDice(key, None, used)), dealt, 0)
    for before, after in pairwise(chain([dealt], matches)):
        move = after.steps[-1].move
        assert move is not None
        checked = _check_dice(before.play(move, _StepDice(key, before, used)), after, checked)
    return fingerprint(key)


def _check_dice(fair: AnyMatch, recorded: AnyMatch, checked: int) -> int:
    """Compare the latest step's dice, and return how many dice have been compared in all."""
    for due, written in zip(fair.steps[-1].dice, recorded.steps[-1].dice, strict=True):
        if due != written:
            raise BadRecord("luck-die", index=checked, due=due, written=written)
        checked += 1
    return checked


class _StepDice:
    """Each throw has a label of its own, so no die tells anything about another."""

    def __init__(self, key: str, match: AnyMatch | None, used: Counter[str]) -> None:
        self._key, self._match, self._used = key, match, used
        self._opening = True

    def roll(self, count: int) -> tuple[int, ...]:
        match = self._match
        place = match.game.throw_place(match.view(None), count, self._opening) if match else "deal"
        self._opening = False
        kind = f"dice/{place}/{count}"
        stream = _stream(self._key, f"{kind}/{self._used[kind]}")
        self._used[kind] += 1
        return tuple(_below(SIDES, stream) + 1 for _ in range(count))


def _stream(key: str, label: str) -> Iterator[int]:
    for block in count():
        yield from hmac.digest(key.encode(), f"{label}/{block}".encode(), "sha256")


def _below(limit: int, stream: Iterator[int]) -> int:
    # The highest bytes are skipped, since they would favour the low results.
    return next(byte % limit for byte in stream if byte < 256 - 256 % limit)
