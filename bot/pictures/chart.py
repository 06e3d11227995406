"""A seat's chance of winning, move by move."""

from PIL.Image import Image

from bot.pictures.canvas import WIDTH, Canvas
from bot.pictures.colours import AMBER, CREAM, INK, SLATE, SLATE_LIGHT, SLATE_PRINT
from bot.pictures.lettering import SMALLEST, numeral
from bot.pictures.sprites import box, shape

_HEIGHT = 342
_LEFT, _RIGHT, _TOP, _BOTTOM = 96, WIDTH - 34, 78, 316
_PIN = 52
_PIN_Y = 34
_LINE = "#6fd8c0"


def draw_chances(chances: tuple[float, ...], marks: tuple[int, ...]) -> Image:
    """`chances` run from 0 to 1. `marks` are up to three indices of them, pinned as 1, 2 and 3."""
    if not chances or not all(0 <= index < len(chances) for index in marks):
        raise ValueError("A chart needs at least one chance, and marks that are indices of them")
    step = (_RIGHT - _LEFT) / max(1, len(chances) - 1)
    points = [(_LEFT + index * step, _y(chance)) for index, chance in enumerate(chances)]
    pins = _pin_places({index: points[index][0] for index in marks})
    ends = [*points, (_RIGHT, points[-1][1])]  # a single chance is a level line
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in ends)
    body = [
        f'<polygon points="{_LEFT},{_BOTTOM} {line} {_RIGHT},{_BOTTOM}" fill="{SLATE_LIGHT}"/>',
        *(
            f'<path d="M{_LEFT} {_y(level)}H{_RIGHT}" stroke="{SLATE_PRINT}" stroke-width="2" opacity=".5"/>'
            for level in (0, 0.5, 1)
        ),
        f'<polyline points="{line}" fill="none" stroke="{_LINE}" stroke-width="6" stroke-linejoin="round"/>',
    ]
    for index, at in pins.items():
        x, y = points[index]
        body.append(
            f'<path d="M{at} {_PIN_Y}L{x} {_TOP}V{y}" fill="none" stroke="{AMBER}" stroke-width="4"/>'
        )
        body.append(f'<circle cx="{x}" cy="{y}" r="10" fill="{AMBER}" stroke="{INK}" stroke-width="3"/>')
    canvas = Canvas(WIDTH, _HEIGHT, SLATE)
    canvas.place(shape(WIDTH, _HEIGHT, "".join(body)), 0, 0)
    for percent in (0, 50, 100):
        label = numeral(f"{percent}%", SMALLEST, SLATE_PRINT)
        canvas.put(label, _LEFT - 14 - label.width / 2, _y(percent / 100))
    for number, index in enumerate(marks, 1):
        canvas.put(box(_PIN, _PIN, _PIN // 2, AMBER, CREAM, 3), pins[index], _PIN_Y)
        canvas.put(numeral(number, 40, INK), pins[index], _PIN_Y)
    return canvas.image


def _y(chance: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * min(1, max(0, chance))


def _pin_places(wanted: dict[int, float]) -> dict[int, float]:
    """Each pin above its move, or as near as it can be without covering another."""
    places, free = {}, 0.0
    for order, index in enumerate(sorted(wanted)):
        still_to_come = len(wanted) - 1 - order
        places[index] = min(max(wanted[index], free), _RIGHT - still_to_come * (_PIN + 4))
        free = places[index] + _PIN + 4
    return places
