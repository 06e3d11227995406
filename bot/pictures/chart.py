"""A seat's chance of winning, move by move."""

from typing import NamedTuple

from PIL.Image import Image

from bot.pictures.canvas import WIDTH, Canvas
from bot.pictures.colours import CREAM, RED, SLATE, SLATE_LIGHT, SLATE_PRINT
from bot.pictures.lettering import SMALLEST, name_mask, numeral
from bot.pictures.sprites import box, shape

HEIGHT = 372
_LEFT, _RIGHT, _TOP, _BOTTOM = 96, WIDTH - 24, 122, 322
_TITLE_Y, _PIN_Y, _AXIS_Y = 28, 78, 348
_PIN_WIDTH, _PIN_HEIGHT = 186, 44
_LINE = "#6fd8c0"


class Labels(NamedTuple):
    title: str
    start: str
    end: str


def draw_chances(
    course: tuple[tuple[float, float], ...],
    pins: tuple[tuple[int, str], ...],
    labels: Labels,
    colour: str = RED,
) -> Image:
    """`course` has the chance before and after each move. Up to three `pins` mark moves in `colour`."""
    if not course or not all(0 <= index < len(course) for index, _ in pins):
        raise ValueError("A chart needs at least one move, and pins that are indices of them")
    xs = [_LEFT + index * (_RIGHT - _LEFT) / max(1, len(course) - 1) for index in range(len(course))]
    points = [(x, _y(chance)) for x, chances in zip(xs, course, strict=True) for chance in chances]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in [*points, (_RIGHT, points[-1][1])])
    body = [
        f'<polygon points="{_LEFT},{_BOTTOM} {line} {_RIGHT},{_BOTTOM}" fill="{SLATE_LIGHT}"/>',
        *(
            f'<path d="M{_LEFT} {_y(level)}H{_RIGHT}" stroke="{SLATE_PRINT}" stroke-width="2" opacity=".5"/>'
            for level in (0, 0.5, 1)
        ),
        f'<polyline points="{line}" fill="none" stroke="{_LINE}" stroke-width="5" stroke-linejoin="round"/>',
    ]
    places = _pin_places({index: xs[index] for index, _ in pins})
    for index, at in places.items():
        x, (top, bottom) = xs[index], map(_y, course[index])
        body += [
            f'<path d="M{at} {_PIN_Y + _PIN_HEIGHT / 2}L{x} {_TOP}V{top}" fill="none" stroke="{CREAM}"'
            ' stroke-width="2" stroke-dasharray="5"/>',
            f'<path d="M{x} {top}V{bottom}" stroke="{colour}" stroke-width="12" stroke-linecap="round"/>',
        ]
    canvas = Canvas(WIDTH, HEIGHT, SLATE)
    canvas.place(shape(WIDTH, HEIGHT, "".join(body)), 0, 0)
    for percent in (0, 50, 100):
        label = numeral(f"{percent}%", SMALLEST, SLATE_PRINT)
        canvas.put(label, _LEFT - 14 - label.width / 2, _y(percent / 100))
    half = (_RIGHT - _LEFT) // 2
    canvas.name_near(labels.title, WIDTH // 2, _TITLE_Y, 0, WIDTH)
    canvas.name(labels.start, _LEFT, _AXIS_Y, half)
    canvas.name(labels.end, _RIGHT - name_mask(labels.end, half).width, _AXIS_Y, half)
    for index, name in pins:
        at = round(places[index])
        canvas.put(box(_PIN_WIDTH, _PIN_HEIGHT, _PIN_HEIGHT // 2, SLATE, colour, 4), at, _PIN_Y)
        canvas.name_near(name, at, _PIN_Y, at - _PIN_WIDTH // 2, at + _PIN_WIDTH // 2)
    return canvas.image


def _y(chance: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * min(1, max(0, chance))


def _pin_places(wanted: dict[int, float]) -> dict[int, float]:
    """Each pin above its move, or as near as it can be without covering another."""
    places, free, pitch = {}, 0.0, _PIN_WIDTH + 6
    for order, index in enumerate(sorted(wanted)):
        still_to_come = len(wanted) - 1 - order
        places[index] = min(max(wanted[index], free), WIDTH - (still_to_come + 0.5) * pitch)
        free = places[index] + pitch
    return places
