"""What each game's interface is given, and what it must provide."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.pictures.scenes import Scene
from bot.tables.model import Player, Table
from bot.ui.blocks import NO_BREAK, Form, control_id
from bot.ui.names import MARKS, escaped, shortened
from bot.words import Words
from engine.game import Json


@dataclass(frozen=True, slots=True)
class Stage:
    """The language, the cast and the terms. It holds no cards."""

    words: Words
    names: tuple[str, ...]
    who: tuple[str, ...]  # for a sentence
    labels: tuple[str, ...]  # for a list, where Markdown does not apply
    rows: tuple[str, ...]  # to begin a seat's line: the full name, and who is playing it
    aids: bool = False
    prefix: str = "move:"
    replaying: bool = False  # a finished game, so cards may be shown

    @classmethod
    def of(cls, table: Table, words: Words) -> "Stage":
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
    def plain(cls, names: Sequence[str], words: Words) -> "Stage":
        """For a terminal."""
        cast = tuple(names)
        return cls(words, cast, cast, cast, cast)

    def control(self, *action: object) -> str:
        return self.prefix + ":".join(map(str, action))


def _standing(player: Player, words: Words) -> str:
    if player.level:
        return " " + words("seat-computer", level=words(f"level-{player.level}"))
    if player.abandoned:
        return " " + words("seat-away" if player.presence == "away" else "seat-left")
    return " " + words("seat-missed") if player.missed else ""


class Face(NamedTuple):
    """One look at the game."""

    prompt: list[str]  # whose move it is and what they can do; or, in a beat, what is happening
    board: list[str]  # everything that is face up
    scene: Scene
    alt: str


class Beat(NamedTuple):
    face: Face
    seconds: float


@dataclass(frozen=True)
class GameUi:
    """Every function takes a stage, and then views and witnessed events only."""

    accent: int
    rules_pages: tuple[str, ...]
    tell: Callable[[Stage, Any], str]  # one event as a sentence, or ""
    is_news: Callable[[Any], bool]  # false for events that the prompt or the board already tell
    face: Callable[[Stage, Any, Sequence[Any]], Face]  # with the latest events
    beats: Callable[[Stage, Any, Sequence[Any]], list[Beat]]  # with the last move's events
    controls: Callable[[Stage, Any], list[Json]]
    # A control's action and the values picked, to a move or to a form that leads to one.
    decide: Callable[[Stage, Any, Sequence[str], Mapping[str, Sequence[str]]], Any]
    verdict: Callable[[Stage, Any, Sequence[Any]], list[str]]  # who won, and why
    recap: Callable[[Stage, Sequence[Any]], list[str]]
    habits: Callable[[Words, Mapping[str, int]], list[str]]
    next_form: Callable[[Stage, Any], Form | None] = lambda stage, view: None  # opens by itself after a move
    hand: Callable[[Stage, Any, bool], Face] | None = None  # the flag adds what only this moment shows
    open_hand: Callable[[Stage, Any], str] | None = None  # one line, for a replay
