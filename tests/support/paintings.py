"""Pictures for the renderer's tests. A child process must be able to import them."""

import os
import signal

from PIL import Image


def square(colour):
    return Image.new("RGB", (8, 8), colour)


def failing(card):
    raise KeyError(card)


def token_length():
    return Image.new("RGB", (1 + len(os.environ.get("DISCORD_TOKEN", "")), 1))


def red_unless_interrupted():
    try:
        signal.raise_signal(signal.SIGINT)
    except KeyboardInterrupt:
        return square("blue")
    return square("red")
