"""Cards, dice and the valley."""

from PIL.Image import Image, Transpose

from bot.games.jackal.pictures.art import art
from bot.games.jackal.pictures.art.colours import (
    LUCKY8_FACE,
    MOON,
    NIGHT_SHADE,
    PACK_FACE,
    ROCK,
    TAKE2_FACE,
)
from bot.pictures.cache import art_cache, sprite_cache
from bot.pictures.canvas import Canvas
from bot.pictures.colours import CREAM, INK, SEAT_COLOURS, WHITE
from bot.pictures.lettering import SMALLEST, name_mask, numeral
from bot.pictures.sprites import box, icon, mark, silhouette
from engine.jackal.cards import LUCKY8, TAKE2, TAKE2_PAWS, Card, number_of, paws_of

_YELLOW = 4  # the one seat on whose dice white does not show


@sprite_cache
def card(kind: Card | None, width: int, take2s: int = 0) -> Image:
    """Any card, or None for an empty place. Its foot shows any paws, with those of any Take2s."""
    height, radius, rim = width * 4 // 3, width // 8, max(2, width // 24) + 1
    if kind is None:
        return box(width, height, radius, "none", CREAM, 3)
    face, middle, band = Canvas(width, height), width / 2, max(SMALLEST, height // 4)
    worth = 0 if kind == TAKE2 else paws_of(kind) + take2s * TAKE2_PAWS
    sky = TAKE2_FACE if kind == TAKE2 else LUCKY8_FACE if kind == LUCKY8 else PACK_FACE
    face.place(box(width, height, radius, CREAM, INK, max(1.5, width / 48)), 0, 0)
    face.place(box(width - 2 * rim, height - 2 * rim, radius - rim + 1, sky), rim, rim)
    if kind == TAKE2:
        face.put(numeral(f"+{TAKE2_PAWS}", width * 5 // 9, WHITE, width // 32), middle, height * 0.27)
        face.put(art("take2", width * 4 // 5), middle, height * 0.68)
    elif kind == LUCKY8:
        face.put(numeral("Lucky", max(SMALLEST, width // 3), WHITE), middle, rim + height * 0.14)
        size, y = (width * 5 // 8, height * 0.52) if worth else (width * 4 // 5, height * 0.62)
        face.put(art("lucky8", size), middle, y)
        face.put(numeral(8, size * 4 // 5, WHITE, width // 24), middle, y)
    else:
        if is_tall := height > 3 * band:
            face.put(art("jackal", width * 7 // 16), middle, height * 0.56)
        face.put(numeral(number_of(kind), width * 9 // 16, INK), middle, height * (0.22 if is_tall else 0.3))
    if worth:
        face.place(box(width - 2 * rim, band, radius - rim + 1, ROCK), rim, height - rim - band)
        face.put(paws(worth, band), middle, height - rim - band / 2)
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
    number: int,
    centre: tuple[int, int],
    size: tuple[int, int],
    die_width: int,
    progress: str = "",
) -> None:
    """One seat's dice on a card, bright for a hit. Where there is room, their progress is under them."""
    (x, y), (width, height), is_hit = centre, size, sum(dice) == number
    canvas.put(box(width, height, 12, MOON if is_hit else NIGHT_SHADE), x, y)
    sprites = [die(seat, face, die_width) for face in dice]
    if (below := height - die_width) >= SMALLEST:
        y -= below // 2 - 2
        under = y + die_width // 2 + below // 2 - 2
        if progress:
            caption(canvas, progress, x, under - 2, width, INK if is_hit else CREAM)
        elif is_hit:
            canvas.put(icon("true", below - 8), x, under)
        else:
            canvas.put(numeral(f"{sum(dice)}/{number}", SMALLEST), x, under)
    gap = min(0, (width - sum(sprite.width for sprite in sprites)) / max(1, len(sprites) - 1))
    canvas.row(sprites, x, y, gap)
    if is_hit and below < SMALLEST:
        canvas.put(icon("true", 22), x + width / 2 - 6, y - height / 2 + 7)


def caption(canvas: Canvas, words: str, x: float, y: int, room: int, colour: str = CREAM) -> None:
    """Words centred on a point."""
    canvas.name(words, int(x - name_mask(words, room, SMALLEST).width / 2), y, room, colour=colour)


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
