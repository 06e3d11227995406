"""The public table: the stage, then a mat for each player with a place for each creature."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from bot.games.roach.pictures.pieces import BACK, card, card_height, count_badge, fan
from bot.games.roach.pictures.scenes import RoachTable
from bot.games.roach.pictures.stage import STAGE_HEIGHT, draw_stage
from bot.pictures.cache import sprite_cache
from bot.pictures.canvas import MARGIN, WIDTH, Canvas
from bot.pictures.colours import (
    AMBER,
    CREAM,
    FELT,
    GOLD,
    LOSER_MAT,
    LOSER_MAT_PRINT,
    MAT,
    MAT_PRINT,
    RED,
    VIOLET,
    WHITE,
)
from bot.pictures.indexed import IndexedCanvas
from bot.pictures.lettering import numeral
from bot.pictures.sprites import art, box, silhouette
from engine.roach.cards import CREATURE_OF, CREATURES, Card, count_of
from engine.roach.events import Laid, Pocketed

_GAP = 5


class Layout(NamedTuple):
    """One player's mat. Points are measured from the picture's left edge and the mat's top."""

    height: int
    card_width: int
    first_place: tuple[int, int]
    pitch: int  # from one creature's place to the next
    name_room: int
    hand: tuple[int, int]
    status: tuple[int, int]


# Two players have room for a line of their own above larger cards.
DUEL = Layout(156, 68, (66, 99), 98, 470, (636, 26), (568, 26))
PARTY = Layout(80, 52, (235, 40), 73, 180, (76, 57), (30, 57))


def draw_table(scene: RoachTable) -> Image:
    players = len(scene.names)
    layout = DUEL if players == 2 else PARTY
    canvas = IndexedCanvas(WIDTH, STAGE_HEIGHT + players * (layout.height + _GAP) + MARGIN - _GAP, FELT)
    draw_stage(canvas, scene)
    # Whoever took cards comes last, because the glow around them spills over the next mat.
    takers = {event.seat for event in scene.landed}
    for seat in sorted(range(players), key=takers.__contains__):
        _draw_seat(canvas, scene, seat, layout, STAGE_HEIGHT + seat * (layout.height + _GAP))
    return canvas.finished()


@sprite_cache
def _places(layout: Layout, fill: str, ink: str) -> Image:
    """The creatures' shadows, printed on a mat where their cards go."""
    size = layout.card_width - 6
    strip = Canvas(layout.pitch * (len(CREATURES) - 1) + size, size, fill)
    for index, creature in enumerate(CREATURES):
        strip.place(silhouette(creature, size, ink), index * layout.pitch, 0)
    return strip.image


def _draw_seat(canvas: Canvas, scene: RoachTable, seat: int, layout: Layout, top: int) -> None:
    view, (x, y) = scene.view, layout.first_place
    fill, ink, edge, status = MAT, MAT_PRINT, None, None
    if seat in view.winners:
        status = art("trophy", 32)
    elif view.winners:
        fill, ink, edge, status = LOSER_MAT, LOSER_MAT_PRINT, RED, art("skull", 32)
    elif scene.reveal:
        edge = RED if seat == scene.reveal.taker else None
    elif seat == view.to_move:
        edge, status = GOLD, art("turn", 30)
    canvas.panel(MARGIN, top, WIDTH - 2 * MARGIN, layout.height, fill, edge)
    canvas.put(_places(layout, fill, ink), x + layout.pitch * (len(CREATURES) // 2), top + y)
    canvas.player(seat, scene.names[seat], MARGIN + 8, top + (26 if layout is DUEL else 23), layout.name_room)
    if status:
        canvas.put(status, layout.status[0] + 3, top + layout.status[1])

    landed = [event for event in scene.landed if event.seat == seat]
    pocketed = [event for event in landed if isinstance(event, Pocketed)]
    _draw_hand_size(canvas, view.hand_sizes[seat], pocketed, layout, top)
    for index, creature in enumerate(CREATURES):
        if count := count_of(creature, view.face_up[seat]):
            cards = [creature] * view.face_up[seat].count(creature)
            cards += [f"royal-{creature}"] * (count - len(cards))  # on top, where its crown shows
            new = [event for event in landed if CREATURE_OF.get(event.card) == creature]
            draw_set(canvas, cards, view.options.losing_count, x + index * layout.pitch, top + y, layout, new)


def _draw_hand_size(canvas: Canvas, size: int, pocketed: list[Pocketed], layout: Layout, top: int) -> None:
    x, y = layout.hand[0], top + layout.hand[1]
    canvas.put(fan((BACK,) * min(size, 3), 20, 16) if size else art("warning", 30), x, y)
    canvas.put(numeral(size, 30, CREAM if size > 2 else AMBER), x + 42, y)
    for index, event in enumerate(pocketed):
        at = x - 106 - 40 * index if layout is DUEL else x + 80 + 14 * index
        canvas.put(box(34, 44, 7, VIOLET if event.source == "penalty" else WHITE), at, y)
        canvas.put(card(event.card, 28), at, y)


def draw_set(
    canvas: Canvas,
    cards: list[Card],
    losing_count: int,
    x: int,
    y: int,
    layout: Layout,
    new: Sequence[Laid | Pocketed] = (),
) -> None:
    """One creature's face-up cards, with their danger. `new` are those that have just landed."""
    width, height, short = layout.card_width, card_height(layout.card_width), losing_count - len(cards)
    step = min(width // 6, (layout.pitch - width - 8) // max(1, len(cards) - 1))
    span = width + step * (len(cards) - 1)
    drawn = any(event.source == "penalty" for event in new)
    if new:
        canvas.put(art("glow", height + 26, VIOLET if drawn else WHITE), x, y)
    if short <= 2:
        canvas.put(box(span + 8, height + 8, 10, AMBER if short == 2 else RED), x, y)
    canvas.row([card(kind, width) for kind in cards], x, y, step - width)
    if len(cards) > 1:
        canvas.put(count_badge(len(cards), short), x + layout.pitch / 2 - 17, y + height / 2 - 13)
    if drawn:
        canvas.put(art("penalty", 32), x - span / 2 + 6, y - height / 2 + 6)
