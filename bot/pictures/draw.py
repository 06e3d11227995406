"""Turn a scene into an image file."""

from io import BytesIO

from PIL.Image import Image

from bot.pictures.jackal import table as jackal_table
from bot.pictures.roach import table as roach_table
from bot.pictures.roach.hand import draw_hand
from bot.pictures.scenes import JackalTable, RoachHand, RoachTable, Scene

EXTENSION = "jpg"


def paint(scene: Scene) -> Image:
    match scene:
        case RoachTable():
            return roach_table.draw_table(scene)
        case RoachHand():
            return draw_hand(scene)
        case JackalTable():
            return jackal_table.draw_table(scene)
    return draw_hand(RoachHand(("bat",)))


def draw(scene: Scene) -> bytes:
    file = BytesIO()
    paint(scene).save(file, "JPEG", quality=75)
    return file.getvalue()


def warm_up() -> None:
    return None
