"""Caches of images, bounded by memory and not by count, since sprites differ a hundredfold in size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL.Image import Image

Params = ParamSpec("Params")

ENTRY_OVERHEAD = 1000  # bytes of key, Python object and row pointers, roughly


def _weight(image: Image) -> int:
    return image.width * image.height * (1 if image.mode == "L" else 4) + ENTRY_OVERHEAD


class ImageCache:
    """A decorator. All its functions share one budget, and the least recently used image goes first.

    Threads share the images, so callers must not draw on them.
    """

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self._images: OrderedDict[Hashable, Image] = OrderedDict()
        self._lock = Lock()

    def __call__(self, make: Callable[Params, Image]) -> Callable[Params, Image]:
        @wraps(make)
        def cached(*args: Params.args, **kwargs: Params.kwargs) -> Image:
            key = (make, args, *kwargs.items())
            with self._lock:
                if (image := self._images.get(key)) is not None:
                    self._images.move_to_end(key)
                    return image
            # Made outside the lock, because sprites are made of other sprites.
            return self._keep(key, make(*args, **kwargs))

        return cached

    def _keep(self, key: Hashable, image: Image) -> Image:
        with self._lock:
            if key not in self._images:
                self._images[key] = image
                self.used += _weight(image)
                while self.used > self.budget:
                    self.used -= _weight(self._images.popitem(last=False)[1])
        return image


# Apart, so that a stream of new names never pushes the art out.
sprite_cache = ImageCache(21_000_000)
name_cache = ImageCache(1_000_000)
glyph_cache = ImageCache(2_000_000)
