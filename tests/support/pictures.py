"""Checks that every picture must pass."""

from io import BytesIO
from itertools import combinations
from unittest.mock import patch

from PIL import Image, ImageChops

from bot.pictures.legibility import PHONE_WIDTH, smallest_text

BUTTON_COLOURS = ("#4e5058", "#248046", "#da373c", "#5865f2")


def opened(picture):
    return Image.open(BytesIO(picture.png()))


def check_file(picture, tallest=720):
    image = opened(picture)
    image.verify()
    assert (image.format, image.width) == ("PNG", 720)
    assert image.height <= tallest
    assert len(picture.png()) <= 100_000


def check_legible(picture):
    """Text that was set large and then shrunk would escape the measure, so nothing may be shrunk."""
    with patch.multiple(Image.Image, resize=None, reduce=None, thumbnail=None):
        assert smallest_text(picture) >= 11


def changed_pixels(first, second):
    red, green, blue = ImageChops.difference(first.convert("RGB"), second.convert("RGB")).split()
    return sum(ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[32:])


def all_differ(paint, scenes):
    """On a phone, in more than a full stop's worth of pixels."""
    images = [paint(scene).convert("RGB") for scene in scenes]
    shown = [image.resize((PHONE_WIDTH, image.height * PHONE_WIDTH // 720)) for image in images]
    return all(a.size != b.size or changed_pixels(a, b) >= 15 for a, b in combinations(shown, 2))


def check_emoji(emoji):
    images = [opened(picture) for picture in emoji.values()]
    assert {(image.size, image.mode, image.getpixel((0, 0))[3]) for image in images} == {
        ((128, 128), "RGBA", 0)
    }
    for colour in BUTTON_COLOURS:
        button = Image.new("RGBA", (22, 22), colour)
        shown = [Image.alpha_composite(button, image.resize((22, 22))) for image in images]
        assert min(changed_pixels(button, one) for one in shown) > 22 * 22 / 2
        assert min(changed_pixels(*pair) for pair in combinations(shown, 2)) >= 20
