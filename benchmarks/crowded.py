"""Does a database full of waiting and finished games slow the bot or swell it?"""

import shutil
import statistics
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from benchmarks.scenarios import Show, brief_wait, venue
from bot.model import lobby, turns
from bot.model.table import Caller, Table
from bot.store import files, meta
from bot.store import tables as stored
from engine.dice import RandomDice
from engine.players import choose

SAMPLES = 20  # real games, each stored many times over
GUILDS = 100
_NO_LIMIT = 10**9


@dataclass
class Footprint:
    start_up: float
    answer: float
    megabytes: float


def _played(game: str, moves: int | None, rng: Random) -> Table:
    callers = [Caller(number, f"P{number}", "en") for number in range(1, 5)]
    table = Table(0, 0, 0, game, 1, tuple(caller.as_player() for caller in callers), pace="slow")
    table = lobby.start(table, callers[0], rng, time.time())
    while table.match and table.to_move is not None and table.turn != moves:
        move = choose(
            table.game, "easy", table.match.view(table.to_move), table.match.history(table.to_move), 0
        )
        table = turns.play(table, move, RandomDice(rng), time.time())
    return table


def fill(path: Path, waiting: int, finished: int) -> None:
    rng = Random(1)
    games = ["roach", "jackal"] * (SAMPLES // 2)
    with closing(files.connect(path)) as db:
        db.execute("BEGIN")
        for count, moves, first_id in ((finished, None, 10**7), (waiting, 12, 10**8)):
            samples = [_played(game, moves, rng) for game in games]
            for number in range(count):
                table, table_id = samples[number % SAMPLES], first_id + number
                players = tuple(
                    replace(one, user_id=table_id * 10 + seat) for seat, one in enumerate(table.players)
                )
                table = replace(
                    table, id=table_id, guild_id=1 + number % GUILDS, channel_id=table_id, players=players
                )
                table = replace(
                    table, host_id=players[0].user_id, ended_at=None if table.is_open else time.time()
                )
                stored.insert(db, table, _NO_LIMIT, _NO_LIMIT)
        db.execute("UPDATE tables SET redraw_at = NULL")
        db.execute("COMMIT")


async def footprint(folder: Path) -> Footprint:
    with closing(files.connect(folder / "parlor.sqlite3")) as db:
        meta.save_time(db, time.time(), 0)  # as if the bot had only just stopped
    began = time.perf_counter()
    async with venue(GUILDS * 10, folder=folder, hurried=True) as bot:
        group = bot.group(0, "", 1, 0, brief_wait)
        await group.send(1, 2, {"id": "1", "name": "table", "type": 1}, None)
        start_up = time.perf_counter() - began
        for game in ("roach", "jackal"):
            await bot.group(0, game, 4, 0, brief_wait).play_game()
        return Footprint(
            start_up, statistics.median(edit.took for edit in bot.tally.updates), bot.process.megabytes
        )


async def crowded_against_empty(
    waiting: int, finished: int, rounds: int, show: Show
) -> tuple[Footprint, Footprint]:
    """The medians of alternating runs."""
    with tempfile.TemporaryDirectory() as scratch:
        crowded, empty = Path(scratch, "crowded"), Path(scratch, "empty")
        crowded.mkdir()
        fill(crowded / "parlor.sqlite3", waiting, finished)
        runs = []
        for done in range(rounds):
            shutil.rmtree(empty, ignore_errors=True)
            empty.mkdir()
            runs.append((await footprint(crowded), await footprint(empty)))
            show((done + 1) / rounds)

    def median(side: int) -> Footprint:
        return Footprint(
            *map(statistics.median, zip(*[vars(run[side]).values() for run in runs], strict=True))
        )

    return median(0), median(1)
