"""Who is seen and heard at a big moment: a critter's remark, or a person's avatar.

Both follow from public events and the table's id, so they are never stored and can give nothing away.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

import discord

from bot.games import GAME_UIS
from bot.model.parts import Player
from bot.model.results import winners_of
from bot.model.table_view import TableView
from bot.ui.blocks import NO_BREAK, Block, Figure, Text, beside_picture, content_of, digest, face, small, text
from bot.ui.context import RenderContext
from bot.ui.highlights import Highlight
from bot.ui.names import MARKS
from engine.game import Seat

Mood = Literal["glad", "sore", "won", "lost"]

LINES: dict[Mood, int] = {"glad": 3, "sore": 3, "won": 2, "lost": 2}  # that each critter has
ONE_MOMENT_IN = 2
FRESH_MOVES = 2  # in every game, the news tells of a highlight for at least so many


class Remark(NamedTuple):
    seat: Seat
    mood: Mood
    line: int


def with_faces(
    table: TableView, ctx: RenderContext, layouts: Iterable[list[Block]], told: Sequence[str]
) -> Iterator[list[Block]]:
    """The layouts, each after its fuller forms, so that a face or a remark gives way before anything else.

    `told` are the lines that tell of the moment, in a layout's first text.
    """
    remark, star, moment = _remark_line(table, ctx), _star(table), "\n".join(filter(None, told))

    def fuller(layout: list[Block]) -> Iterator[list[Block]]:
        first, *rest = layout
        if not (moment and (remark or star is not None) and any(isinstance(one, Figure) for one in rest)):
            return
        above, found, below = content_of(first).partition(moment)
        if found and star is not None:
            player = table.players[star]
            url = f"{discord.Asset.BASE}/avatars/{player.user_id}/{player.avatar}.png?size=256"
            pictured = beside_picture(moment, url, ctx.names[star])
            yield [*_texts(above), pictured, *_texts(remark, below), *rest]
        if found and remark:
            yield [*_texts(above, moment, remark, below), *rest]

    for layout in layouts:
        yield from fuller(layout)
        yield layout


def named_with_face(seat: Seat, player: Player) -> str:
    assert player.critter is not None
    return f"{MARKS[seat]}{face(player.critter)}{NO_BREAK}**{player.name}**"


def remark_of(table: TableView) -> Remark | None:
    if not any(player.critter for player in table.players):
        return None
    if not table.is_open:
        return _last_word(table) if table.status == "over" else None
    if (fresh := _fresh_highlight(table)) is None or (speaker := _speaker(table, fresh[0])) is None:
        return None
    seat, mood = speaker
    said = Counter(_speaker(table, move) for move in range(1, fresh[0]))[speaker]
    return Remark(seat, mood, (_lot(table, 0) + said) % LINES[mood]) if said < LINES[mood] else None


def _remark_line(table: TableView, ctx: RenderContext) -> str:
    if (remark := remark_of(table)) is None:
        return ""
    seat, mood, line = remark
    player = table.players[seat]
    said = ctx.words(f"voice-{player.critter}-{mood}-{line}")
    return small(ctx.words(f"remark-{mood}", who=named_with_face(seat, player), remark=said))


def _texts(*parts: str) -> list[Text]:
    lines = [part.strip("\n") for part in parts]
    return [text(*lines)] if any(lines) else []


def _star(table: TableView) -> Seat | None:
    """Whose avatar to show: the only person to win, or one who has just come out on top in person."""
    if not (table.terms.pictures and any(player.avatar for player in table.players)):
        return None
    if table.status == "over":
        seats = [seat for seat in winners_of(table) if table.players[seat].level is None]
    elif table.is_open and (fresh := _fresh_highlight(table)):
        move, (victor, _) = fresh
        was_stood_in = any(move - 2 * len(table.players) <= turn < move for turn in table.seating.stood_in)
        seats = [] if was_stood_in or not table.players[victor].plays_in_person else [victor]
    else:
        seats = []
    return seats[0] if len(seats) == 1 and table.players[seats[0]].avatar else None


def _fresh_highlight(table: TableView) -> tuple[int, Highlight] | None:
    """With its move. Computers move too fast to read by, so it outlasts one move of theirs."""
    assert table.sight is not None
    for move in range(table.turn, max(table.turn - FRESH_MOVES, 0), -1):
        if found := _highlight(table, move):
            return move, found
        if table.players[table.sight.mover(move)].level is None:
            break
    return None


def _highlight(table: TableView, move: int) -> Highlight | None:
    assert table.sight is not None
    return GAME_UIS[table.game_name].highlight(table.sight.events(move, move))


def _speaker(table: TableView, move: int) -> tuple[Seat, Mood] | None:
    lot = _lot(table, move)
    if lot % ONE_MOMENT_IN or (found := _highlight(table, move)) is None:
        return None
    moved: list[tuple[Seat, Mood]] = [(found.victor, "glad"), *[(seat, "sore") for seat in found.beaten]]
    critters = [one for one in moved if table.players[one[0]].critter]
    return critters[lot // ONE_MOMENT_IN % len(critters)] if critters else None


def _last_word(table: TableView) -> Remark:
    """From a critter whose result is the rarer one: the only loser, say, or the only winner."""
    winners, lot = winners_of(table), _lot(table, table.turn)
    winning_is_rare = 2 * len(winners) <= len(table.players)
    critters = [seat for seat, player in enumerate(table.players) if player.critter]
    critters = [seat for seat in critters if (seat in winners) == winning_is_rare] or critters
    seat = critters[lot % len(critters)]
    mood: Mood = "won" if seat in winners else "lost"
    return Remark(seat, mood, _lot(table, 0) % LINES[mood])


def _lot(table: TableView, move: int) -> int:
    return int(digest(table.id, move)[:6], 16)
