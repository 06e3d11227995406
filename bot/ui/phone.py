"""Estimates of how a message falls on a phone. `./run bench phone` measures the real thing."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil

from discord import ui

from bot.pictures.canvas import WIDTH
from bot.pictures.legibility import PHONE_WIDTH
from bot.ui.blocks import Block, Button, Figure, content_of, without_faces
from bot.ui.names import ems

SCREEN_HEIGHT = 650  # pixels
_HEADER, _BUTTON_LINE, _SEPARATOR = 51, 39, 20  # the first includes a margin for error
_TEXT_GAP = 3
# Of a line, before it wraps. A quote is indented, and its many names do not break.
_FILLED, _FILLED_IN_A_QUOTE = 0.92 * PHONE_WIDTH, 0.89 * (PHONE_WIDTH - 16)
_THUMBNAIL = 136  # with its gaps, where a narrow screen puts it below its text


def phone_lines(buttons: Sequence[Button]) -> list[list[Button]]:
    """As they would wrap on a phone."""
    lines: list[list[Button]] = []
    spare = 0.0
    for one in buttons:
        width = 14 * ems(one.label or "") + 26 + 26 * bool(one.icon)
        if width > spare or len(lines[-1]) == 5:
            lines.append([])
            spare = PHONE_WIDTH
        lines[-1].append(one)
        spare -= width + 8
    return lines


def phone_height(blocks: Sequence[Block], picture_height: int = 0) -> float:
    """`picture_height` is as drawn."""
    texts = sum(isinstance(block, ui.TextDisplay) for block in blocks)
    height: float = _HEADER + _TEXT_GAP * max(texts - 1, 0)
    for block in blocks:
        if isinstance(block, ui.TextDisplay):
            height += sum(map(_line_height, block.content.splitlines()))
        elif isinstance(block, ui.Section):
            height += sum(map(_line_height, content_of(block).splitlines())) + _THUMBNAIL
        elif isinstance(block, ui.ActionRow):
            buttons = [one for one in block.children if isinstance(one, Button)]
            height += _BUTTON_LINE * len(phone_lines(buttons))
        elif isinstance(block, ui.Separator):
            height += _SEPARATOR
        elif isinstance(block, Figure):
            height += picture_height * PHONE_WIDTH / WIDTH
    return height


def first_that_fits(
    layouts: Iterable[list[Block]], picture_height: int, button_lines: int = 0
) -> list[Block]:
    """Or else the last. `button_lines` are still to be added below."""
    for blocks in layouts:
        if phone_height(blocks, picture_height) + button_lines * _BUTTON_LINE <= SCREEN_HEIGHT:
            break
    return blocks


@lru_cache(maxsize=1024)  # the layouts of one message share most of their lines
def _line_height(line: str) -> float:
    size = 14 if line.startswith("-#") else 16
    shown = re.sub(r"^-?#+ |^> |\*\*|\\|\(<.*?>\)", "", re.sub(r"<t:.*?>", "12:00:00 AM", line))
    width = _FILLED_IN_A_QUOTE if line.startswith("> ") else _FILLED
    lines = size * ems(without_faces(shown)) / width
    return 1.35 * size * ceil(lines) + lines  # of two that wrap alike, the longer
