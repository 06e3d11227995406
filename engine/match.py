"""One game from its deal to now: the state, and how it came about."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from engine.dice import Dice, NotedDice
from engine.game import AnyGame, Seat, Setup, witnessed


class Step(NamedTuple):
    """A move, the luck that followed it and all that happened. The deal is a step with no move."""

    move: Any
    dice: tuple[int, ...]
    events: tuple[Any, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Match:
    game: AnyGame
    setup: Setup
    state: Any
    steps: tuple[Step, ...]

    @classmethod
    def begin(cls, game: AnyGame, setup: Setup, dice: Dice) -> Self:
        noted = NotedDice(dice)
        state, events = game.start(setup, noted)
        return cls(game, setup, state, (Step(None, noted.results, events),))

    def play(self, move: Any, dice: Dice) -> "Match":
        noted = NotedDice(dice)
        state, events = self.game.apply(self.state, move, noted)
        return Match(self.game, self.setup, state, (*self.steps, Step(move, noted.results, events)))

    @property
    def move_count(self) -> int:
        return len(self.steps) - 1

    @property
    def to_move(self) -> Seat | None:
        seat: Seat | None = self.state.to_move
        return seat

    @property
    def winners(self) -> tuple[Seat, ...]:
        seats: tuple[Seat, ...] = self.state.winners
        return seats

    def view(self, seat: Seat | None) -> Any:
        return self.game.view(self.state, seat)

    def events(self) -> list[Any]:
        """Everything that happened, secrets too."""
        return [event for step in self.steps for event in step.events]

    def history(self, seat: Seat | None) -> list[Any]:
        return witnessed(self.events(), seat)
