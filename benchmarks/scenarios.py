"""What the benchmarks do. Each drives the real bot in a subprocess, with full durability."""

import asyncio
import itertools
import json
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import aiohttp
from aiohttp.test_utils import unused_port
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.wire.group import Group, Tally, controls_of
from benchmarks.wire.places import Channel
from benchmarks.wire.process import ROOT, START_TIMEOUT, BotProcess
from benchmarks.wire.rules import COMPONENTS_V2, EPHEMERAL, components_in
from benchmarks.wire.standin import StandIn
from bot.games import all_art
from engine.game import Json

MOVE_EVERY = 5.0
TABLES_PER_GUILD = 10
Think = Callable[[], Awaitable[None]]
Show = Callable[[float], None]  # hears the fraction that is done


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


@dataclass
class Venue:
    """A stand-in, a process connected to it, and people to play."""

    standin: StandIn
    process: BotProcess
    rng: Random = field(default_factory=lambda: Random(1))
    tally: Tally = field(default_factory=Tally)
    people: "itertools.count[int]" = field(default_factory=lambda: itertools.count(1000))

    def group(self, number: int, game: str, people: int, computers: int, think: Think) -> Group:
        world = self.standin.world
        channel = [one for channels in world.guilds.values() for one in channels][number]
        return Group(
            world,
            channel,
            game,
            list(itertools.islice(self.people, people)),
            computers,
            self.tally,
            self.rng,
            think,
        )

    async def turn_pictures_off(self) -> None:
        group = self.group(0, "", 1, 0, no_wait)
        panel = self.standin.world.post(group.channel, {"flags": EPHEMERAL | COMPONENTS_V2}, None, 1)
        await group.send(
            1, 3, {"custom_id": "set:tables", "component_type": 3, "values": ["no_pictures"]}, panel
        )


async def no_wait() -> None:
    return None


async def brief_wait() -> None:
    """Long enough for the last move's DM to go out, so that none is merged away or in the way."""
    await asyncio.sleep(0.03)


async def art_uploaded(standin: StandIn) -> None:
    """That happens once in an application's life, so it is no part of any measure."""
    async with asyncio.timeout(START_TIMEOUT):
        while len(standin.world.emojis) < len(all_art()):
            await asyncio.sleep(0.05)


