"""The public table: the roll and the valley, then the cards, with a row of dice under them for each seat."""

from PIL.Image import Image

from bot.games.jackal.pictures.art import PALETTE, art
from bot.games.jackal.pictures.art.colours import NIGHT, NIGHT_SHADE, PANEL, PANEL_LIGHT, PANEL_PRINT
from bot.games.jackal.pictures.layout import BANNER_HEIGHT, CARDS_TOP, GAP, LAYOUTS, Layout
from bot.games.jackal.pictures.moments import draw_moment
from bot.games.jackal.pictures.pieces import BACK, card, die, draw_cell, paws, top_card, valley
from bot.games.jackal.pictures.result import draw_result
from bot.games.jackal.pictures.scenes import JackalTable
from bot.pictures.cache import art_cache
from bot.pictures.canvas import INNER, MARGIN, WIDTH, Canvas
from bot.pictures.colours import CREAM, GOLD
from bot.pictures.lettering import numeral
from bot.pictures.sprites import box, mark, seat_sign
from engine.jackal.events import RolledOff, Won
from engine.jackal.view import View

_VALLEY_WIDTH = 368
_BANNER_Y = MARGIN + BANNER_HEIGHT // 2


def draw_table(scene: JackalTable) -> Image:
    if scene.view.winners:
        return PALETTE.apply(draw_result(scene))
    layout = LAYOUTS[len(scene.names)]
    canvas = Canvas(WIDTH, layout.height, NIGHT)
    _draw_progress(canvas, scene.view, layout)
    _draw_cards(canvas, scene, layout)
    for seat in range(layout.seats):
        _draw_seat(canvas, scene, seat, layout)
    if scene.moment:
        draw_moment(canvas, scene, scene.moment, layout)
    else:
        _draw_roll(canvas, scene.view)
        _draw_valley(canvas, scene.view)
        _draw_dice(canvas, scene.view, layout)
    return PALETTE.apply(canvas.image)


def _draw_roll(canvas: Canvas, view: View) -> None:
    width, seat = INNER - _VALLEY_WIDTH - 2 * GAP, view.to_move
    if seat is None or not view.roll:
        canvas.panel(MARGIN, MARGIN, width, BANNER_HEIGHT, NIGHT_SHADE)
        canvas.put(art("jackal-howling", 100), MARGIN + width / 2, _BANNER_Y)
        return
    canvas.panel(MARGIN, MARGIN, width, BANNER_HEIGHT, NIGHT_SHADE, GOLD)
    canvas.put(mark(seat, 44), MARGIN + 33, _BANNER_Y)
    dice, x = [die(seat, number, 88) for number in view.roll], MARGIN + 26 + width / 2
    if len(dice) > 1:
        canvas.row(dice, x, _BANNER_Y, 0)
    else:
        colour = GOLD if view.rerolls_left else PANEL_PRINT
        canvas.put(dice[0], x - 66, _BANNER_Y)
        canvas.row([art("reroll", 52, colour), numeral(view.rerolls_left, 52, colour)], x + 58, _BANNER_Y, 6)


def _draw_valley(canvas: Canvas, view: View) -> None:
    left = WIDTH - MARGIN - _VALLEY_WIDTH
    canvas.place(valley(_VALLEY_WIDTH), left, MARGIN)
    canvas.put(card(view.valley, 72), left + 140, _BANNER_Y)
    visitors = [(seat, count) for seat, count in enumerate(view.valley_dice) if count]
    if len(visitors) <= 2:
        for line, (seat, count) in enumerate(visitors):
            y = _BANNER_Y + 3 + 46 * line - 23 * (len(visitors) - 1)
            canvas.row([die(seat, None, 46)] * count, left + 278, y, 0)
        return
    for index, (seat, count) in enumerate(visitors):
        column, line = divmod(index, 2)
        x = left + 222 + 57 * column if len(visitors) > 4 else left + 238 + 80 * column
        canvas.row([die(seat, None, 38), numeral(count, 32)], x, _BANNER_Y - 19 + 44 * line, 0)


def _draw_progress(canvas: Canvas, view: View, layout: Layout) -> None:
    """The round, and the cards left in the deck."""
    x, y = (MARGIN + layout.columns_left) / 2, CARDS_TOP + layout.cards_height / 2
    deck = card(BACK if view.unseen else None, 42)
    for sign, count, at in ((art("flag", 48), view.round, x - 44), (deck, len(view.unseen), x + 44)):
        canvas.put(sign, at, y - 19)
        canvas.put(numeral(count, 36), at, y + 32)


def _draw_cards(canvas: Canvas, scene: JackalTable, layout: Layout) -> None:
    owners, y, width = dict(scene.owners), CARDS_TOP + layout.cards_height // 2, layout.card_width
    for index, pile in enumerate(scene.view.display):
        x = layout.column_x(index)
        if isinstance(scene.moment, RolledOff | Won) and scene.moment.pile == index:
            canvas.put(box(width + 2 * GAP, layout.cards_height, 14, GOLD), x, y)
        canvas.put(card(pile.card, width, pile.take2), x, y)
        if index in owners:
            at = y + width * 2 // 3 - 22
            canvas.put(box(42, 42, 21, NIGHT_SHADE, GOLD, 4), x, at)
            canvas.put(mark(owners[index], 28), x, at)


def _draw_seat(canvas: Canvas, scene: JackalTable, seat: int, layout: Layout) -> None:
    """The name; then the score, the top card and the dice that are left."""
    view, height, y = scene.view, layout.row_height, layout.row_y(seat)
    canvas.place(_empty_row(layout, seat == view.to_move), MARGIN, layout.row_top(seat))
    left, right, spread = MARGIN + 8, layout.columns_left - 2, height // 4 - 2
    sign = seat_sign(seat, scene.stand_ins, scene.forfeited)
    canvas.player(seat, scene.names[seat], left, y - spread - 1, right - left, sign)
    y += spread + 1
    size = 32 if layout.seats > 3 else 40
    best = max((score for other, score in enumerate(view.paws) if other not in scene.forfeited), default=0)
    leads = view.paws[seat] == best > 0 and seat not in scene.forfeited
    score = paws(view.paws[seat], size, GOLD if leads else CREAM)
    canvas.put(score, left + 3 + score.width / 2, y)
    stack = view.stacks[seat]
    top = top_card(stack[-1] if stack else None, size + 8, size - 4)
    canvas.put(top, left + size * 2 + 6 + top.width / 2, y)
    small = size * 3 // 4
    for index in range(view.dice_left[seat]):
        canvas.put(die(seat, None, small), right - small / 2 - index * (small - 4), y)


def _draw_dice(canvas: Canvas, view: View, layout: Layout) -> None:
    width, height = layout.column_width - GAP, layout.row_height - 2 * GAP
    for index, pile in enumerate(view.display):
        for seat, dice in enumerate(pile.dice):
            if dice:
                at = layout.column_x(index), layout.row_y(seat)
                draw_cell(canvas, seat, dice, pile.room(seat), at, (width, height), layout.die)


@art_cache
def _empty_row(layout: Layout, is_to_move: bool) -> Image:
    row = Canvas(INNER, layout.row_height, NIGHT)  # opaque sprites paste fastest
    row.panel(0, 0, INNER, layout.row_height, PANEL, GOLD if is_to_move else None)
    cell = box(layout.column_width - GAP, layout.row_height - 3 * GAP, 12, PANEL_LIGHT)
    for pile in range(layout.seats + 1):
        row.put(cell, layout.column_x(pile) - MARGIN, layout.row_height // 2)
    return row.image
