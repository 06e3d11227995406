"""Cards, speech bubbles and badges."""

from PIL.Image import Image

from bot.pictures.cache import sprite_cache
from bot.pictures.canvas import Canvas
from bot.pictures.colours import CREAM, INK, WHITE
from bot.pictures.lettering import numeral
from bot.pictures.sprites import art, box, shape, tilted
from engine.roach.cards import BLANK, CREATURE_OF, JOKER, ROYAL, ROYALS, Card, Claim

FELT = "#123634"
MAT = "#1c4c48"
MAT_PRINT = "#2a625c"
SHADE = "#0c2625"

BACK = "back"
_GILT = "#ffc61f"
_FACES = {
    "bat": "#c3aef5",
    "cockroach": "#ffb969",
    "fly": "#8fd6f7",
    "rat": "#fbc0d0",
    "scorpion": "#fff08a",
    "stinkbug": "#dcf5b4",
    "toad": "#6fd8c0",
    JOKER: "#4b3580",
    BLANK: WHITE,
    ROYAL: "#7a2748",
}
# Where a crown sits on each creature's head: x and y in hundredths of its art, and the tilt.
_HEADS = {
    "bat": (50, 13, 0),
    "cockroach": (50, 4, 0),
    "fly": (50, 2, 0),
    "rat": (46, 4, -8),
    "scorpion": (44, -4, -8),
    "stinkbug": (50, -2, 0),
    "toad": (50, 3, 0),
}


def card_height(width: int) -> int:
    return width * 4 // 3


@sprite_cache
def card(kind: Card, width: int) -> Image:
    """Any card, `BACK`, or `ROYAL` for "some royal"."""
    if kind == BACK:
        return art(BACK, width)
    height, radius, rim = card_height(width), width // 8, max(2, width // 24)
    subject, royal = CREATURE_OF.get(kind, kind), kind in ROYALS
    face = Canvas(width, height)
    face.place(box(width, height, radius, _GILT if royal else CREAM, INK, max(1.5, width / 48)), 0, 0)
    inset = rim + 1 + royal * rim // 2
    face.place(box(width - 2 * inset, height - 2 * inset, radius - rim, _FACES[subject]), inset, inset)
    if royal:
        size, (x, y, tilt) = round(width * 0.84), _HEADS[subject]
        left, top = (width - size) // 2, height - size - inset - 1
        face.place(art(subject, size), left, top)
        face.put(tilted(art("crown", round(width * 0.62)), tilt), left + size * x / 100, top + size * (y - 6) / 100)
    else:
        face.put(art("crown" if kind == ROYAL else subject, round(width * 0.88)), width / 2, height / 2)
    return face.image


@sprite_cache
def fan(kinds: tuple[Card, ...], width: int, spread: int = 12) -> Image:
    """Cards held like a hand, `spread` degrees apart."""
    step = width * spread / 32
    held = Canvas(round(width * 2 + step * len(kinds)), width * 3)
    for index, kind in enumerate(kinds):
        offset = index - (len(kinds) - 1) / 2
        x, y = held.image.width / 2 + offset * step, width * 1.2 + offset**2 * step * spread / 110
        held.put(tilted(card(kind, width), offset * spread), x, y)
    return held.image.crop(held.image.getbbox())


@sprite_cache
def bubble(content: Claim, width: int) -> Image:
    """A speech bubble, tail down, around a claim, another piece of art, "?" or "..."."""
    tail, radius = width // 6, width // 4
    side = width - 3 - 2 * radius
    middle = side / 2 - tail
    fill = _FACES[content] if content in CREATURE_OF else CREAM
    arc = f"a{radius} {radius} 0 0 1"
    outline = (
        f"M{radius + 1.5} 1.5h{side}{arc} {radius} {radius}v{side}{arc} -{radius} {radius}"
        f"h-{middle}l-{tail} {tail}l-{tail} -{tail}h-{middle}"
        f"{arc} -{radius} -{radius}v-{side}{arc} {radius} -{radius}Z"
    )
    said = Canvas(width, width + tail + 1)
    path = f'<path d="{outline}" fill="{fill}" stroke="{CREAM}" stroke-width="3" stroke-linejoin="round"/>'
    said.place(shape(width, width + tail + 1, path), 0, 0)
    if content in ("?", "..."):
        inside = numeral(content, round(width * 0.8), INK)
    else:
        inside = art("crown" if content == ROYAL else content, round(width * 0.82))
    said.put(inside, width / 2, width / 2)
    return said.image


@sprite_cache
def count_badge(count: int, short_of_losing: int | None = None) -> Image:
    """A disc; a triangle two cards from losing; a burst one card from it, and when it has lost."""
    badge = Canvas(44, 44)
    if short_of_losing == 2:
        badge.put(art("warning", 42), 22, 19)
        badge.put(numeral(count, 26, INK), 22, 25)
    elif short_of_losing is not None and short_of_losing < 2:
        badge.put(art("alarm", 44), 22, 22)
        badge.put(numeral(count, 30, WHITE), 22, 22)
    else:
        badge.put(box(36, 36, 18, CREAM, INK, 2.5), 22, 22)
        badge.put(numeral(count, 26, INK), 22, 22)
    return badge.image


