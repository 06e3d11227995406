"""The end of the game: the final ranking."""

from PIL.Image import Image

from bot.games.jackal.pictures.pieces import paws
from bot.games.jackal.pictures.scenes import JackalTable
from bot.pictures.canvas import MARGIN, WIDTH, Canvas
from bot.pictures.colours import CREAM, GOLD, MOON, NIGHT, NIGHT_SHADE, PANEL, SEAT_COLOURS
from bot.pictures.lettering import numeral
from bot.pictures.sprites import art, box

_LEFT = 236
_ROW = 84
_LONGEST_BAR = 280


def draw_result(scene: JackalTable) -> Image:
    view, players = scene.view, len(scene.names)
    height = max(3, players) * _ROW + 2 * MARGIN - 6
    canvas = Canvas(WIDTH, height, NIGHT)
    canvas.put(box(200, 200, 100, MOON), 118, height / 2 - 16)
    canvas.put(art("jackal-howling", 190), 124, height / 2 + 16)
    top = (height + 6 - players * _ROW) // 2
    for seat in sorted(range(players), key=lambda seat: -view.paws[seat]):
        won, score, y = seat in view.winners, view.paws[seat], top + _ROW // 2 - 3
        canvas.panel(
            _LEFT, top, WIDTH - MARGIN - _LEFT, _ROW - 6, NIGHT_SHADE if won else PANEL, GOLD if won else None
        )
        place = 1 + sum(other > score for other in view.paws)
        canvas.put(art("trophy", 56) if won else numeral(place, 44), _LEFT + 40, y)
        canvas.player(seat, scene.names[seat], _LEFT + 76, y - 12, _LONGEST_BAR)
        bar = max(14, _LONGEST_BAR * score // max(1, *view.paws))
        canvas.place(box(bar, 14, 7, SEAT_COLOURS[seat]), _LEFT + 78, y + 12)
        total = paws(score, 48, GOLD if won else CREAM)
        canvas.put(total, WIDTH - MARGIN - 14 - total.width / 2, y)
        top += _ROW
    return canvas.image