@asynccontextmanager
async def venue(
    channels: int,
    *,
    floor: Json | None = None,
    folder: Path | None = None,
    hurried: bool = False,
    code: Path = ROOT,
    **settings: str,
) -> AsyncIterator[Venue]:
    """`floor` is the edit that a bare bot answers with. `hurried` drops pauses and the channel limit."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = folder or Path(scratch)
        (folder / "edit.json").write_text(json.dumps(floor), encoding="utf-8")
        arguments = ("floor", "edit.json") if floor else ()
        async with StandIn(channel_limit=not hurried) as standin:
            for part in components_in(floor or {}):
                if emoji_id := part.get("emoji", {}).get("id"):
                    standin.world.emojis[int(emoji_id)] = part["emoji"]  # the floor shows the same art
            for number in range(channels):
                standin.world.add_channel(guild_id=1 + number // TABLES_PER_GUILD)
            settings.setdefault("PARLOR_PAUSE_SCALE", "0" if hurried else "1")
            async with BotProcess(standin, folder, *arguments, code=code, **settings) as process:
                if not floor and code == ROOT:
                    await art_uploaded(standin)
                yield Venue(standin, process)
                await process.stop()


def typical_edit(tally: Tally) -> Json:
    """An edit with the median text and the median picture."""
    layouts = sorted((edit.components for edit in tally.updates), key=lambda layout: len(json.dumps(layout)))
    size = statistics.median(edit.file_size for edit in tally.updates)
    return {"components": layouts[len(layouts) // 2], "file_size": int(size)}


async def press_floor(place: Venue, number: int, edit: Json, think: Think, count: int | None) -> None:
    group = place.group(number, "", 1, 0, think)
    message = place.standin.world.post(
        group.channel, {"components": edit["components"], "flags": COMPONENTS_V2}
    )
    for _ in itertools.repeat(None) if count is None else range(count):
        await think()
        await group.send(1, 3, {"custom_id": "move:", "component_type": 2}, message)
        assert not place.standin.counts["malformed"], place.standin.violations


@dataclass
class Latency:
    median: float
    floor: float
    largest_picture: int
    presses: int


async def latency(*, pictures: bool, rounds: int, show: Show) -> Latency:
    """One press at a time. After each pair of games the floor gets as many, so both meet the same noise."""
    async with venue(1, hurried=True) as bot:
        if not pictures:
            await bot.turn_pictures_off()

        async def play_both() -> None:
            for game in ("roach", "jackal"):
                await bot.group(0, game, 4, 0, brief_wait).play_game()

        await play_both()  # to warm up, and to learn the size of an edit
        edit = typical_edit(bot.tally)
        async with venue(1, floor=edit, hurried=True) as floor:
            await press_floor(floor, 0, edit, no_wait, 50)
            bot.tally.clear()
            floor.tally.clear()
            for done in range(rounds):
                await play_both()
                await press_floor(
                    floor, 0, edit, brief_wait, len(bot.tally.updates) - len(floor.tally.answers)
                )
                show((done + 1) / rounds)
        took = [edit.took for edit in bot.tally.updates]
        largest = max(edit.file_size for edit in bot.tally.updates)
        assert bool(largest) == pictures
        return Latency(statistics.median(took), statistics.median(floor.tally.answers), largest, len(took))


async def limited_requests_per_move(game: str, people: int, computers: int, games: int) -> float:
    """From /play to the result, with people who have never had a DM from the bot."""
    async with venue(1, hurried=True) as bot:
        before = bot.standin.counts["limited"]
        for _ in range(games):
            await bot.group(0, game, people, computers, brief_wait).play_game()
        await asyncio.sleep(1)
        return (bot.standin.counts["limited"] - before) / bot.process.moves_stored


@dataclass
class Load:
    p99: float
    median: float
    late: int
    global_429s: int
    answers_a_second: float
    moves: int
    cpu_per_move: float
    limited_a_second: float
    with_picture: float
    beats_per_move: float
    sent_while_busy: int  # messages; from that point on, beats and then pictures are left out
    edit: Json

    @property
    def leaves_nothing_out(self) -> bool:
        return not (self.sent_while_busy or self.late or self.global_429s) and self.with_picture == 1


def _paced(rng: Random, every: float) -> Think:
    """One move every so often, whatever the answers take."""
    due = time.perf_counter() + rng.uniform(0, every)

    async def think() -> None:
        nonlocal due
        await asyncio.sleep(due - time.perf_counter())
        due = max(due, time.perf_counter() - every / 2) + every

    return think


async def _measure(
    place: Venue, players: list[Awaitable[None]], ramp: float, seconds: float, show: Show
) -> tuple[float, int, int]:
    """Let everyone arrive, then watch. Returns processor seconds, limited requests and moves."""

    async def arrive(number: int, playing: Awaitable[None]) -> None:
        await asyncio.sleep(ramp * 0.75 * number / len(players))
        await playing

    crowd = asyncio.gather(*itertools.starmap(arrive, enumerate(players)))
    began = time.perf_counter()

    async def until(elapsed: float) -> None:
        while (left := began + elapsed - time.perf_counter()) > 0:
            await asyncio.wait([crowd], timeout=min(left, 1))
            if crowd.done():
                crowd.result()
            show((time.perf_counter() - began) / (ramp + seconds))

    await until(ramp)
    place.tally.clear()
    cpu, limited, moves = (
        place.process.cpu_seconds,
        place.standin.counts["limited"],
        place.process.moves_stored,
    )
    await until(ramp + seconds)
    cpu, limited = place.process.cpu_seconds - cpu, place.standin.counts["limited"] - limited
    crowd.cancel()
    await asyncio.gather(crowd, return_exceptions=True)
    return cpu, limited, place.process.moves_stored - moves


async def load(tables: int, ramp: float, seconds: float, show: Show) -> Load:
    """Half roach and half jackal, of two to five people, with pictures and beats, game after game."""
    metrics_port = unused_port()
    async with venue(tables, PARLOR_METRICS_PORT=str(metrics_port)) as bot:

        def count_beat(_: Channel, message: Json, file: bytes | None) -> None:
            bot.tally.beats += any(one["custom_id"].endswith("skip") for one in controls_of(message, "move:"))

        bot.standin.world.on_public = count_beat

        async def play(number: int) -> None:
            group = bot.group(
                number, ("roach", "jackal")[number % 2], 2 + number // 2 % 4, 0, _paced(bot.rng, MOVE_EVERY)
            )
            while True:
                await group.play_game()

        async def busy_after(delay: float) -> int:
            await asyncio.sleep(delay)
            return await metric(metrics_port, "parlor_messages_while_busy_total")

        (cpu, limited, moves), busy_in_ramp = await asyncio.gather(
            _measure(bot, list(map(play, range(tables))), ramp, seconds, show), busy_after(ramp)
        )
        tally, counts = bot.tally, bot.standin.counts
        return Load(
            p99=percentile(tally.answers, 0.99),
            median=statistics.median(tally.answers),
            late=counts["late"] + tally.unanswered,
            global_429s=counts["global 429"],
            answers_a_second=len(tally.answers) / seconds,
            moves=moves,
            cpu_per_move=cpu / moves,
            limited_a_second=limited / seconds,
            with_picture=statistics.mean(edit.file_size > 0 for edit in tally.updates),
            beats_per_move=tally.beats / moves,
            edit=typical_edit(tally),
            sent_while_busy=await busy_after(0) - busy_in_ramp,
        )


async def metric(port: int, name: str) -> int:
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
        families = text_string_to_metric_families(await response.text())
    (value,) = (one.value for family in families for one in family.samples if one.name == name)
    return int(value)


async def floor_under_load(tables: int, like: Load, ramp: float, seconds: float, show: Show) -> list[float]:
    """The floor's answer times at the same rate of presses."""
    async with venue(tables, floor=like.edit) as floor:
        every = tables / like.answers_a_second
        pressing = [
            press_floor(floor, number, like.edit, _paced(floor.rng, every), None) for number in range(tables)
        ]
        await _measure(floor, list(pressing), ramp, seconds, show)
        return floor.tally.answers


async def memory_over_games(seconds: float, show: Show) -> tuple[list[float], int]:
    """Megabytes after each tenth of the time, and the games played. Each has a newcomer and a computer."""
    async with venue(2, hurried=True) as bot, asyncio.TaskGroup() as tasks:

        async def play(number: int, game: str) -> None:
            while True:
                group = bot.group(number, game, 1, 1, no_wait)
                await group.play_game()
                group.channel.messages.clear()
                bot.tally.clear()

        playing = [tasks.create_task(play(*seat)) for seat in enumerate(("roach", "jackal"))]
        sizes = []
        for tenth in range(1, 11):
            await asyncio.sleep(seconds / 10)
            sizes.append(bot.process.megabytes)
            show(tenth / 10)
        for task in playing:
            task.cancel()
    return sizes, bot.tally.games
