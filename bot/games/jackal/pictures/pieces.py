"""Cards, dice and the valley."""

from PIL.Image import Image, Transpose

from bot.pictures.cache import sprite_cache
from bot.pictures.canvas import Canvas
from bot.pictures.colours import (
    CREAM,
    INK,
    LUCKY8_FACE,
    NIGHT,
    PACK_FACES,
    ROCK,
    SEAT_COLOURS,
    SEAT_SHAPES,
    TAKE2_FACE,
    WHITE,
)
from bot.pictures.lettering import numeral
from bot.pictures.sprites import art, box, mark, silhouette
from engine.jackal.cards import LUCKY8, TAKE2, TAKE2_PAWS, Card, number_of, paws_of

BACK = "back"
CARD_WIDTH = 96
_YELLOW = 4  # the one seat on whose dice white does not show


@sprite_cache
def card(kind: Card | None, width: int) -> Image:
    """Any card, `BACK`, or None for a place where there is no card."""
    height, radius, rim = width * 4 // 3, width // 8, max(2, width // 24) + 1
    if kind is None:
        return box(width, height, radius, "none", CREAM, 3)
    if kind == BACK:
        return art("jackal-back", width)
    face, middle = Canvas(width, height), width / 2
    sky = TAKE2_FACE if kind == TAKE2 else LUCKY8_FACE if kind == LUCKY8 else PACK_FACES[paws_of(kind) - 1]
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
        face.put(art("jackal", width * 5 // 8), middle, height * 0.625)
        face.put(numeral(number_of(kind), width * 4 // 7, INK), middle, height * 0.22)
        band = height // 5
        face.place(box(width - 2 * rim, band, radius - rim + 1, ROCK), rim, height - rim - band)
        face.row([art("paw", band - 4)] * paws_of(kind), middle, height - rim - band / 2, width // 24)
    return face.image


def pile(kind: Card, take2s: int, width: int) -> Image:
    """A card over its Take2s, with a tag for the paws that they add."""
    return _with_take2s(kind, take2s, width) if take2s else card(kind, width)


@sprite_cache
def _with_take2s(kind: Card, take2s: int, width: int) -> Image:
    height = width * 4 // 3
    stack = Canvas(width + 20, height + 16)
    for depth in range(min(take2s, 2), 0, -1):
        stack.place(box(width, height, width // 8, TAKE2_FACE, CREAM, 2), 8 + 4 * depth, 8 - 4 * depth)
    stack.place(card(kind, width), 8, 8)
    x, y = width - 1, height * 0.57 + 8
    stack.put(box(40, 54, 10, TAKE2_FACE, CREAM, 2.5), x, y)
    stack.put(numeral(f"+{take2s * TAKE2_PAWS}", 28, WHITE), x, y - 11)
    stack.put(art("paw", 21), x, y + 12)
    return stack.image


@sprite_cache
def die(seat: int, number: int | None, width: int) -> Image:
    """An eight-sided die. One that is not rolled shows its seat's mark; a large one shows both."""
    face, middle = Canvas(width, width), width / 2
    face.place(art("d8", width, SEAT_COLOURS[seat]), 0, 0)
    if number is None:
        face.put(
            silhouette(f"mark-{SEAT_SHAPES[seat]}", width * 5 // 9, INK if seat == _YELLOW else WHITE),
            middle,
            middle,
        )
    else:
        size = max(28, width * 5 // 8)  # still legible on a phone
        face.put(numeral(number, size, WHITE, max(2, width // 22)), middle, width * 0.51)
        if width >= 60:
            badge = width * 3 // 8
            face.put(box(badge, badge, badge // 2, CREAM, INK, 2), width * 0.8, width * 0.8)
            face.put(mark(seat, badge * 3 // 4), width * 0.8, width * 0.8)
    return face.image


@sprite_cache
def paws(count: int | str, size: int, colour: str = CREAM) -> Image:
    """A score: a number, then a paw."""
    digits, paw = numeral(count, size, colour), art("paw", size * 3 // 4, colour)
    score = Canvas(digits.width + paw.width + size // 8, size)
    score.row([digits, paw], score.image.width / 2, size / 2, size // 8)
    return score.image


@sprite_cache
def vulture(width: int) -> Image:
    """Facing right, where its card lies."""
    return art("vulture", width).transpose(Transpose.FLIP_LEFT_RIGHT)


@sprite_cache
def valley(width: int) -> Image:
    """The landscape and its vulture, with rounded corners."""
    land = art("valley", width).copy()
    land.putalpha(box(*land.size, 16, WHITE).getchannel("A"))
    backdrop = Canvas(*land.size, NIGHT)
    backdrop.place(land, 0, 0)
    backdrop.put(vulture(width * 11 // 32), width * 0.185, width * 0.22)
    return backdrop.image
