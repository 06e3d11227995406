"""The art on the buttons. A light rim sets it off from any colour of button."""

from PIL.Image import Image

from bot.games.roach.pictures.art import art
from bot.games.roach.pictures.art.colours import CARD_FACES
from bot.pictures.canvas import EMOJI_SIZE, Canvas
from bot.pictures.colours import AMBER, CREAM, GOLD, INK, WHITE
from bot.pictures.picture import Picture
from bot.pictures.sprites import box, icon
from engine.roach.cards import CREATURE_OF, KINDS, ROYAL, ROYALS, Card

_MIDDLE = EMOJI_SIZE // 2


def _card(kind: Card) -> Image:
    canvas, subject = Canvas(EMOJI_SIZE, EMOJI_SIZE), CREATURE_OF.get(kind, kind)
    if kind in ROYALS:
        # The crown rises above the card, so that the outline alone tells a royal from a plain card.
        canvas.place(box(EMOJI_SIZE, 100, 22, CARD_FACES[subject], AMBER, 8), 0, 28)
        canvas.put(art(subject, 94), _MIDDLE, 82)
        canvas.put(icon("crown", 76), _MIDDLE, 27)
    else:
        canvas.place(box(EMOJI_SIZE, EMOJI_SIZE, 22, CARD_FACES[subject], CREAM, 5), 0, 0)
        canvas.put(icon("crown", 108) if kind == ROYAL else art(subject, 120), _MIDDLE, _MIDDLE)
    return canvas.image


def _answer(name: str) -> Image:
    canvas = Canvas(EMOJI_SIZE, EMOJI_SIZE)
    canvas.place(box(EMOJI_SIZE, EMOJI_SIZE, _MIDDLE, GOLD if name == "peek" else WHITE, INK, 3), 0, 0)
    canvas.put(
        art(name, 116 if name == "peek" else 100), _MIDDLE, _MIDDLE + {"believe": -6, "doubt": 6}.get(name, 0)
    )
    return canvas.image


EMOJI: dict[str, Picture] = {
    **{kind: Picture.of(_card, kind) for kind in (*KINDS, ROYAL)},
    **{name: Picture.of(_answer, name) for name in ("believe", "doubt", "peek")},
}
