"""The hot moments of scoring: a banner says what is at stake, and each seat's row how it went."""

from PIL.Image import Image, Transpose

from bot.games.jackal.pictures.art import art
from bot.games.jackal.pictures.art.colours import DUEL_LIGHT, LOSS, LUCKY_LIGHT, NIGHT_SHADE, VALLEY_LIGHT
from bot.games.jackal.pictures.layout import BANNER_HEIGHT, GAP, Layout
from bot.games.jackal.pictures.pieces import card, die, paws, vulture
from bot.games.jackal.pictures.scenes import JackalTable, Moment
from bot.pictures.canvas import INNER, MARGIN, WIDTH, Canvas
from bot.pictures.colours import CREAM, GOLD, RED
from bot.pictures.lettering import numeral
from bot.pictures.sprites import icon, mark, sunburst
from engine.jackal.cards import LUCKY8, paws_of
from engine.jackal.events import RolledOff, Throws, ValleyPaid, ValleyThrown, ValleyTook, Won
from engine.jackal.scoring import highest, lowest

_CARD_WIDTH = 72


def draw_moment(canvas: Canvas, scene: JackalTable, moment: Moment, layout: Layout) -> None:
    match moment:
        case RolledOff():
            rivals = [mark(seat, 64) for seat, _ in moment.throws]
            rivals.insert(
                len(rivals) // 2, card(moment.card, _CARD_WIDTH, scene.view.display[moment.pile].take2)
            )
            _draw_banner(
                canvas, LUCKY_LIGHT if moment.card == LUCKY8 else DUEL_LIGHT, BANNER_HEIGHT, rivals, 36
            )
            _draw_throws(canvas, layout, moment.throws, highest(moment.throws), [])
        case Won():
            _draw_win(canvas, scene, moment, layout)
        case ValleyThrown():
            _draw_valley(canvas, layout, [card(scene.view.valley, 132)])
            _draw_throws(canvas, layout, moment.throws, *_valley_ranks(moment))
        case ValleyTook() | ValleyPaid():
            took, worth = isinstance(moment, ValleyTook), paws_of(moment.card) if moment.card else 0
            arrow = (
                icon("arrow", 72, GOLD)
                if took
                else icon("arrow", 72, LOSS).transpose(Transpose.FLIP_LEFT_RIGHT)
            )
            _draw_valley(canvas, layout, [card(moment.card, 132), arrow, mark(moment.seat, 104)])
            _draw_gain(canvas, layout, moment.seat, worth if took else -worth)


def _draw_banner(canvas: Canvas, light: tuple[str, str], height: int, sprites: list[Image], gap: int) -> None:
    y = MARGIN + height // 2
    canvas.panel(MARGIN, MARGIN, INNER, height, light[0], GOLD)
    canvas.put(sunburst(INNER - 32, height - 2 * GAP, *light, 330), WIDTH / 2, y)
    canvas.row(sprites, WIDTH / 2, y, gap)


def _draw_valley(canvas: Canvas, layout: Layout, sprites: list[Image]) -> None:
    """The cards are settled by now, so the valley takes their room too."""
    _draw_banner(canvas, VALLEY_LIGHT, layout.row_top(0) - GAP - MARGIN, [vulture(190), *sprites], 24)


def _draw_win(canvas: Canvas, scene: JackalTable, moment: Won, layout: Layout) -> None:
    """One card; or, after the Lucky8, those that no one hit, as far as they have been swept up."""
    display, seat = scene.view.display, moment.seat
    swept = [
        display[index]
        for index, owner in scene.owners
        if moment.swept and owner == seat and index != moment.pile and display[index].room(seat)
    ]
    cards = [card(pile.card, _CARD_WIDTH, pile.take2) for pile in swept]
    cards.append(card(moment.card, _CARD_WIDTH, display[moment.pile].take2))
    if moment.swept:
        cards[:0] = [card(LUCKY8, _CARD_WIDTH), numeral("+", 56, outline=3)]
    light = LUCKY_LIGHT if moment.swept or moment.card == LUCKY8 else DUEL_LIGHT
    _draw_banner(canvas, light, BANNER_HEIGHT, [*cards, icon("arrow", 56, GOLD), mark(seat, 72)], 8)
    _draw_gain(canvas, layout, seat, moment.paws + sum(pile.paws for pile in swept))


def _highlight(canvas: Canvas, layout: Layout, seat: int, edge: str | None) -> None:
    left = layout.columns_left + GAP
    canvas.panel(left, layout.row_top(seat), WIDTH - MARGIN - left, layout.row_height, NIGHT_SHADE, edge)


def _draw_gain(canvas: Canvas, layout: Layout, seat: int, gain: int) -> None:
    colour = GOLD if gain > 0 else LOSS if gain else CREAM
    _highlight(canvas, layout, seat, colour)
    change = paws(f"{gain:+}" if gain else 0, layout.row_height * 5 // 6, colour)
    canvas.put(change, (layout.columns_left + WIDTH) / 2, layout.row_y(seat))


def _valley_ranks(moment: ValleyThrown) -> tuple[list[int], list[int]]:
    """Who is on top and who is at the bottom, as far as this throw settles it."""
    top = [] if moment.settles == "lowest" else highest(moment.throws)
    others = tuple(throw for throw in moment.throws if throw[0] not in top)
    return top, lowest(others) if others and moment.settles != "highest" else []


def _draw_throws(canvas: Canvas, layout: Layout, throws: Throws, top: list[int], bottom: list[int]) -> None:
    size = min(80, layout.row_height - 9)
    for seat, dice in throws:
        y, edge = layout.row_y(seat), GOLD if seat in top else RED if seat in bottom else None
        _highlight(canvas, layout, seat, edge)
        x = layout.columns_left + 16 + size * len(dice) / 2
        canvas.row([die(seat, number, size) for number in dice], x, y, 0)
        canvas.put(numeral(sum(dice), size * 7 // 8), WIDTH - 142, y)
        if edge:
            tied = len(top if seat in top else bottom) > 1
            lone = icon("trophy", 52) if seat in top else art("lowest", 52, edge)
            canvas.put(art("reroll", 52, edge) if tied else lone, WIDTH - 52, y)
