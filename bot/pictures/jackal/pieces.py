"""Cards, dice and the valley."""

from PIL.Image import Image

from bot.pictures.cache import sprite_cache
from bot.pictures.canvas import Canvas
from bot.pictures.colours import CREAM, INK, SEAT_COLOURS, SEAT_SHAPES, WHITE
from bot.pictures.lettering import numeral
from bot.pictures.sprites import art, box, mark, silhouette
from engine.jackal.cards import LUCKY8, TAKE2, TAKE2_PAWS, Card, number_of, paws_of

NIGHT = "#211a3c"
PANEL = "#352b5c"
PANEL_PRINT = "#4d4180"
SHADE = "#17122b"

BACK = "back"
_TEAL = "#12848c"
_SKIES = {1: "#ffe9b0", 2: "#ffbd7a", 3: "#f79aa0"}  # by paws


@sprite_cache
def card(kind: Card | None, width: int) -> Image:
    """Any card, `BACK`, or None for a place where there is no card."""
    height, radius, rim = width * 4 // 3, width // 8, max(2, width // 24) + 1
    if kind is None:
        return box(width, height, radius, "#00000030", "#fff6e070", 3)
    if kind == BACK:
        return art("jackal-back", width)
    face, middle = Canvas(width, height), width / 2
    sky = _TEAL if kind == TAKE2 else "#17663f" if kind == LUCKY8 else _SKIES[paws_of(kind)]
    face.place(box(width, height, radius, CREAM, INK, max(1.5, width / 48)), 0, 0)
    face.place(box(width - 2 * rim, height - 2 * rim, radius - rim + 1, sky), rim, rim)
    if kind == TAKE2:
        face.put(numeral(f"+{TAKE2_PAWS}", width * 5 // 9, WHITE, width // 32), middle, height * 0.27)
        face.put(art("take2", width * 4 // 5), middle, height * 0.68)
    elif kind == LUCKY8:
        face.put(art("lucky8", width * 7 // 8), middle, height * 0.44)
        face.put(numeral(8, width * 2 // 3, WHITE, width // 24), middle, height * 0.44)
        face.put(numeral("Lucky", width // 4), middle, height * 0.85)
    elif width < 60:
        face.put(numeral(kind, width * 3 // 4, INK), middle, height / 2)
    else:
        face.put(art("jackal", width * 5 // 8), middle, height * 0.6)
        face.put(numeral(number_of(kind), width * 4 // 7, INK), middle, height * 0.225)
        band = height // 5
        face.place(box(width - 2 * rim, band, radius - rim + 1, "#5d2f45"), rim, height - rim - band)
        face.row([art("paw", band - 4)] * paws_of(kind), middle, height - rim - band / 2, width // 24)
    return face.image


@sprite_cache
def pile(kind: Card, take2s: int, width: int) -> Image:
    """A card over its Take2s, with a tag for the paws that they add."""
    if not take2s:
        return card(kind, width)
    height = width * 4 // 3
    stack = Canvas(width + 24, height + 16)
    for depth in range(min(take2s, 2), 0, -1):
        stack.place(box(width, height, width // 8, _TEAL, CREAM, 2), 8 + 5 * depth, 8 - 4 * depth)
    stack.place(card(kind, width), 8, 8)
    x, y = width - 9, height * 0.66
    stack.put(box(64, 34, 12, _TEAL, CREAM, 2.5), x, y)
    stack.row([numeral(f"+{take2s * TAKE2_PAWS}", 26, WHITE), art("paw", 21)], x, y, 2)
    return stack.image


@sprite_cache
def die(seat: int, number: int | None, width: int) -> Image:
    """An eight-sided die. One that is not rolled shows its seat's mark; a large one shows both."""
    face, middle = Canvas(width, width), width / 2
    face.place(art("d8", width, SEAT_COLOURS[seat]), 0, 0)
    if number is None:
        face.put(silhouette(f"mark-{SEAT_SHAPES[seat]}", width * 5 // 9, INK), middle, middle)
    else:
        face.put(numeral(number, width * 5 // 8, WHITE, max(2, width // 22)), middle, width * 0.51)
        if width >= 60:
            face.put(mark(seat, width // 3), width * 0.82, width * 0.82)
    return face.image


@sprite_cache
def paws(count: int | str, size: int, colour: str = CREAM) -> Image:
    """A score: a number, then a paw."""
    digits, paw = numeral(count, size, colour), art("paw", size * 3 // 4, colour)
    score = Canvas(digits.width + paw.width + size // 8, size)
    score.row([digits, paw], score.image.width / 2, size / 2, size // 8)
    return score.image


@sprite_cache
def valley(width: int) -> Image:
    """The landscape with rounded corners, and the vulture on its rock."""
    land = Canvas(*art("valley", width).size)
    land.place(art("valley", width), 0, 0)
    land.put(art("vulture", width * 5 // 16), width * 0.17, width * 0.225)
    land.image.putalpha(box(*land.image.size, 16, WHITE).getchannel("A"))
    return land.image
