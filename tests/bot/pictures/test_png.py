from io import BytesIO
from random import Random

from PIL import Image

from bot.pictures.png import SIZE_LIMIT, encode, palette


def test_a_picture_too_busy_for_the_limit_is_shrunk():
    file = encode(Image.frombytes("RGB", (400, 400), Random(0).randbytes(400 * 400 * 3)))
    assert len(file) <= SIZE_LIMIT
    assert Image.open(BytesIO(file)).size == (300, 300)


def test_the_palette_has_room_for_every_colour():
    assert len(palette()) // 3 < 256
