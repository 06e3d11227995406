"""The hot moments of scoring, drawn large."""

from PIL.Image import Image, Transpose

from bot.games.jackal.pictures.pieces import CARD_WIDTH, card, die, paws, pile, vulture
from bot.games.jackal.pictures.scenes import JackalTable, Moment
from bot.pictures.canvas import MARGIN, WIDTH, Canvas
from bot.pictures.colours import (
    CREAM,
    DUEL_LIGHT,
    GOLD,
    LOSS,
    LUCKY_LIGHT,
    NIGHT_SHADE,
    PANEL,
    RED,
    VALLEY_LIGHT,
)
from bot.pictures.lettering import numeral
from bot.pictures.sprites import art, mark, sunburst
from engine.jackal.cards import LUCKY8, paws_of
from engine.jackal.events import RolledOff, Throws, ValleyPaid, ValleyThrown, ValleyTook, Won
from engine.jackal.scoring import highest, lowest

_LARGE_CARD = 144
_SUBJECT_X = 134
_THROWS_LEFT = 262
_PLAYER_X = 590


def draw_spotlight(canvas: Canvas, scene: JackalTable, moment: Moment, height: int) -> None:
    y = MARGIN + height // 2
    if isinstance(moment, RolledOff | Won):
        lucky = moment.card == LUCKY8 or (isinstance(moment, Won) and moment.swept)
        sky, light = LUCKY_LIGHT if lucky else DUEL_LIGHT
    else:
        sky, light = VALLEY_LIGHT
    canvas.panel(MARGIN, MARGIN, WIDTH - 2 * MARGIN, height, sky, GOLD)
    canvas.put(sunburst(232, 232, sky, light, 116), _SUBJECT_X, y)
    match moment:
        case RolledOff():
            canvas.put(_contested(scene, moment), _SUBJECT_X, y)
            _draw_throws(canvas, scene, moment.throws, highest(moment.throws), [], y, height)
        case ValleyThrown():
            canvas.put(vulture(190), _SUBJECT_X - 10, y)
            if scene.view.valley is not None:
                canvas.put(card(scene.view.valley, 80), _SUBJECT_X + 78, y + 58)
            _draw_throws(canvas, scene, moment.throws, *_valley_ranks(moment), y, height)
        case Won(swept=True):
            canvas.put(card(LUCKY8, _LARGE_CARD), _SUBJECT_X, y)
            _draw_sweep(canvas, scene, moment, y)
        case Won():
            canvas.put(_contested(scene, moment), _SUBJECT_X, y)
            hit = [die(moment.seat, n, 64) for n in scene.view.display[moment.pile].dice[moment.seat]]
            canvas.row(hit, 360, y - 40, 0)
            canvas.put(art("arrow", 72, GOLD), 360, y + 40 * bool(hit))
            _draw_player(canvas, scene, moment.seat, moment.paws, y)
        case ValleyTook() | ValleyPaid():
            _draw_valley_deal(canvas, scene, moment, y)


def _contested(scene: JackalTable, moment: RolledOff | Won, width: int = _LARGE_CARD) -> Image:
    return pile(moment.card, scene.view.display[moment.pile].take2, width)


def _draw_sweep(canvas: Canvas, scene: JackalTable, moment: Won, y: int) -> None:
    """The piles that no one hit, as far as they have been swept up."""
    display = scene.view.display
    before = [
        display[index]
        for index, seat in scene.owners
        if seat == moment.seat and index != moment.pile and display[index].room(seat)
    ]
    cards = [
        *(pile(swept.card, swept.take2, CARD_WIDTH) for swept in before),
        _contested(scene, moment, CARD_WIDTH),
    ]
    step = min(70, 110 // max(1, len(before)))
    for index, sprite in enumerate(cards):
        canvas.put(sprite, 360 + (index - len(before) / 2) * step, y - 32)
    canvas.put(art("arrow", 72, GOLD), 360, y + 76)
    _draw_player(canvas, scene, moment.seat, moment.paws + sum(swept.paws for swept in before), y)


def _draw_valley_deal(canvas: Canvas, scene: JackalTable, moment: ValleyTook | ValleyPaid, y: int) -> None:
    took = isinstance(moment, ValleyTook)
    canvas.put(vulture(190), _SUBJECT_X, y)
    canvas.put(card(moment.card, CARD_WIDTH), 360, y - 32)
    arrow = art("arrow", 72, GOLD) if took else art("arrow", 72, LOSS).transpose(Transpose.FLIP_LEFT_RIGHT)
    canvas.put(arrow, 360, y + 76)
    worth = 0 if moment.card is None else paws_of(moment.card)
    _draw_player(canvas, scene, moment.seat, worth if took else -worth, y)


def _draw_player(canvas: Canvas, scene: JackalTable, seat: int, gain: int, y: int) -> None:
    canvas.put(mark(seat, 96), _PLAYER_X, y - 56)
    canvas.name(scene.names[seat], _PLAYER_X, y + 14, 220, centred=True)
    colour = GOLD if gain > 0 else LOSS if gain else CREAM
    canvas.put(paws(f"{gain:+}" if gain else 0, 64, colour), _PLAYER_X, y + 72)


def _valley_ranks(moment: ValleyThrown) -> tuple[list[int], list[int]]:
    """Who is on top and who is at the bottom, as far as this throw settles it."""
    top = [] if moment.settles == "lowest" else highest(moment.throws)
    others = tuple(throw for throw in moment.throws if throw[0] not in top)
    return top, lowest(others) if others and moment.settles != "highest" else []


def _draw_throws(
    canvas: Canvas, scene: JackalTable, throws: Throws, top: list[int], bottom: list[int], y: int, height: int
) -> None:
    pitch = min(112, (height - 20) // len(throws))
    width, tall = WIDTH - MARGIN - 12 - _THROWS_LEFT, pitch >= 100
    for line, (seat, dice) in enumerate(throws):
        at = round(y + (line - (len(throws) - 1) / 2) * pitch)
        edge = GOLD if seat in top else RED if seat in bottom else None
        canvas.panel(
            _THROWS_LEFT, at - pitch // 2 + 2, width, pitch - 4, NIGHT_SHADE if edge else PANEL, edge
        )
        if tall:
            canvas.player(seat, scene.names[seat], _THROWS_LEFT + 10, at - 30, 280)
            canvas.row([die(seat, n, 64) for n in dice], _THROWS_LEFT + 44 + 32 * len(dice), at + 17, 0)
        else:
            canvas.player(seat, scene.names[seat], _THROWS_LEFT + 10, at, 166)
            canvas.row([die(seat, n, 48) for n in dice], _THROWS_LEFT + 180 + 23 * len(dice), at, -4)
        canvas.put(numeral(sum(dice), 56 if tall else 44), _THROWS_LEFT + 352 - 14 * tall, at)
        if edge:
            rivals = top if seat in top else bottom
            verdict = "reroll" if len(rivals) > 1 else "trophy" if seat in top else "lowest"
            canvas.put(art(verdict, 44, edge), _THROWS_LEFT + width - 32, at)
