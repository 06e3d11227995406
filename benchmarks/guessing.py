"""Whether a crowd of guessers holds up the move that they are guessing at."""

import asyncio
import itertools
import statistics
from typing import NamedTuple

from aiohttp.test_utils import unused_port

from benchmarks.scenarios import Show, metric, venue
from benchmarks.wire.group import STUCK_AFTER, Update, controls_of
from benchmarks.wire.interactions import Interaction

FIRST_SPECTATOR = 900_000
SETTLE = 1.0  # seconds between claims, in which the last crowd is answered


class Calls(NamedTuple):
    median: float  # seconds from the press to its table
    slowest: float
    with_picture: float


class Guessing(NamedTuple):
    alone: Calls
    crowded: Calls
    guesses: int
    unanswered: int
    sent_while_busy: int  # messages; a move made then is shown with no beats


def _calls(updates: list[Update]) -> Calls:
    times = [one.took for one in updates]
    return Calls(statistics.median(times), max(times), statistics.mean(one.file_size > 0 for one in updates))


async def measure(spectators: int, claims: int, show: Show) -> Guessing:
    """Before every other answer to a claim, the whole crowd presses in the same instant."""
    found: dict[bool, list[Update]] = {False: [], True: []}
    guesses: list[Interaction] = []
    is_crowded, enough = itertools.cycle([False, True]), asyncio.Event()
    port = unused_port()
    async with venue(1, hurried=True, PARLOR_METRICS_PORT=str(port)) as bot, asyncio.timeout(STUCK_AFTER):
        timing: list[Update] | None = None

        async def think() -> None:
            nonlocal timing
            if timing is not None:
                timing += group.tally.updates[-1:]
            show(len(found[True]) / claims)
            if len(found[True]) >= claims:
                enough.set()
            table, timing = group.channel.tables()[-1], None
            doubts = [one["custom_id"] for one in controls_of(table, "move:") if "doubt" in one["custom_id"]]
            if doubts and not enough.is_set():
                await asyncio.sleep(SETTLE)
                timing = found[crowded := next(is_crowded)]
                for user_id in range(FIRST_SPECTATOR, FIRST_SPECTATOR + spectators * crowded):
                    guesses.append(group.world.press(table, user_id, doubts[0]))

        async def play() -> None:
            while True:
                await group.play_game()

        group = bot.group(0, "roach", 4, 0, think)
        async with asyncio.TaskGroup() as tasks:
            playing = tasks.create_task(play())
            await enough.wait()
            playing.cancel()
        await asyncio.sleep(SETTLE)
        unanswered = sum(one.took is None for one in guesses)
        busy = await metric(port, "parlor_messages_while_busy_total")
    return Guessing(_calls(found[False]), _calls(found[True]), len(guesses), unanswered, busy)
