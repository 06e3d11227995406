"""A canvas of palette indices, for the pictures that are drawn at every move.

Reducing a whole picture to the palette is slow. Here each sprite is reduced once instead.
"""

from functools import cache

from PIL import Image as Images
from PIL.Image import Image

from bot.pictures.canvas import Canvas
from bot.pictures.colours import CREAM
from bot.pictures.png import palette, reduced

_FAINTEST = 12  # alpha below which a pixel is not worth blending
_SOLID = 110  # and from which it belongs to a hard edge
_INKED = bytes(255 * (alpha >= _FAINTEST) for alpha in range(256))

_Tile = tuple[Image, Image | None]  # indices, and the mask to paste them through


class IndexedCanvas(Canvas):
    def __init__(self, width: int, height: int, background: str) -> None:
        self.image = Images.new("L", (width, height), _index_of(background))
        pixels = self.image.load()
        assert pixels is not None
        self._pixels, self._right, self._bottom = pixels, width - 1, height - 1

    def finished(self) -> Image:
        self.image.putpalette(palette())
        return self.image

    def place(self, sprite: Image, left: int, top: int) -> None:
        width, height = sprite.size
        ground = (
            self._ground(left, top, left + width - 1, top + height - 1) if sprite.mode == "RGBA" else None
        )
        # Kept on the sprite, so that they leave its cache with it.
        tiles: dict[int | None, _Tile] = vars(sprite).setdefault("tiles", {})
        if ground not in tiles:
            tiles[ground] = _tile(sprite, ground)
        indices, mask = tiles[ground]
        self.image.paste(indices, (left, top, left + width, top + height), mask)

    def fill(self, left: int, top: int, width: int, height: int, colour: str) -> None:
        self.image.paste(_index_of(colour), (left, top, left + width, top + height))

    def write(self, mask: Image, left: int, top: int) -> None:
        x, y, alphas = left + mask.width // 2, top + mask.height // 2, mask.tobytes()
        shades = _shades_on(self._ground(x, y, x, y))
        ink, inked = (Images.frombytes("L", mask.size, alphas.translate(table)) for table in (shades, _INKED))
        self.image.paste(ink, (left, top), inked)

    def _ground(self, left: int, top: int, right: int, bottom: int) -> int | None:
        """The colour under a box, or None if it lies across several."""
        left, right = min(max(left, 0), self._right), min(max(right, 0), self._right)
        top, bottom = min(max(top, 0), self._bottom), min(max(bottom, 0), self._bottom)
        x, y, pixels = (left + right) // 2, (top + bottom) // 2, self._pixels
        ground = pixels[x, y]
        assert isinstance(ground, int)
        flat = ground == pixels[left, y] == pixels[right, y] == pixels[x, top] == pixels[x, bottom]
        return ground if flat else None


def _indices(image: Image) -> Image:
    return Images.frombytes("L", image.size, reduced(image.convert("RGB")).tobytes())


def _plain(index: int, size: tuple[int, int]) -> Image:
    red, green, blue = palette()[3 * index : 3 * index + 3]
    return Images.new("RGB", size, (red, green, blue))


@cache
def _index_of(colour: str) -> int:
    return _indices(Images.new("RGB", (1, 1), colour)).tobytes()[0]


@cache
def _shades_on(ground: int) -> bytes:
    """For each alpha, the index of that much cream on this colour."""
    ramp = _plain(ground, (256, 1))
    ramp.paste(CREAM, (0, 0), Images.frombytes("L", (256, 1), bytes(range(256))))
    return _indices(ramp).tobytes()


def _tile(sprite: Image, ground: int | None) -> _Tile:
    """Edges are blended into a plain ground. Over other art they are hard, which the dark outlines hide."""
    if sprite.mode == "RGB":
        return _indices(sprite), None
    alpha, least = sprite.getchannel("A"), _SOLID if ground is None else _FAINTEST
    if ground is not None:
        sprite = Images.composite(sprite.convert("RGB"), _plain(ground, sprite.size), alpha)
    return _indices(sprite), alpha.point([255 * (value >= least) for value in range(256)], "1")
