"""What a game must provide for players to see and play it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple

from bot.pictures.picture import Picture
from bot.ui.blocks import Block
from bot.ui.coach_ui import CoachUi
from bot.ui.context import RenderContext
from bot.ui.highlights import Highlight
from bot.ui.matching import Choice
from bot.ui.words import Translator
from engine.game import EventT, Game, MoveT, Seat, SeatMove, SeatView, ViewT


class Frame(NamedTuple):
    """One look at the game."""

    prompt: list[str]  # a heading with whose move it is, and what they must know; or what is happening
    board: list[str]  # all that the picture shows, in words
    picture: Picture | None = None
    alt: str = ""
    advice: str = ""  # what the seat to move can do, shown under the prompt
    brief_advice: str = ""  # one line of it, where a button would else be a riddle
    picture_height: int = 0  # as drawn, so that a practice table can tell whether it fits a phone


class Beat(NamedTuple):
    frame: Frame
    seconds: float
    thrower: Seat | None = None  # whose button ends it early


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
class GameUi(Generic[ViewT, MoveT, EventT]):
    """Every function takes a context, and then views and witnessed events only."""

    game: Game[Any, ViewT, MoveT, EventT]
    accent: int
    locales: Path
    illustrations: Mapping[
        str, Picture | None
    ]  # one for each page of the rules, in order; "cover" is the lobby's too
    tell: Callable[[RenderContext, EventT], str]  # one event as a sentence, or ""
    # What last happened, as sentences. It is given the latest moves' events, the newest move first.
    news: Callable[[ViewT, Iterator[tuple[RenderContext, Sequence[EventT]]]], list[str]]
    frame: Callable[[RenderContext, ViewT, Sequence[EventT]], Frame]  # with the latest events
    controls: Callable[[RenderContext, ViewT], Sequence[Block]]  # buttons, and any words about them
    # A control's action, and the values picked in a list or form.
    decide: Callable[[RenderContext, ViewT, Sequence[str], Mapping[str, Sequence[str]]], MoveT | OpenStep]
    verdict: Callable[[RenderContext, ViewT, Sequence[EventT]], list[str]]  # who won, and why
    typed_moves: Sequence[TypedMove[ViewT, MoveT]] = ()
    button_art: Mapping[str, Picture] = field(default_factory=dict)
    guesses: Mapping[str, bool] = field(default_factory=dict)  # the actions that believe or doubt a claim
    panel: Callable[[RenderContext, ViewT, str], list[Block]] = lambda ctx, view, step: []  # toward a move
    opens_panel: Callable[[ViewT], bool] = lambda view: False  # after a move whose maker must go on
    beats: Callable[[RenderContext, ViewT, Sequence[EventT]], list[Beat]] = lambda ctx, view, events: []
    highlight: Callable[[Sequence[EventT]], Highlight | None] = lambda events: None  # of one move
    recap: Callable[[Sequence[tuple[RenderContext, EventT]]], list[str]] = lambda history: []
    awards: Sequence[str] = ()  # habits whose leader a game night honours, with the words `award-<habit>`
    habits: Callable[[Translator, Mapping[str, int]], list[str]] = lambda words, counts: []
    hand: Callable[[RenderContext, ViewT, bool], Frame] | None = (
        None  # the flag adds what only this moment shows
    )
    open_hand: Callable[[RenderContext, ViewT], str] | None = None  # one line, for a replay
    coach: CoachUi[ViewT, MoveT] | None = None


AnyGameUi = GameUi[SeatView, SeatMove, object]
