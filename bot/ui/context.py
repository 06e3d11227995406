"""What a game's interface is given beside a view: the language, the people and the terms. No cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from bot.model.parts import Player
from bot.model.results import winners_of
from bot.model.table_view import TableView
from bot.ui.blocks import JOINER, NO_BREAK, control_id
from bot.ui.names import MARKS, ON_A_LINE, bold
from bot.ui.words import Translator, translator_for
from engine.game import Seat


@dataclass(frozen=True, slots=True)
class RenderContext:
    words: Translator
    names: tuple[str, ...]
    who: tuple[str, ...]  # for a sentence
    by: tuple[str, ...]  # the same, for whoever made the seat's latest move: it may be the computer
    labels: tuple[str, ...]  # for a button or list, where Markdown does not apply
    rows: tuple[str, ...]  # to begin a seat's line: the name, and who is playing it
    aids: bool = False
    turn_id: str = ""
    replaying: bool = False  # a finished game, so cards may be shown
    stand_ins: tuple[Seat, ...] = ()  # the seats that the computer holds for a person
    throwers: tuple[Seat, ...] = ()  # the seats whose person throws their own dice
    winners: tuple[Seat, ...] | None = None  # None: as the rules have it
    ended: bool = False  # so no one is to move, even if the game was cut short
    critters: tuple[str | None, ...] = (None,) * len(MARKS)  # by seat

    @classmethod
    def of(cls, table: TableView, words: Translator | None = None) -> Self:
        """By default, in the table's own language."""
        words = words or translator_for(table.terms.language)
        is_halted = (
            table.status == "closed" or table.paused == "abandoned"
        )  # so the computer plays for no one
        has_throws = table.terms.pace != "slow" and table.terms.speed == "normal"
        names, who, labels, rows = _names_at(table.players, words, is_halted)
        return cls(
            words,
            names,
            who,
            by=who,
            labels=labels,
            rows=rows,
            aids=table.terms.aids,
            turn_id=f"{table.id}:{table.turn}",
            stand_ins=tuple(
                seat for seat, player in enumerate(table.players) if player.abandoned and not is_halted
            ),
            throwers=tuple(
                seat for seat, player in enumerate(table.players) if player.plays_in_person and has_throws
            ),
            winners=winners_of(table),
            ended=not table.is_open,
            critters=tuple(player.critter for player in table.players),
        ).crediting(table, table.turn)

    @classmethod
    def plain(cls, names: Sequence[str], words: Translator) -> Self:
        """For a terminal."""
        cast = tuple(names)
        return cls(words, cast, cast, cast, cast, cast)

    def after_move(self, table: TableView, move_count: int) -> Self:
        """With the people who were there at the time."""
        if not (table.seating.handovers or table.seating.stood_in):
            return self
        then = [table.holder_at(max(move_count - 1, 0), seat) for seat in range(len(self.who))]
        names = tuple(name_of(player, self.words) for player in then)
        who = tuple(mention(seat, player, self.words) for seat, player in enumerate(then))
        return replace(self, names=names, who=who, by=who).crediting(table, move_count)

    def crediting(self, table: TableView, move_count: int) -> Self:
        if table.sight is None or not (table.seating.stood_in or table.seating.handovers):
            return self
        by: dict[Seat, str] = {}
        for turn in reversed(range(max(move_count - 2 * len(self.who) - 2, 0), move_count)):
            if (seat := table.sight.mover(turn + 1)) not in by:
                maker = mention(seat, table.holder_at(turn, seat), self.words)
                by[seat] = self.words("computer-for", who=maker) if turn in table.seating.stood_in else maker
        return replace(self, by=tuple(by.get(seat, who) for seat, who in enumerate(self.who)))

    def move_id(self, *action: object) -> str:
        return control_id("move", self.turn_id, *action)

    def step_id(self, step: str) -> str:
        """Opens that step of the private panel."""
        return self.move_id("at", step)

    def back_id(self, step: str) -> str:
        return control_id("back", self.turn_id, "at", step)


@lru_cache(maxsize=2048)
def _names_at(players: tuple[Player, ...], words: Translator, is_halted: bool) -> tuple[tuple[str, ...], ...]:
    """The seats' `names`, `who`, `labels` and `rows`."""
    names = tuple(name_of(player, words) for player in players)
    marks = [_mark(seat, player) for seat, player in enumerate(players)]
    return (
        names,
        tuple(mention(seat, player, words) for seat, player in enumerate(players)),
        tuple(f"{mark} {name}" for mark, name in zip(marks, names, strict=True)),
        tuple(
            f"{mark} {bold(name, ON_A_LINE)}"
            + ("" if is_halted and player.abandoned else _standing(player, words))
            for mark, name, player in zip(marks, names, players, strict=True)
        ),
    )


def name_of(player: Player, words: Translator) -> str:
    return player.name or words("former-player")


def mention(seat: Seat, player: Player, words: Translator) -> str:
    return f"{_mark(seat, player)}{NO_BREAK}{bold(name_of(player, words))}"


def _mark(seat: Seat, player: Player) -> str:
    return MARKS[seat] + (f"{JOINER}🤖" if player.level else "")


def _standing(player: Player, words: Translator) -> str:
    if player.level:
        return " " + words("seat-computer", level=words(f"level-{player.level}"))
    if player.abandoned:
        return " " + words(f"seat-{player.presence}")
    return " " + words("seat-missed") if player.missed else ""
