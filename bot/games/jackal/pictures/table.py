"""The public table: the roll and the valley, the piles over their dice, then the scores."""

from PIL.Image import Image

from bot.games.jackal.pictures.pieces import BACK, CARD_WIDTH, card, die, paws, pile, valley
from bot.games.jackal.pictures.result import draw_result
from bot.games.jackal.pictures.scenes import JackalTable
from bot.games.jackal.pictures.spotlight import draw_spotlight
from bot.pictures.cache import sprite_cache
from bot.pictures.canvas import MARGIN, WIDTH, Canvas
from bot.pictures.colours import CREAM, FAINT, GOLD, MOON, NIGHT, NIGHT_SHADE, PANEL, PANEL_PRINT, SEAT_SHAPES
from bot.pictures.indexed import IndexedCanvas
from bot.pictures.lettering import numeral
from bot.pictures.sprites import art, box, mark, silhouette
from engine.jackal.cards import LUCKY8
from engine.jackal.events import RolledOff, Won
from engine.jackal.view import View

_INNER = WIDTH - 2 * MARGIN
_GAP = 6
_TOP_HEIGHT = 140
_CARDS_HEIGHT = 146
_SCORE_HEIGHT = 84
_VALLEY_WIDTH = 320
_LANE_DICE = (48, 40, 36)  # few sizes, so that all of them stay cached
_LANE_HEIGHTS = {2: 56, 3: 52, 4: 46, 5: 44}  # by players


def draw_table(scene: JackalTable) -> Image:
    view, players = scene.view, len(scene.names)
    if view.winners:
        return draw_result(scene)
    lanes_height = players * _LANE_HEIGHTS[players] + 4
    scores_top = MARGIN + _TOP_HEIGHT + _CARDS_HEIGHT + lanes_height + 2 * _GAP
    score_rows = [range(players)] if players <= 3 else [range(players - 2), range(players - 2, players)]
    canvas = IndexedCanvas(
        WIDTH, scores_top + len(score_rows) * (_SCORE_HEIGHT + _GAP) + MARGIN - _GAP, NIGHT
    )
    if scene.moment:
        # It takes the room of the roll and the dice, so the message keeps its height.
        draw_spotlight(canvas, scene, scene.moment, _TOP_HEIGHT + lanes_height)
        _draw_piles(canvas, scene, MARGIN + _TOP_HEIGHT + lanes_height + _GAP, 0)
    else:
        _draw_roll(canvas, scene)
        _draw_valley(canvas, view)
        _draw_piles(canvas, scene, MARGIN + _TOP_HEIGHT + _GAP, lanes_height)
    pitch = (_INNER + _GAP) // len(score_rows[0])
    for line, seats in enumerate(score_rows):
        left = (WIDTH + _GAP - pitch * len(seats)) // 2
        for column, seat in enumerate(seats):
            top = scores_top + line * (_SCORE_HEIGHT + _GAP)
            _draw_score(canvas, scene, seat, left + column * pitch, top, pitch - _GAP)
    return canvas.finished()


def _draw_roll(canvas: Canvas, scene: JackalTable) -> None:
    """The deck, then the dice that wait to be placed."""
    view, y = scene.view, MARGIN + _TOP_HEIGHT // 2
    canvas.put(card(BACK if view.unseen else None, 68), 44, y - 18)
    canvas.put(numeral(len(view.unseen), 32), 44, y + 50)
    left, width, seat = 88, 298, view.to_move
    x = left + width // 2
    if seat is None or not view.roll:
        canvas.panel(left, MARGIN, width, _TOP_HEIGHT, NIGHT_SHADE)
        canvas.put(art("jackal-howling", 120), x, y)
        return
    canvas.panel(left, MARGIN, width, _TOP_HEIGHT, NIGHT_SHADE, GOLD)
    canvas.player(seat, scene.names[seat], left + 10, MARGIN + 25, width - 20)
    y += 18
    if len(view.roll) > 1:
        canvas.row([die(seat, number, 88) for number in view.roll], x, y, 4)
        return
    canvas.put(die(seat, view.roll[0], 88), x - 66, y)
    colour = GOLD if view.rerolls_left else PANEL_PRINT
    canvas.row([art("reroll", 56, colour), numeral(view.rerolls_left, 56, colour)], x + 54, y, 8)


