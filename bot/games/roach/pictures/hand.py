"""A private hand: a stack for each creature, and a card of its own for each royal and special."""

from collections import Counter
from itertools import pairwise

from PIL.Image import Image

from bot.games.roach.pictures.art import PALETTE
from bot.games.roach.pictures.art.colours import FELT
from bot.games.roach.pictures.pieces import card, card_height, count_badge, empty_hand
from bot.games.roach.pictures.scenes import RoachHand
from bot.pictures.canvas import WIDTH, Canvas
from engine.roach.cards import CREATURES, SPECIALS, Card

_CARD_WIDTH = 112
_ROW_HEIGHT = 180
_STACK_STEP = 4
_ROYAL_STEP = 72  # enough of the plain cards shows beside their royal
_GAP = 12


def draw_hand(scene: RoachHand) -> Image:
    counts = Counter(scene.cards)
    kinds = [(creature, f"royal-{creature}") for creature in CREATURES] + [(kind,) for kind in SPECIALS]
    groups = [[kind for kind in group for _ in range(counts[kind])] for group in kinds]
    rows = _wrapped([group for group in groups if group])
    canvas = Canvas(WIDTH, len(rows) * _ROW_HEIGHT + 16, FELT)
    if not scene.cards:
        canvas.put(empty_hand(), WIDTH / 2, 98)
    for index, row in enumerate(rows):
        left = (WIDTH - _row_width(row)) // 2
        for group in row:
            _draw_group(canvas, group, left, 14 + index * _ROW_HEIGHT)
            left += _offsets(group)[-1] + _CARD_WIDTH + _GAP
    return PALETTE.apply(canvas.image)


def _offsets(group: list[Card]) -> list[int]:
    offsets = [0]
    for before, kind in pairwise(group):
        offsets.append(offsets[-1] + (_STACK_STEP if kind == before else _ROYAL_STEP))
    return offsets


def _row_width(row: list[list[Card]]) -> int:
    return sum(_offsets(group)[-1] + _CARD_WIDTH + _GAP for group in row) - _GAP


def _wrapped(groups: list[list[Card]]) -> list[list[list[Card]]]:
    """The fewest rows that fit, about equally long."""
    count = 1
    while True:
        cuts = [len(groups) * index // count for index in range(count + 1)]
        rows = [groups[start:end] for start, end in pairwise(cuts)]
        if all(_row_width(row) <= WIDTH - 12 for row in rows):
            return rows
        count += 1


def _draw_group(canvas: Canvas, group: list[Card], left: int, top: int) -> None:
    offsets = _offsets(group)
    for kind, offset in zip(group, offsets, strict=True):
        canvas.place(card(kind, _CARD_WIDTH), left + offset, top)
    if (plain := group.count(group[0])) > 1:
        x = left + offsets[plain - 1] + _CARD_WIDTH // 2 - 22 * (plain < len(group))
        canvas.put(count_badge(plain), x, top + card_height(_CARD_WIDTH) - 4)
