"""Hints and reviews. Like a computer player, a coach gets one seat's view and the events that it saw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from engine.dice import RecordedDice
from engine.errors import BadRecord
from engine.game import AnyGame, Coach, Json, Progress, Reason, Seat, SeatMove, SeatView, witnessed
from engine.match import AnyMatch
from engine.players import choose
from engine.record import read_record, replay

NOTABLE_LOSS = 0.01  # anything less is within the coach's own error


@dataclass(frozen=True, repr=False)
class Hint:
    move: SeatMove
    reasons: tuple[Reason, ...]


@dataclass(frozen=True, repr=False)
class Judged:
    index: int  # among all the moves of the game, from 0
    move: SeatMove
    best: SeatMove  # the move itself, if it lost nothing
    chance: float  # of winning, after the move
    loss: float  # what the best move would have added to that
    reasons: tuple[Reason, ...]  # what the best move does
    move_reasons: tuple[Reason, ...]  # what the move made does


@dataclass(frozen=True, repr=False)
class Review:
    seat: Seat
    chances: tuple[float, ...]  # after the deal, and after each move
    judged: tuple[Judged, ...]
    tells: tuple[Reason, ...]

    @property
    def costliest(self) -> tuple[Judged, ...]:
        """Up to three moves, the worst first."""
        notable = [judged for judged in self.judged if judged.loss >= NOTABLE_LOSS]
        return tuple(sorted(notable, key=lambda judged: -judged.loss)[:3])

    @property
    def given_up(self) -> float:
        return sum(judged.loss for judged in self.judged)

    @property
    def luck(self) -> float:
        """The change in the chance that the seat's own moves do not explain: dice, cards and rivals."""
        return self.chances[-1] - self.chances[0] + self.given_up


def hint(game: AnyGame, view: SeatView, history: Sequence[object]) -> Hint:
    """The move that hard would make for the view's seat, which must be the one to move."""
    move = choose(game, "hard", view, history, seed=0)
    return Hint(move, _coach_of(game).explain(view, history, move))


def review(match: AnyMatch, seat: Seat) -> Review:
    coach, chances, judged = _coach_of(match.game), [], []
    for index, state, events, move in _positions(match):
        view, history = match.game.view(state, seat), witnessed(events, seat)
        chances.append(coach.chance(view, history))
        if move is not None and move.seat == seat:
            judged.append(_judge(match.game, index, view, history, move))
    return Review(seat, tuple(chances), tuple(judged), coach.tells(match.history(seat), seat))


def review_record(record_json: Json, seat: Seat) -> Review:
    """`review` for a worker process: a record can be sent there, and a match cannot."""
    return review(replay(read_record(record_json)), seat)


def judge_all(match: AnyMatch) -> Iterator[Judged]:
    """Every seat's moves, each by what its maker knew."""
    for index, state, events, move in _positions(match):
        if move is not None:
            view = match.game.view(state, move.seat)
            yield _judge(match.game, index, view, witnessed(events, move.seat), move)


def _judge(game: AnyGame, index: int, view: SeatView, history: Sequence[object], move: SeatMove) -> Judged:
    coach = _coach_of(game)
    best, best_chance, chance = coach.compare(view, history, move)
    if best_chance <= chance + 1e-9:
        best, best_chance = move, chance
    reasons = (coach.explain(view, history, each) for each in (best, move))
    return Judged(index, move, best, chance, best_chance - chance, *reasons)


def _positions(match: AnyMatch) -> Iterator[tuple[int, Progress, list[object], SeatMove | None]]:
    """Each state, with the events that led to it and the move that came next."""
    dice = RecordedDice(die for step in match.steps for die in step.dice)
    state, _ = match.game.start(match.setup, dice)
    events: list[object] = []
    for index, (step, move) in enumerate(zip_longest(match.steps, match.moves)):
        events += step.events
        yield index, state, events, move
        if move is not None:
            state, _ = match.game.apply(state, move, dice)


def _coach_of(game: AnyGame) -> Coach[SeatView, SeatMove, object]:
    if game.coach is None:
        raise BadRecord("no-coach")
    return game.coach