def _draw_valley(canvas: Canvas, view: View) -> None:
    left, y = WIDTH - MARGIN - _VALLEY_WIDTH, MARGIN + _TOP_HEIGHT // 2
    canvas.place(valley(_VALLEY_WIDTH), left, MARGIN)
    canvas.put(card(view.valley, 80), left + 160, y)
    visitors = [(seat, count) for seat, count in enumerate(view.valley_dice) if count]
    columns = 1 if len(visitors) <= 3 else 2
    lines = -(-len(visitors) // columns)
    for index, (seat, count) in enumerate(visitors):
        line, column = divmod(index, columns)
        x, at = left + 268 + 52 * column - 28 * (columns - 1), y + 6 + (line - (lines - 1) / 2) * 40
        if columns == 1:
            canvas.row([die(seat, None, 40)] * count, x, at, -11)
        else:
            canvas.row([die(seat, None, 36), numeral(count, 26)], x, at, -1)


@sprite_cache
def _lane_labels(players: int) -> Image:
    """Each seat's mark, faintly, where its dice would go."""
    lane = _LANE_HEIGHTS[players]
    strip = Canvas(22, players * lane - 8, PANEL)
    for seat in range(players):
        strip.put(silhouette(f"mark-{SEAT_SHAPES[seat]}", 22, PANEL_PRINT), 11, seat * lane + lane // 2)
    return strip.image


def _draw_piles(canvas: Canvas, scene: JackalTable, top: int, lanes_height: int) -> None:
    view, moment, owners = scene.view, scene.moment, dict(scene.owners)
    players = len(scene.names)
    pitch, lane = (_INNER + 4) // (players + 1), _LANE_HEIGHTS[players]
    for index, shown in enumerate(view.display):
        left = MARGIN + index * pitch
        x, y = left + (pitch - 4) // 2, top + _CARDS_HEIGHT // 2
        in_focus = isinstance(moment, RolledOff | Won) and moment.pile == index
        canvas.panel(left, top, pitch - 4, _CARDS_HEIGHT + lanes_height, PANEL, GOLD if in_focus else None)
        canvas.put(pile(shown.card, shown.take2, CARD_WIDTH), x, y)
        if index in owners:
            badge = x - 2, y + (42 if shown.card == LUCKY8 else 14)  # clear of the number
            canvas.put(box(52, 52, 26, NIGHT_SHADE, GOLD, 4), *badge)
            canvas.put(mark(owners[index], 34), *badge)
        if not lanes_height:
            continue
        canvas.place(_lane_labels(players), left + 7, top + _CARDS_HEIGHT)
        for seat, dice in enumerate(shown.dice):
            at = top + _CARDS_HEIGHT + seat * lane + lane // 2
            if dice:
                draw_lane(canvas, seat, dice, shown.room(seat), x, at, pitch - 8, lane - 3)


def draw_lane(
    canvas: Canvas, seat: int, dice: tuple[int, ...], room: int, x: int, y: int, width: int, height: int
) -> None:
    """One seat's dice on a pile: bright and ticked for a hit, else with what they lack, if it fits."""
    canvas.put(box(width, height, 12, NIGHT_SHADE if room else MOON), x, y)
    left, right = x - width // 2, x + width // 2
    canvas.put(mark(seat, 26), left + 16, y)
    largest = min(height - 1, (width - 24) // len(dice) + 8)
    size = next(size for size in _LANE_DICE if size <= largest)
    step = min(size - 3, (width - 26 - size) // max(1, len(dice) - 1))
    end = left + 27 + size + step * (len(dice) - 1)
    for index, number in enumerate(dice):
        canvas.put(die(seat, number, size), left + 27 + size / 2 + index * step, y)
    if room:
        lacking = numeral(f"-{room}", 26, FAINT)
        if end + lacking.width + 4 <= right:
            canvas.put(lacking, right - 5 - lacking.width / 2, y)
    elif end + 28 <= right:
        canvas.put(art("true", 30), right - 18, y)
    else:
        canvas.put(art("true", 22), right - 7, y - height / 2 + 6)


def _draw_score(canvas: Canvas, scene: JackalTable, seat: int, left: int, top: int, width: int) -> None:
    view, moving = scene.view, seat == scene.view.to_move
    canvas.panel(left, top, width, _SCORE_HEIGHT, PANEL, GOLD if moving else None)
    canvas.player(seat, scene.names[seat], left + 8, top + 23, width - 64)
    y = top + 60
    score = paws(view.paws[seat], 36, GOLD if view.paws[seat] == max(view.paws) > 0 else CREAM)
    canvas.put(score, left + 13 + score.width / 2, y)
    for index in range(view.dice_left[seat]):
        canvas.put(die(seat, None, 30), left + width - 70 - 25 * index, y)
    stack, x = view.stacks[seat], left + width - 31
    if len(stack) > 1:
        canvas.put(card(stack[-2], 42), x + 2, top + 45)
    canvas.put(card(stack[-1], 42) if stack else box(42, 56, 5, "none", PANEL_PRINT, 3), x, top + 41)
