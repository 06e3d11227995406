"""Cards, dice and the valley."""

from PIL.Image import Image, Transpose

from bot.games.jackal.pictures.art import art
from bot.games.jackal.pictures.art.colours import (
    LUCKY8_FACE,
    MOON,
    NIGHT,
    NIGHT_SHADE,
    PACK_FACES,
    PANEL_PRINT,
    ROCK,
    TAKE2_FACE,
)
from bot.pictures.cache import art_cache, sprite_cache
from bot.pictures.canvas import Canvas
from bot.pictures.colours import CREAM, INK, SEAT_COLOURS, WHITE
from bot.pictures.lettering import SMALLEST, numeral
from bot.pictures.sprites import box, icon, mark, silhouette
from engine.jackal.cards import LUCKY8, TAKE2, TAKE2_PAWS, Card, number_of, paws_of

BACK = "back"
_YELLOW = 4  # the one seat on whose dice white does not show


@sprite_cache
def card(kind: Card | None, width: int, take2s: int = 0) -> Image:
    """Any card, `BACK`, or None for an empty place. A band shows the paws of the Take2s under it."""
    height, radius, rim = width * 4 // 3, width // 8, max(2, width // 24) + 1
    if kind is None:
        return box(width, height, radius, "none", CREAM, 3)
    if kind == BACK:
        return art(BACK, width)
    face, middle, band = Canvas(width, height), width / 2, height // 5
    sky = TAKE2_FACE if kind == TAKE2 else LUCKY8_FACE if kind == LUCKY8 else PACK_FACES[paws_of(kind) - 1]
    face.place(box(width, height, radius, CREAM, INK, max(1.5, width / 48)), 0, 0)
    face.place(box(width - 2 * rim, height - 2 * rim, radius - rim + 1, sky), rim, rim)
    if kind == TAKE2:
        face.put(numeral(f"+{TAKE2_PAWS}", width * 5 // 9, WHITE, width // 32), middle, height * 0.27)
        face.put(art("take2", width * 4 // 5), middle, height * 0.68)
    elif kind == LUCKY8:
        y = height * (0.34 if take2s else 0.5)
        face.put(art("lucky8", width * 7 // 8), middle, y)
        face.put(numeral(8, width * 2 // 3, WHITE, width // 24), middle, y)
    else:
        if not take2s:
            face.put(art("jackal", width * 5 // 8), middle, height * 0.64)
        face.put(numeral(number_of(kind), width * 5 // 8, INK), middle, height * 0.24)
        face.place(box(width - 2 * rim, band, radius - rim + 1, ROCK), rim, height - rim - band)
        face.row([art("paw", band - 2)] * paws_of(kind), middle, height - rim - band / 2, width // 32)
    if take2s:
        size = max(SMALLEST, width * 3 // 8)
        y = height - rim - size / 2 - (2 if kind == LUCKY8 else band + 1)
        face.put(box(width - 2 * rim, size + 2, radius - rim + 1, TAKE2_FACE), middle, y)
        face.put(paws(f"+{take2s * TAKE2_PAWS}", size, WHITE), middle, y)
    return face.image


@sprite_cache
def top_card(number: int | None, width: int, height: int) -> Image:
    """The card on top of a seat's stack, which the valley may take."""
    if number is None:
        return box(width, height, 6, "none", PANEL_PRINT, 3)
    face = Canvas(width, height)
    face.place(box(width, height, 6, PACK_FACES[paws_of(number) - 1]), 0, 0)
    face.put(numeral(number, height, INK), width / 2, height / 2)
    return face.image


@sprite_cache
def die(seat: int, number: int | None, width: int) -> Image:
    """An eight-sided die. One that is not rolled shows its seat's mark."""
    face, middle, colour = Canvas(width, width), width / 2, SEAT_COLOURS[seat]
    if number is None:
        face.place(art("d8-plain", width, colour), 0, 0)
        face.put(silhouette(mark(seat, width * 5 // 9), INK if seat == _YELLOW else WHITE), middle, middle)
    elif width < 56:
        # Dark on a pale face: an outline would clog at this size.
        face.place(art("d8-small", width, colour), 0, 0)
        face.put(numeral(number, max(SMALLEST + 2, width * 5 // 6), INK), middle, middle)
    else:
        face.place(art("d8", width, colour), 0, 0)
        face.put(numeral(number, width * 2 // 3, WHITE, width // 22), middle, middle)
    return face.image


def draw_cell(
    canvas: Canvas,
    seat: int,
    dice: tuple[int, ...],
    room: int,
    centre: tuple[int, int],
    size: tuple[int, int],
    die_width: int,
) -> None:
    """One seat's dice on a card: bright and ticked for a hit, else over what they still lack."""
    (x, y), (width, height) = centre, size
    canvas.put(box(width, height, 12, NIGHT_SHADE if room else MOON), x, y)
    gap = min(0, (width - len(dice) * die_width) / max(1, len(dice) - 1))
    below = height - die_width
    canvas.row([die(seat, number, die_width) for number in dice], x, y - below / 2 + below // 12, gap)
    verdict = numeral(f"-{room}", max(SMALLEST, below * 5 // 6)) if room else icon("true", max(26, below - 8))
    canvas.put(verdict, x, y + die_width / 2 - 1)


@sprite_cache
def paws(count: int | str, size: int, colour: str = CREAM) -> Image:
    """A score: a number, then a paw."""
    digits, paw = numeral(count, size, colour), art("paw", size * 3 // 4, colour)
    score = Canvas(digits.width + paw.width + size // 8, size)
    score.row([digits, paw], score.image.width / 2, size / 2, size // 8)
    return score.image


@art_cache
def vulture(width: int) -> Image:
    """Facing right, where its card lies."""
    return art("vulture", width).transpose(Transpose.FLIP_LEFT_RIGHT)


@art_cache
def valley(width: int) -> Image:
    """The landscape and its vulture, with rounded corners."""
    land = art("valley", width).copy()
    land.putalpha(box(*land.size, 16, WHITE).getchannel("A"))
    backdrop = Canvas(*land.size, NIGHT)
    backdrop.place(land, 0, 0)
    backdrop.put(vulture(land.height - 14), land.height / 2, land.height / 2)
    return backdrop.image
