"""Encode pictures as PNG files with one fixed palette.

Flat art is both smaller and sharper this way than as JPEG. Choosing a palette for each picture
would take longer than drawing it, and so would Pillow's own compressor.
"""

import re
import struct
import zlib
from functools import cache
from importlib.resources import files
from math import dist
from threading import Lock

from isal import isal_zlib
from PIL import Image as Images
from PIL import ImageColor
from PIL.Image import Image

from bot.pictures import colours

Rgb = tuple[int, ...]

SIZE_LIMIT = 80_000
_HEX_COLOUR = re.compile(r"#[0-9a-f]{6}\b")
_SIGNATURE = b"\x89PNG\r\n\x1a\n"

# Pillow grows a colour look-up table inside the swatch. Keeping it halves the time to encode.
_swatch_lock = Lock()


def _rgb(colour: str) -> Rgb:
    return ImageColor.getrgb(colour)


def _mix(first: str, second: str, share: float) -> Rgb:
    return tuple(round(a + (b - a) * share) for a, b in zip(_rgb(first), _rgb(second), strict=True))


@cache
def palette() -> bytes:
    """The named colours and those of the art, then the blends that smooth their edges."""
    named = _HEX_COLOUR.findall(str([value for name, value in vars(colours).items() if name.isupper()]))
    art = sorted((files("bot.pictures") / "art").iterdir(), key=lambda file: file.name)
    drawn = [
        colour
        for file in art
        if file.name.endswith(".svg")
        for colour in _HEX_COLOUR.findall(file.read_text("utf-8"))
    ]
    facets = [(colours.WHITE, 0.38), ("#000000", 0.14), ("#000000", 0.3)]  # as in d8.svg
    grounds = (colours.MAT, colours.PANEL, colours.INK)
    # Each with how far it must be from all before it: near twins only make files larger.
    wanted = [
        *[(_rgb(colour), 6) for colour in named],
        *[(_rgb(colour), 12) for colour in drawn],
        *[(_mix(seat, *facet), 14) for seat in colours.SEAT_COLOURS for facet in facets],
        *[(_mix(ground, colours.CREAM, fifth / 5), 18) for ground in grounds for fifth in range(1, 5)],
        *[
            (_mix(colours.INK, colour, share), 22)
            for share in (0.5, 0.75, 0.25)
            for colour in dict.fromkeys(named + drawn)
        ],
    ]
    chosen: list[Rgb] = []
    for colour, distance in wanted:
        if len(chosen) < 256 and all(dist(colour, other) >= distance for other in chosen):
            chosen.append(colour)
    return bytes(channel for colour in chosen for channel in colour)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


@cache
def _swatch() -> Image:
    swatch = Images.new("P", (1, 1))
    swatch.putpalette(palette())
    return swatch


def reduced(picture: Image) -> Image:
    with _swatch_lock:
        return picture.quantize(palette=_swatch(), dither=Images.Dither.NONE)


def encode(picture: Image) -> bytes:
    indexed = picture if picture.mode == "P" else reduced(picture)
    # Each row starts with its filter type. The added column of zeros says "no filter".
    rows = indexed.crop((-1, 0, *picture.size)).tobytes()
    header = struct.pack(">IIBBBBB", *picture.size, 8, 3, 0, 0, 0)  # 8 bits a pixel, from a palette
    start, end = _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"PLTE", palette()), _chunk(b"IEND", b"")
    file = start + _chunk(b"IDAT", isal_zlib.compress(rows, 2)) + end
    if len(file) > SIZE_LIMIT:
        # Only the most crowded tables pay for the slow compressor.
        file = start + _chunk(b"IDAT", zlib.compress(rows, 6)) + end
    if len(file) > SIZE_LIMIT:
        smaller = (picture.width * 3 // 4, picture.height * 3 // 4)
        return encode(picture.convert("RGB").resize(smaller, Images.Resampling.BOX))
    return file
