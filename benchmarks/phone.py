"""How a game feels on a phone: its height, its smallest text, its taps and its waits."""

import shutil
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from dataclasses import replace
from heapq import nlargest
from itertools import pairwise, product
from math import ceil
from typing import cast

from discord import Locale, ui
from PIL import Image
from playwright.async_api import async_playwright

from benchmarks import phone_taps
from benchmarks.made_up import edited
from benchmarks.phone_messages import list_looks, private_looks
from benchmarks.phone_nights import night_looks, settings_looks
from benchmarks.phone_preview import phone_preview
from benchmarks.phone_states import (
    LINE_UPS,
    LONG_NAMES,
    SHORT_NAMES,
    looks,
    match_in,
    named,
    played,
    wordiest,
)
from bot.games import GAME_UIS
from bot.games.jackal.placements import is_last_miss, ways_to_place, written
from bot.model.night.state import BOTH
from bot.model.table import Table
from bot.pictures.legibility import smallest_text
from bot.pictures.picture import Picture
from bot.services.computers import THINKING_TIME
from bot.services.tables import SPEEDS
from bot.ui.blocks import Button, Message
from bot.ui.phone import SCREEN_HEIGHT, phone_height
from bot.ui.words import LANGUAGES, translator_for
from bot.views.table import beat_seconds, table_message
from engine.jackal.moves import Place
from engine.jackal.view import View

TALLEST, SMALLEST = SCREEN_HEIGHT, 11  # pixels
LONGEST_WAIT = {"normal": 1.6, "fast": 0.5}  # seconds
ONE_TAP_SHARE = 0.85
CANDIDATES = 6  # positions from each game that are tried in every state
LOCALES = {tag: next(one.value for one in Locale if one.value.startswith(tag)) for tag in LANGUAGES}

Row = tuple[str, str, bool | None]
LineUps = Sequence[tuple[str, int]]
Case = tuple[str, str, int, bool]  # the state, the game, its seats, and whether the names are long


async def measure(show: Callable[[float], None], *, quick: bool) -> AsyncIterator[Row]:
    line_ups, games = ([("roach", 2), ("jackal", 2)], 1) if quick else (LINE_UPS, 4)
    async for row in _taps(6 if quick else phone_taps.MOVES):
        yield row
    show(0.1)
    yield _one_tap_share(line_ups, games)
    show(0.3)
    for row in _waits(line_ups, 5 * games):
        yield row
    for game in ("roach", "jackal"):
        yield await _real_wait(game, 6 if quick else 60)
    show(0.5)
    async for row in _sizes(line_ups[:1] if quick else line_ups, min(games, 2)):
        yield row


async def _taps(moves: int) -> AsyncIterator[Row]:
    full, duel = await phone_taps.most_taps("roach", 6, moves), await phone_taps.most_taps("roach", 2, moves)
    dice = await phone_taps.most_taps("jackal", 5, moves)
    for name, taps, most, before in (
        ("an offer", full["offer"], 4, 8),
        ("an offer in a duel", duel["offer"], 3, 6),
        ("a peek and a pass", full["peek"], 3, 5),
        ("a call", max(duel["doubt"], full["believe"]), 1, 1),
        ("a usual placement of dice", dice["place"], 1, 2),
        ("any other placement of one die", dice["form"], 4, 2),
        ("a game against two hard computers, after /play", await phone_taps.taps_to_a_first_move(), 1, 7),
    ):
        yield f"Taps for {name}", f"{taps} (at most {most}; version 1: {before})", taps <= most


def _one_tap_share(line_ups: LineUps, games: int) -> Row:
    found = []
    for seats, number in product([seats for game, seats in line_ups if game == "jackal"], range(games)):
        for before, after in pairwise(played("jackal", seats, number, "hard")):
            if isinstance(move := match_in(after).moves[-1], Place):
                view = cast(View, match_in(before).view(None))
                misses = [way for way in ways_to_place(view) if is_last_miss(view, way)]  # all alike
                action = tuple(
                    f":place:{written(view, way)}" for way in (misses if move.dice in misses else [move.dice])
                )
                buttons = [one for row in _rows(table_message(before.public, round)) for one in row]
                found.append(any(str(one.custom_id).endswith(action) for one in buttons))
    share = sum(found) / len(found)
    figure = f"{share:.1%} of {len(found):,} (at least {ONE_TAP_SHARE:.0%})"
    return "Placements by the hard player that are one tap", figure, share >= ONE_TAP_SHARE


def pauses(tables: Sequence[Table], *, throws: bool = False) -> float:
    """Seconds of them, if the first seat is a person who never skips and the rest are computers.

    That person's own throws count only with `throws`, since a press ends them.
    """
    thinking = THINKING_TIME * sum(table.to_move != 0 for table in tables[:-1])
    return thinking + sum(
        beat_seconds((one if throws else edited(one, speed="fast")).public) for one in tables[1:]
    )


