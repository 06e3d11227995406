"""The public table: the roll and the cards, a row of dice under them for each seat, and the valley.

A move changes little of it, so it is put together from parts that are cached in the palette's colours.
"""

from PIL.Image import Image

from bot.games.jackal.pictures.art import PALETTE
from bot.games.jackal.pictures.art.colours import NIGHT, NIGHT_SHADE, PANEL, PANEL_LIGHT, ROCK
from bot.games.jackal.pictures.layout import GAP, LAYOUTS, NOTE_HEIGHT, VALLEY_HEIGHT, Layout
from bot.games.jackal.pictures.moments import draw_moment
from bot.games.jackal.pictures.pieces import caption, card, die, draw_cell, paws, vulture
from bot.games.jackal.pictures.result import draw_result
from bot.games.jackal.pictures.scenes import JackalTable
from bot.pictures.cache import art_cache, sprite_cache
from bot.pictures.canvas import INNER, MARGIN, WIDTH, Canvas
from bot.pictures.colours import GOLD
from bot.pictures.png import Band
from bot.pictures.sprites import box, seat_sign
from engine.jackal.cards import Card
from engine.jackal.events import RolledOff, Won

Cell = tuple[int, tuple[int, ...], int, str]  # a pile, one seat's dice on it, its number, and their progress


def draw_table(scene: JackalTable) -> list[Band]:
    view, words = scene.view, scene.captions
    if view.winners:
        return [PALETTE.band(draw_result(scene))]
    layout, piles = LAYOUTS[len(scene.names)], tuple((pile.card, pile.take2) for pile in view.display)
    top = _cards(layout, piles, "" if view.roll else words.corner)
    if view.roll:
        top = Band(top.image.copy())
        top.image.paste(_roll(layout, view.to_move or 0, view.roll, words.corner))
    rows = [_row_of(scene, seat, layout) for seat in range(layout.seats)]
    if scene.moment:
        top, rows = draw_moment(top, rows, scene, scene.moment, layout)
    if isinstance(scene.moment, RolledOff | Won):  # the valley has no part in these
        return [top, *rows, _note(words.note, VALLEY_HEIGHT + NOTE_HEIGHT)]
    return [top, *rows, _valley(view.valley, *words.valley), _note(words.note, NOTE_HEIGHT)]


@sprite_cache
def _cards(layout: Layout, cards: tuple[tuple[Card, int], ...], corner: str) -> Band:
    canvas, width = Canvas(WIDTH, layout.row_top(0), NIGHT), layout.columns_left - MARGIN - GAP
    caption(canvas, corner, MARGIN + width / 2, layout.cards_y, width - 2 * GAP)
    for index, (kind, take2s) in enumerate(cards):
        canvas.put(card(kind, layout.card_width, take2s), layout.column_x(index), layout.cards_y)
    return PALETTE.band(canvas.image)


@sprite_cache
def _roll(layout: Layout, seat: int, roll: tuple[int, ...], words: str) -> Image:
    canvas = Canvas(layout.columns_left, layout.row_top(0), NIGHT)
    width, height = layout.columns_left - MARGIN - GAP, layout.cards_height - 2 * GAP
    x, top, size = MARGIN + width / 2, 2 * GAP, min(height - 44, (width - 2 * GAP) // 3)
    canvas.panel(MARGIN, top, width, height, NIGHT_SHADE, GOLD)
    canvas.row([die(seat, number, size) for number in roll], x, top + height - 6 - size / 2, 0)
    caption(canvas, words, x, top + 20, width - 2 * GAP)
    return PALETTE.apply(canvas.image)


def _row_of(scene: JackalTable, seat: int, layout: Layout) -> Band:
    view, words = scene.view, scene.captions
    piles = () if scene.moment else view.display
    return _row(
        layout,
        seat,
        scene.names[seat],
        view.paws[seat],
        tuple(
            (index, pile.dice[seat], pile.number, words.progress[index][seat])
            for index, pile in enumerate(piles)
            if pile.dice[seat]
        ),
        words.dice_left[seat],
        is_to_move=seat == view.to_move,
        is_stood_in=seat in scene.stand_ins,
        is_stranded=view.valley_dice[seat] > 0,
        critter=scene.critters[seat],
    )


@sprite_cache
def _row(
    layout: Layout,
    seat: int,
    name: str,
    score: int,
    cells: tuple[Cell, ...],
    dice_left: str,
    *,
    is_to_move: bool,
    is_stood_in: bool,
    is_stranded: bool,
    critter: str | None,
) -> Band:
    canvas, middle = Canvas(WIDTH, layout.row_height + GAP, NIGHT), layout.row_height // 2
    canvas.place(_empty_row(layout, is_to_move), MARGIN, 0)
    left, right, y = MARGIN + 6, layout.columns_left - 4, middle - 16 * layout.is_roomy
    total = paws(score, 32 if layout.is_roomy else 28)
    canvas.put(total, right - total.width / 2, y)
    sign = vulture(34) if is_stranded else seat_sign(seat, [seat] * is_stood_in, ())
    canvas.player(seat, name, left, y, right - left - total.width - GAP, sign, critter)
    canvas.name(dice_left, left + 31, middle + 16, right - left - 31)
    size = layout.column_width - GAP, layout.row_height - 2 * GAP
    for index, dice, number, progress in cells:
        draw_cell(canvas, seat, dice, number, (layout.column_x(index), middle), size, layout.die, progress)
    return PALETTE.band(canvas.image)


@art_cache
def _empty_row(layout: Layout, is_to_move: bool) -> Image:
    row = Canvas(INNER, layout.row_height, NIGHT)  # opaque sprites paste fastest
    row.panel(0, 0, INNER, layout.row_height, PANEL, GOLD if is_to_move else None)
    cell = box(layout.column_width - GAP, layout.row_height - 3 * GAP, 12, PANEL_LIGHT)
    for pile in range(layout.seats + 1):
        row.put(cell, layout.column_x(pile) - MARGIN, layout.row_height // 2)
    return row.image


@sprite_cache
def _valley(prize: int | None, who_goes: str, highest: str, lowest: str) -> Band:
    canvas, left, right = Canvas(WIDTH, VALLEY_HEIGHT, NIGHT), MARGIN + 60, WIDTH - MARGIN - GAP
    canvas.panel(MARGIN, 0, INNER, VALLEY_HEIGHT, ROCK)
    caption(canvas, who_goes, WIDTH / 2, 15, INNER - 2 * GAP, GOLD)
    canvas.put(vulture(52), MARGIN + 30, 66)
    for line, y in ((highest, 48), (lowest, 79)):
        canvas.name(line, left, y, right - left - (0 if prize is None else 56))
    if prize is not None:
        canvas.put(card(prize, 51), right - 29, 65)
    return PALETTE.band(canvas.image)


@sprite_cache
def _note(words: str, height: int) -> Band:
    canvas = Canvas(WIDTH, height, NIGHT)
    caption(canvas, words, WIDTH / 2, height // 2 - 2, INNER)
    return PALETTE.band(canvas.image)
