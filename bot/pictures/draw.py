"""Turn a scene into an image file."""

from io import BytesIO

from PIL import Image

from bot.pictures.scenes import Scene

EXTENSION = "png"


def draw(scene: Scene) -> bytes:
    file = BytesIO()
    Image.new("RGB", (720, 240), "#17423f").save(file, "PNG")
    return file.getvalue()


def warm_up() -> None:
    return None