def _waits(line_ups: LineUps, games: int) -> Iterator[Row]:
    for game, seats in line_ups:
        runs = [played(game, seats, number, "normal") for number in range(games)]
        wait = sum(map(pauses, runs)) / sum(len(run) - 1 for run in runs)
        before = {"roach": "1.9–2.1", "jackal": "2.9"}[game]
        yield (
            f"Waiting per move: {game}, {seats} seats",
            f"{wait:.2f} s, fast {wait * SPEEDS['fast']:.2f} s (at most 1.6 and 0.5; version 1: {before})",
            all(wait * SPEEDS[speed] <= most for speed, most in LONGEST_WAIT.items()),
        )


async def _real_wait(game: str, moves: int) -> Row:
    waited, table = await phone_taps.real_wait(game, 3, moves)
    match = match_in(table)
    added = pauses(
        [replace(table, status="playing", match=match.rewound(turn)) for turn in range(table.turn + 1)],
        throws=True,
    )
    # The sum is the most: in slow motion, presses grow too old to carry beats, and the bot leaves some out.
    return (
        f"Waiting in {table.turn} moves of {game}, the real bot against that sum",
        f"{waited:.1f} s against {added:.1f} s (no more, and within a tenth)",
        0.9 * added <= waited <= added + 0.05,
    )


def tallest_looks(
    line_ups: LineUps, games: int, language: str, long_names: Sequence[bool] = (False, True)
) -> dict[Case, Message]:
    found: dict[Case, list[Message]] = defaultdict(list)
    for (game, seats), number, is_long in product(line_ups, range(games), long_names):
        run = played(game, seats, number, "random" if game == "roach" and number % 2 else "normal")
        names = LONG_NAMES if is_long else SHORT_NAMES
        tables = [named(table, names, language) for table in run]
        shown = [(table, *wordiest(table)) for table in tables]
        by_table = nlargest(CANDIDATES, shown, key=lambda one: _rough_height(one[1]))
        by_beat = max(shown, key=lambda one: max(map(_rough_height, one[2]), default=0))
        for table, _, _ in (shown[0], *by_table, by_beat, shown[-1]):
            for state, message in looks(table):
                found[state, game, seats, is_long].append(message)
        for state, message in private_looks(game, seats, number, names, language):
            found[state if message.picture else f"{state}, as text", game, seats, is_long].append(message)
    for game, is_long in product(GAME_UIS, long_names):
        names = LONG_NAMES if is_long else SHORT_NAMES
        for state, message in (
            *night_looks(game, names, language),
            *night_looks(BOTH, names, language),
            *settings_looks(translator_for(language)),
            *list_looks(names, translator_for(language)),
        ):
            found[state, game, 0, is_long].append(message)
    return {case: max(messages, key=_rough_height) for case, messages in found.items()}


async def _sizes(line_ups: LineUps, games: int) -> AsyncIterator[Row]:
    heights: dict[str, list[tuple[float, str]]] = defaultdict(list)
    pictures = set()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        async with phone_preview(browser) as preview:
            for language, locale in LOCALES.items():
                chosen = tallest_looks(line_ups, games, language)
                pictures |= {message.picture for message in chosen.values() if message.picture}
                cases = iter(chosen)
                async for article in preview.show(list(chosen.values()), locale, draw=_blank_like):
                    (state, game, seats, is_long), box = next(cases), await article.bounding_box()
                    assert box is not None
                    where = (
                        f"{game}, {seats or 'any'} seats, {language}, {'long' if is_long else 'short'} names"
                    )
                    heights[state].append((box["height"], where))
    for state, found in heights.items():
        height, where = max(found)
        yield f"Tallest: {state}", f"{ceil(height)} px ({where})", height <= TALLEST
    every = [height for found in heights.values() for height, _ in found]
    yield (
        f"Height of {len(every)} messages, each the tallest of its kind",
        f"{ceil(min(every))}–{ceil(max(every))} px (at most {TALLEST}; version 1: 870–1,390)",
        max(every) <= TALLEST,
    )
    size = min(map(smallest_text, pictures))
    figure = f"{size:.1f} px (at least {SMALLEST}; version 1: about 7)"
    yield f"Smallest text in {len(pictures)} pictures", figure, size >= SMALLEST


def _blank_like(picture: Picture) -> bytes:
    """Only a picture's size affects the height, and the preview starts a process for each that differs."""
    return Picture.of(Image.new, "RGB", picture.image().size).png()


def _rows(message: Message) -> list[list[Button]]:
    rows = [block.children for block in message.blocks if isinstance(block, ui.ActionRow)]
    return [[one for one in row if isinstance(one, Button)] for row in rows]


def estimated_height(message: Message) -> float:
    picture = message.picture
    return phone_height(message.blocks, picture.image().height if picture else 0)


def _rough_height(message: Message) -> float:
    """Of its text and buttons, to choose which messages are worth a browser's time."""
    return phone_height(message.blocks)
