"""What a game must provide for players to see and play it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, cast

from bot.pictures.picture import Picture
from bot.ui.blocks import Block, Row, small
from bot.ui.context import RenderContext
from bot.ui.matching import Choice
from bot.words import Translator
from engine.coach import Hint, Judged, Review
from engine.game import EventT, Game, MoveT, Reason, SeatMove, SeatView, ViewT


class Frame(NamedTuple):
    """One look at the game."""

    prompt: list[str]  # a heading with whose move it is, and what they must know; or what is happening
    board: list[str]  # all that the picture shows, in words
    picture: Picture | None = None
    alt: str = ""
    advice: str = ""  # what the seat to move can do, for a newcomer
    picture_height: int = 0  # as drawn, so that a practice table can tell whether it fits a phone


class Beat(NamedTuple):
    frame: Frame
    seconds: float


class OpenStep(NamedTuple):
    """Not a move yet: show this step of the private panel."""

    step: str = ""


@dataclass(frozen=True)
class TypedMove(Generic[ViewT, MoveT]):
    """A slash command, `/<game> <name>`. Each option's function suggests values for what is typed."""

    name: str
    read: Callable[[RenderContext, ViewT, Mapping[str, str]], MoveT]
    options: Mapping[str, Callable[[RenderContext, ViewT, str], Sequence[Choice]]] = field(
        default_factory=dict
    )


@dataclass(frozen=True)
class CoachUi(Generic[ViewT, MoveT, EventT]):
    """The coach's words, as lines of Markdown. They name hidden cards, so they are for one seat only."""

    name: str  # in the catalogue's keys: why-<name>-<reason>, tell-<name>-<tell> and lesson-<name>-<topic>
    move: Callable[[RenderContext, ViewT, MoveT], str]
    action: Callable[[ViewT, MoveT], Sequence[object]]  # of a control that makes the move, for `decide`
    fact: Callable[[RenderContext, ViewT, str, str | int], str | int]  # names a reason's card, pile or seat
    topics: Callable[[ViewT, Sequence[EventT]], Mapping[str, bool]]  # every rule, and whether it matters now
    terms: Callable[[ViewT], Mapping[str, int]]  # the numbers in lessons that depend on the table's options

    def hint(self, ctx: RenderContext, view: ViewT, hint: Hint) -> list[str]:
        move = self.move(ctx, view, cast(MoveT, hint.move))
        return [ctx.words("advise-hint", move=move), *self._reasons(ctx, view, hint.reasons)]

    def moment(
        self, ctx: RenderContext, view_before: ViewT, move_made: MoveT, judged: Judged, most_reasons: int = 3
    ) -> list[str]:
        made, best = (self.move(ctx, view_before, move) for move in (move_made, cast(MoveT, judged.best)))
        drawbacks = [reason for reason in judged.move_reasons if reason not in judged.reasons]
        return [
            ctx.words("advise-played", move=made, chance=_percent(judged.chance)),
            *self._reasons(ctx, view_before, drawbacks[: most_reasons - 1]),
            ctx.words("advise-better", move=best, chance=_percent(judged.chance + judged.loss)),
            *self._reasons(ctx, view_before, judged.reasons[:most_reasons]),
        ]

    def tells(self, ctx: RenderContext, review: Review) -> list[str]:
        return [ctx.words(f"tell-{self.name}-{tell.code}", **_facts(tell)) for tell in review.tells]

    def lessons(self, ctx: RenderContext, view: ViewT, events: Sequence[EventT]) -> list[tuple[str, str]]:
        """A key and a line for each rule that matters now, the most urgent first. At the end, for all."""
        topics = self.topics(view, events)
        keys = [f"lesson-{self.name}-{topic}" for topic, now in topics.items() if now or view.to_move is None]
        return [(key, ctx.words(key, **self.terms(view))) for key in keys]

    def _reasons(self, ctx: RenderContext, view: ViewT, reasons: Sequence[Reason]) -> list[str]:
        lines = []
        for reason in reasons:
            facts = {name: self.fact(ctx, view, name, fact) for name, fact in _facts(reason).items()}
            lines.append(small("• " + ctx.words(f"why-{self.name}-{reason.code}", **facts)))
        return lines


def _facts(reason: Reason) -> dict[str, str | int]:
    return {name: _percent(fact) if isinstance(fact, float) else fact for name, fact in reason.facts.items()}


def _percent(chance: float) -> int:
    """Never rounded to impossible or certain."""
    return min(max(round(100 * chance), int(chance > 1e-9)), 99 + (chance > 1 - 1e-9))


@dataclass(frozen=True)
class GameUi(Generic[ViewT, MoveT, EventT]):
    """Every function takes a context, and then views and witnessed events only."""

    game: Game[Any, ViewT, MoveT, EventT]
    accent: int
    locales: Path
    illustrations: Mapping[
        str, Picture | None
    ]  # one for each page of the rules, in order; "cover" is the lobby's too
    tell: Callable[[RenderContext, EventT], str]  # one event as a sentence, or ""
    sum_up: Callable[[RenderContext, Sequence[EventT]], str]  # one move's events as a short line, or ""
    frame: Callable[[RenderContext, ViewT, Sequence[EventT]], Frame]  # with the latest events
    controls: Callable[[RenderContext, ViewT], list[Row]]
    # A control's action, and the values picked in a list or form.
    decide: Callable[[RenderContext, ViewT, Sequence[str], Mapping[str, Sequence[str]]], MoveT | OpenStep]
    verdict: Callable[[RenderContext, ViewT, Sequence[EventT]], list[str]]  # who won, and why
    typed_moves: Sequence[TypedMove[ViewT, MoveT]] = ()
    button_art: Mapping[str, Picture] = field(default_factory=dict)
    panel: Callable[[RenderContext, ViewT, str], list[Block]] = lambda ctx, view, step: []  # toward a move
    opens_panel: Callable[[ViewT], bool] = lambda view: False  # after a move whose maker must go on
    beats: Callable[[RenderContext, ViewT, Sequence[EventT]], list[Beat]] = lambda ctx, view, events: []
    recap: Callable[[Sequence[tuple[RenderContext, EventT]]], list[str]] = lambda history: []
    awards: Sequence[str] = ()  # habits whose leader a game night honours, with the words `award-<habit>`
    habits: Callable[[Translator, Mapping[str, int]], list[str]] = lambda words, counts: []
    hand: Callable[[RenderContext, ViewT, bool], Frame] | None = (
        None  # the flag adds what only this moment shows
    )
    open_hand: Callable[[RenderContext, ViewT], str] | None = None  # one line, for a replay
    coach: CoachUi[ViewT, MoveT, EventT] | None = None


AnyGameUi = GameUi[SeatView, SeatMove, object]
