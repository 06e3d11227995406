"""The public table: the challenge, then a mat for each player with a place for each creature."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from bot.games.roach.pictures.art import PALETTE, art
from bot.games.roach.pictures.art.colours import FELT, LOSER_MAT, LOSER_MAT_PRINT, MAT, MAT_PRINT, VIOLET
from bot.games.roach.pictures.challenge import CHALLENGE_HEIGHT, draw_challenge
from bot.games.roach.pictures.pieces import BACK, card, count_badge, fan
from bot.games.roach.pictures.scenes import RoachTable
from bot.pictures.cache import art_cache
from bot.pictures.canvas import INNER, MARGIN, WIDTH, Canvas
from bot.pictures.colours import AMBER, CREAM, GOLD, RED, WHITE
from bot.pictures.lettering import numeral
from bot.pictures.sprites import box, icon, seat_sign, silhouette
from engine.roach.cards import CREATURE_OF, CREATURES, Card, count_of
from engine.roach.events import Laid, Pocketed

_GAP = 4


class Layout(NamedTuple):
    """One player's mat. Points are measured from the picture's left edge and the mat's top."""

    height: int
    card: tuple[int, int]  # width and height
    first_place: tuple[int, int]
    pitch: int  # from one creature's place to the next
    badge: int
    name_y: int
    name_room: int
    hand: tuple[int, int]
    status: tuple[int, int]


# Two or three players have room for a line of their own above larger cards.
ROOMY = Layout(144, (76, 88), (63, 92), 98, 52, 23, 450, (636, 26), (580, 26))
_MEDIUM = Layout(86, (58, 72), (246, 43), 71, 44, 24, 194, (78, 62), (34, 62))
_TIGHT = Layout(72, (58, 60), (246, 36), 71, 44, 20, 194, (78, 52), (34, 52))
_LAYOUTS = {2: ROOMY, 3: ROOMY, 4: _MEDIUM, 5: _MEDIUM, 6: _TIGHT}


def table_height(players: int) -> int:
    return CHALLENGE_HEIGHT + players * (_LAYOUTS[players].height + _GAP) + _GAP


def draw_table(scene: RoachTable) -> Image:
    players = len(scene.names)
    layout = _LAYOUTS[players]
    pitch = layout.height + _GAP
    canvas = Canvas(WIDTH, table_height(players), FELT)
    draw_challenge(canvas, scene)
    # Whoever took cards comes last, because the glow around them spills over the next mat.
    takers = {event.seat for event in scene.landed}
    for seat in sorted(range(players), key=takers.__contains__):
        _draw_seat(canvas, scene, seat, layout, CHALLENGE_HEIGHT + seat * pitch)
    return PALETTE.apply(canvas.image)


@art_cache
def _mat(layout: Layout, lost: bool, edge: str | None) -> Image:
    """An empty mat, with the creatures' shadows where their cards go."""
    mat, (x, y) = Canvas(INNER, layout.height, FELT), layout.first_place
    mat.panel(0, 0, INNER, layout.height, LOSER_MAT if lost else MAT, edge)
    for index, creature in enumerate(CREATURES):
        shadow = silhouette(art(creature, layout.card[0] - 10), LOSER_MAT_PRINT if lost else MAT_PRINT)
        mat.put(shadow, x - MARGIN + index * layout.pitch, y)
    return mat.image


@art_cache
def _framed(kind: Card, width: int, height: int, colour: str) -> Image:
    frame = Canvas(width + 10, height + 8)
    frame.place(box(width + 10, height + 8, 11, colour), 0, 0)
    frame.place(card(kind, width, height), 5, 4)
    return frame.image


def _draw_seat(canvas: Canvas, scene: RoachTable, seat: int, layout: Layout, top: int) -> None:
    view, (x, y) = scene.view, layout.first_place
    lost, edge, status = False, None, None
    if seat in view.winners:
        status = None if seat in scene.forfeited else icon("trophy", 32)
    elif view.winners:
        lost, edge, status = True, RED, art("skull", 32)
    elif scene.reveal:
        edge = RED if seat == scene.reveal.taker else None
    elif seat == view.to_move:
        edge, status = GOLD, art("turn", 28)
    canvas.place(_mat(layout, lost, edge), MARGIN, top)
    sign = seat_sign(seat, scene.stand_ins, scene.forfeited)
    canvas.player(seat, scene.names[seat], MARGIN + 8, top + layout.name_y, layout.name_room, sign)
    if status:
        canvas.put(status, layout.status[0], top + layout.status[1])

    landed = [event for event in scene.landed if event.seat == seat]
    pocketed = [event for event in landed if isinstance(event, Pocketed)]
    _draw_hand_size(canvas, view.hand_sizes[seat], pocketed, layout, top)
    # From the right, so that no set covers the badge of the one before it.
    for index, creature in reversed(list(enumerate(CREATURES))):
        if count := count_of(creature, view.face_up[seat]):
            cards = [creature] * view.face_up[seat].count(creature)
            cards += [f"royal-{creature}"] * (count - len(cards))  # on top, where its crown shows
            new = [event for event in landed if CREATURE_OF.get(event.card) == creature]
            draw_set(canvas, cards, view.options.losing_count, x + index * layout.pitch, top + y, layout, new)


def _draw_hand_size(canvas: Canvas, size: int, pocketed: list[Pocketed], layout: Layout, top: int) -> None:
    x, y = layout.hand[0], top + layout.hand[1]
    canvas.put(fan((BACK,) * min(size, 3), 20, 16) if size else art("warning", 30), x, y)
    canvas.put(numeral(size, 34, CREAM if size > 2 else AMBER), x + 44, y)
    for index, event in enumerate(pocketed):
        at = x - 104 - 40 * index if layout is ROOMY else x + 86 + 22 * index
        canvas.put(box(38, 38, 8, VIOLET if event.source == "penalty" else WHITE), at, y)
        canvas.put(card(event.card, 32, 32), at, y)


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
    (width, height), short = layout.card, losing_count - len(cards)
    drawn = any(event.source == "penalty" for event in new)
    if new:
        canvas.put(art("glow", height + 28, VIOLET if drawn else WHITE), x, y)
    if short <= 2:
        canvas.put(_framed(cards[-1], width, height, AMBER if short == 2 else RED), x, y)
    else:
        canvas.put(card(cards[-1], width, height), x, y)
    if len(cards) > 1:
        size = layout.badge
        canvas.put(
            count_badge(len(cards), short, size),
            x + (layout.pitch - size) / 2 + 4,
            y + (height - size) / 2 + 7,
        )
    if drawn:
        canvas.put(art("penalty", 32), x - width / 2 + 6, y - height / 2 + 8)
