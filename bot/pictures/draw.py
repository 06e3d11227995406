"""Turn a scene into an image file. Safe to call from several threads."""

from functools import cache
from string import ascii_letters

from PIL.Image import Image

from bot.pictures.jackal import pieces as jackal_pieces
from bot.pictures.jackal import plates as jackal_plates
from bot.pictures.jackal import table as jackal_table
from bot.pictures.lettering import drawable
from bot.pictures.png import encode, palette
from bot.pictures.roach import pieces as roach_pieces
from bot.pictures.roach import plates as roach_plates
from bot.pictures.roach import table as roach_table
from bot.pictures.roach.hand import draw_hand
from bot.pictures.scenes import JackalTable, Plate, RoachHand, RoachTable, Scene
from engine.jackal.cards import DECK
from engine.roach.cards import CLAIMS, KINDS

EXTENSION = "png"
PLATES = roach_plates.PLATES | jackal_plates.PLATES


def draw(scene: Scene) -> bytes:
    return _plate_file(scene) if isinstance(scene, Plate) else encode(paint(scene))


@cache
def _plate_file(plate: Plate) -> bytes:
    return encode(paint(plate))


def paint(scene: Scene) -> Image:
    match scene:
        case RoachTable():
            return roach_table.draw_table(scene)
        case RoachHand():
            return draw_hand(scene)
        case JackalTable():
            return jackal_table.draw_table(scene)
        case Plate():
            return PLATES[scene.name]()


def warm_up() -> None:
    """Load the fonts and rasterise the commonest sprites. The rest are made when first needed."""
    palette()
    drawable(ascii_letters)
    for kind in KINDS:
        for width in (roach_table.PARTY.card_width, roach_table.DUEL.card_width, roach_pieces.CARD_WIDTH):
            roach_pieces.card(kind, width)
    for claim in CLAIMS:
        roach_pieces.bubble(claim, roach_pieces.BUBBLE_WIDTH)
    for card in DECK:
        jackal_pieces.card(card, jackal_pieces.CARD_WIDTH)
