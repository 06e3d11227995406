"""What each game's interface is given, and what it must provide."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from bot.model.table import Player, Table
from bot.pictures.picture import Picture
from bot.ui.blocks import NO_BREAK, Form, control_id
from bot.ui.names import MARKS, escaped, shortened
from bot.words import Translator
from engine.game import Json


@dataclass(frozen=True, slots=True)
class RenderContext:
    """The language, the cast and the terms. It holds no cards."""

    words: Translator
    names: tuple[str, ...]
    who: tuple[str, ...]  # for a sentence
    labels: tuple[str, ...]  # for a list, where Markdown does not apply
    rows: tuple[str, ...]  # to begin a seat's line: the full name, and who is playing it
    aids: bool = False
    prefix: str = "move:"
    replaying: bool = False  # a finished game, so cards may be shown

    @classmethod
    def of(cls, table: Table, words: Translator) -> "RenderContext":
        names = tuple(player.name or words("former-player") for player in table.players)
        marks = [MARKS[seat] + ("🤖" if player.level else "") for seat, player in enumerate(table.players)]
        return cls(
            words,
            names,
            who=tuple(f"{m}{NO_BREAK}**{escaped(shortened(n))}**" for m, n in zip(marks, names, strict=True)),
            labels=tuple(f"{mark} {name}" for mark, name in zip(marks, names, strict=True)),
            rows=tuple(
                f"{mark} **{escaped(name)}**{_standing(player, words)}"
                for mark, name, player in zip(marks, names, table.players, strict=True)
            ),
            aids=table.aids,
            prefix=control_id("move", table.id, table.turn, ""),
        )

    @classmethod
    def plain(cls, names: Sequence[str], words: Translator) -> "RenderContext":
        """For a terminal."""
        cast = tuple(names)
        return cls(words, cast, cast, cast, cast)

    def control(self, *action: object) -> str:
        return self.prefix + ":".join(map(str, action))


def _standing(player: Player, words: Translator) -> str:
    if player.level:
        return " " + words("seat-computer", level=words(f"level-{player.level}"))
    if player.abandoned:
        return " " + words("seat-away" if player.presence == "away" else "seat-left")
    return " " + words("seat-missed") if player.missed else ""


class Frame(NamedTuple):
    """One look at the game."""

    prompt: list[str]  # whose move it is and what they can do; or, in a beat, what is happening
    board: list[str]  # everything that is face up
    scene: Picture
    alt: str


class Beat(NamedTuple):
    frame: Frame
    seconds: float


@dataclass(frozen=True)
class GameUi:
    """Every function takes a ctx, and then views and witnessed events only."""

    accent: int
    locales: Path
    illustrations: Mapping[str, Picture]  # one for each page of the rules, in order; the last is the cover
    tell: Callable[[RenderContext, Any], str]  # one event as a sentence, or ""
    is_news: Callable[[Any], bool]  # false for events that the prompt or the board already tell
    frame: Callable[[RenderContext, Any, Sequence[Any]], Frame]  # with the latest events
    beats: Callable[[RenderContext, Any, Sequence[Any]], list[Beat]]  # with the last move's events
    controls: Callable[[RenderContext, Any], list[Json]]
    # A control's action and the values picked, to a move or to a form that leads to one.
    decide: Callable[[RenderContext, Any, Sequence[str], Mapping[str, Sequence[str]]], Any]
    verdict: Callable[[RenderContext, Any, Sequence[Any]], list[str]]  # who won, and why
    recap: Callable[[RenderContext, Sequence[Any]], list[str]]
    habits: Callable[[Translator, Mapping[str, int]], list[str]]
    next_form: Callable[[RenderContext, Any], Form | None] = lambda ctx, view: (
        None
    )  # opens by itself after a move
    hand: Callable[[RenderContext, Any, bool], Frame] | None = (
        None  # the flag adds what only this moment shows
    )
    open_hand: Callable[[RenderContext, Any], str] | None = None  # one line, for a replay
