"""The fault harness: many tables play while Discord misbehaves and the bot is killed again and again."""

import asyncio
import itertools
import math
import re
import tempfile
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import click
from aiohttp import web

from benchmarks.audit import Witness, audit
from benchmarks.night_audit import audit_nights, reminder_in
from benchmarks.wire.bystanders import SPECTATORS, Bystanders
from benchmarks.wire.chat_group import ChatGroup, tidy
from benchmarks.wire.group import Group, Tally, controls_of, text_of
from benchmarks.wire.interactions import DEADLINE, Interaction
from benchmarks.wire.night_group import NightGroup
from benchmarks.wire.places import Channel
from benchmarks.wire.process import BotProcess
from benchmarks.wire.standin import TOKEN, StandIn, refuse, too_many
from bot.model.night.state import BOTH
from bot.store import files
from engine.game import Json
from engine.games import GAMES

FAULT_RATE = 0.06  # of requests
REQUEST_FAULTS = (
    "429",
    "500",
    "503",
    "reset before",
    "reset after",
    "502 after",
    "late",
    "slow",
    "token expired",
    "edit carried out late",
)
ONLY_FOR = {"late": "POST .*/interactions/", "token expired": "/webhooks/", "edit carried out late": "PATCH"}
MISCHIEF = {  # chances in a hundred, every tenth of a second
    "gateway resume": 3,
    "table deleted": 5,
    "table buried": 5,
    "View Channel lost": 3,
    "Send Messages lost": 3,
    "thread archived": 6,
    "thread locked": 6,
    "uploads refused": 1,
    "/play without the bot": 3,
}
NIGHT_PEOPLE = 7  # two tables of either game
REGULARS = 3  # at the weekly night
ONE_CHAT_IN = 4  # tables
SERVER_WITHOUT_BOT = 99
KILLS = ("at random", "between commit and send", "between send and its answer")
LONGEST_LIFE = 15  # seconds
CALM_TIMEOUT = 600


@dataclass
class Report:
    faults: Counter[str]
    checked: Counter[str]
    injected: Counter[str]


class Storm:
    def __init__(self, standin: StandIn, bot: BotProcess, rng: Random) -> None:
        self.injected: Counter[str] = Counter()
        self.raging = True
        self._standin, self._bot, self._rng = standin, bot, rng
        self._kill_wanted: str | None = None
        self._killed = asyncio.Event()
        self._without_bot = standin.world.add_channel(SERVER_WITHOUT_BOT, has_bot=False)
        self._asked_without_bot: list[Interaction] = []

    @property
    def answers_without_invite(self) -> int:
        """Of what was said to /play where only the commands are installed."""
        said = [self._without_bot.find(one.message_id) for one in self._asked_without_bot]
        return sum("oauth2/authorize" not in text_of(one) for one in said if one and text_of(one))

    async def meddle(self, request: web.Request, carry_out: Callable[[], web.Response]) -> web.Response:
        if not (self.raging and re.search("/(channels|interactions|webhooks)", request.path)):
            return carry_out()
        # A table's new state is on its way, so the move behind it has been committed.
        if self._kill_wanted and re.search(rb'"move:.*"details:', await request.read()):
            kind, self._kill_wanted = self._kill_wanted, None
            if kind == "between send and its answer":
                carry_out()
            await self._kill(kind)
            return refuse(500, 0)
        if self._rng.random() >= FAULT_RATE:
            return carry_out()
        fault = self._rng.choice(REQUEST_FAULTS)
        if not re.search(ONLY_FOR.get(fault, ""), f"{request.method} {request.path}"):
            return carry_out()
        self.injected[fault] += 1
        if fault in ("late", "slow"):
            await asyncio.sleep(DEADLINE + 0.1 if fault == "late" else self._rng.uniform(0.2, 1))
            # A held request dies with its connection, so a killed bot's edit never lands in the next life.
            return refuse(500, 0) if request.transport is None else carry_out()
        if fault == "edit carried out late":
            asyncio.get_running_loop().call_later(self._rng.uniform(0.1, 2), carry_out)
            return refuse(503, 0)
        if fault == "token expired":
            self._standin.world.interactions.pop(request.path.split("/")[5], None)
            return carry_out()
        if fault.endswith("after"):
            carry_out()
        if fault.startswith("reset") and request.transport:
            request.transport.abort()
        return (
            too_many(self._rng.uniform(0.05, 0.5))
            if fault == "429"
            else refuse(int(fault[:3]) if fault[0] == "5" else 500, 0)
        )

    async def live_and_die(self, channels: list[Channel], has_lived: Callable[[], bool]) -> None:
        """One life of the bot, with something going wrong every tenth of a second."""
        for tick in range(LONGEST_LIFE * 10):
            if tick >= 3 and has_lived():
                break
            await asyncio.sleep(0.1)
            self._mischief(self._rng.choice(channels))
        self._killed.clear()
        kind = self._rng.choice(KILLS)
        if kind != "at random":
            self._kill_wanted = kind
            with suppress(TimeoutError):
                await asyncio.wait_for(self._killed.wait(), 2)
        if kind == "at random" or self._kill_wanted:
            self._kill_wanted = None
            await self._kill("at random")
        await self._killed.wait()
        await self._bot.start()

    async def _kill(self, kind: str) -> None:
        if self._bot.process.returncode is not None:
            raise RuntimeError("The bot stopped by itself")
        self.injected[f"kill -9 {kind}"] += 1
        await self._bot.kill()
        self._killed.set()

    def _mischief(self, channel: Channel) -> None:
        world, rng = self._standin.world, self._rng
        (kind,) = rng.choices([*MISCHIEF, ""], [*MISCHIEF.values(), 100 - sum(MISCHIEF.values())])
        undo_soon = partial(asyncio.get_running_loop().call_later, rng.uniform(0.5, 3))
        moves = [move for table in channel.tables()[-1:] for move in controls_of(table, "move:")]
        match kind:
            case "gateway resume":
                self._standin.gateway.ask_to_reconnect()
            case "table deleted" if channel.visible and moves and not moves[0]["custom_id"].endswith("skip"):
                world.delete(channel, int(channel.tables()[-1]["id"]))
            case "table buried":
                for _ in range(12):
                    world.chat(channel, 1)
            case "View Channel lost" | "Send Messages lost":
                lost = ["view_channel"] if "View" in kind else ["send_messages", "send_messages_in_threads"]
                world.deny(channel.parent or channel, *lost)
                undo_soon(world.deny, channel.parent or channel)
            case "thread archived" | "thread locked" if channel.parent:
                world.set_thread(channel, archived=True, locked="locked" in kind)
                undo_soon(world.set_thread, channel)
            case "uploads refused":
                world.refuse_uploads = rng.choice([400001, 20009])
                undo_soon(setattr, world, "refuse_uploads", None)
            case "/play without the bot":
                self._asked_without_bot.append(world.command(self._without_bot, 1, "play", {"game": "roach"}))
            case _:
                return
        self.injected[kind] += 1


async def run(
    folder: Path, kills: int, moves: int, tables: int, seed: int, show: Callable[[int, int], None]
) -> Report:
    rng, tally, witness, people = Random(seed), Tally(), Witness(), itertools.count(1000)
    async with StandIn() as standin:
        world = standin.world
        world.has_avatar = lambda user_id: user_id % 2 == 0
        bystanders = Bystanders(world, rng)
        reminders: dict[str, str] = {}
        chats: list[Channel] = []

        def see(channel: Channel, message: Json, file: bytes | None) -> None:
            witness.see(channel, message, file)
            bystanders.see(channel, message)
            if start := reminder_in(message):
                reminders[message["id"]] = start

        world.on_public = see
        in_chats = tables // ONE_CHAT_IN
        channels = [world.add_channel(guild_id=1 + number % 3) for number in range(tables - in_chats)]
        channels[::3] = map(world.add_thread, channels[::3])
        hall, weekly_hall = world.add_channel(guild_id=1), world.add_channel(guild_id=2)
        async with BotProcess(standin, folder, PARLOR_PAUSE_SCALE="0.05") as bot:
            storm = Storm(standin, bot, rng)
            standin.meddler = storm.meddle

            async def think() -> None:
                await asyncio.sleep(rng.uniform(0, 0.15))

            def line_up() -> tuple[str, list[int], int]:
                game = GAMES[rng.choice(list(GAMES))]
                seats = rng.choice(game.player_counts)
                computers = rng.choice([0, rng.randrange(seats)])
                return game.name, list(itertools.islice(people, seats - computers)), computers

            async def play(channel: Channel) -> None:
                while storm.raging:
                    await Group(world, channel, *line_up(), tally, rng, think, 0.1).play_game()

            async def play_in_chats() -> None:
                while storm.raging:
                    (game, group, computers), pace = line_up(), rng.choice([None, "live", "slow"])
                    world.install(group[0])
                    chats.append(chat := world.add_chat(*group, *itertools.islice(people, SPECTATORS)))
                    friends = ChatGroup(world, chat, game, group, computers, tally, rng, think, 0.1, pace)
                    await friends.play_with_patience()

            async def hold_nights() -> None:
                while storm.raging:
                    group = list(itertools.islice(people, NIGHT_PEOPLE))
                    await NightGroup(
                        world, hall, rng.choice(list(GAMES)), group, 0, tally, rng, think, 0.1
                    ).play_night(2)

            async def hold_weekly_nights() -> None:
                regulars = list(itertools.islice(people, REGULARS))
                series = NightGroup(world, weekly_hall, BOTH, regulars, 0, tally, rng, think, 0.1)
                while storm.raging:
                    await series.play_weekly_night(2)

            playing = asyncio.gather(
                *map(play, channels),
                *[play_in_chats() for _ in range(in_chats)],
                hold_nights(),
                hold_weekly_nights(),
            )

            def has_made(count: float) -> bool:
                return sum(attempt.acknowledged for attempt in tally.attempts) >= count

            for life in itertools.count(1):
                # Lives are short and long, and keep the moves in step with the kills.
                share = (life + rng.uniform(-1, 1)) / kills if life < kills else 1
                await storm.live_and_die(channels, partial(has_made, moves * share))
                show(life, sum(attempt.acknowledged for attempt in tally.attempts))
                if playing.done() or (life >= kills and has_made(moves)):
                    break
            storm.raging = False
            with suppress(TimeoutError):  # the audit names what is unfinished
                await asyncio.wait_for(playing, CALM_TIMEOUT)
                await asyncio.wait_for(_all_delivered(bot.database), CALM_TIMEOUT)
                await tidy(world, chats)
            exit_status = await bot.stop()
        faults, checked = audit(bot.database, standin, witness, tally.attempts, bystanders.guesses)
        checked["throws"] = sum(one.answer.done() for one in bystanders.throws)
        of_nights = audit_nights(bot.database, [hall, weekly_hall], reminders)
        for counts, more in zip((faults, checked), of_nights, strict=True):
            counts.update(more)
        log = bot.log.read_text(encoding="utf-8")
        faults["errors in the log"] = len(re.findall(r" ERROR bot|never retrieved", log))
        faults["event loop held up"] = log.count("heartbeat blocked")
        faults["tokens or cards in the log"] = len(
            re.findall(rf"{re.escape(TOKEN)}|secret-|royal|scorpion|stink", log)
        )
        faults["answers without the invite link"] = storm.answers_without_invite
        faults["unclean shutdowns"] = int(exit_status != 0)
        faults["needless command syncs"] = standin.counts["syncs"] - 1
        return Report(faults, checked, storm.injected)


async def _all_delivered(database: Path) -> None:
    def backlog() -> int:
        with files.reading(database) as db:
            query = (
                "SELECT 1 FROM tables WHERE redraw_at NOTNULL UNION ALL SELECT 1 FROM nights WHERE NOT drawn"
            )
            return len(db.execute(query).fetchall())

    while backlog():
        await asyncio.sleep(0.2)


def _run_apart(folder: Path, kills: int, moves: int, tables: int, seed: int) -> Report:
    def show(killed: int, made: int) -> None:
        if killed % 10 == 0:
            click.echo(f"Seed {seed}: {killed} of {kills} kills, {made} of {moves} moves", err=True)

    (folder / str(seed)).mkdir(parents=True)
    return asyncio.run(run(folder / str(seed), kills, moves, tables, seed, show))


@click.command()
@click.option("--kills", default=200, show_default=True, help="At least this many.")
@click.option(
    "--moves", default=10_000, show_default=True, help="At least this many acknowledged under faults."
)
@click.option("--tables", default=40, show_default=True, help="Playing at once, in all.")
@click.option(
    "--bots",
    default=2,
    type=click.IntRange(1),
    show_default=True,
    help="Separate storms that share the work, so that one plays while another restarts.",
)
@click.option(
    "--seed",
    default=1,
    show_default=True,
    help="Of the faults and the players. Cards and dice are the bot's own.",
)
@click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    help="A new folder for the databases and logs.",
)
def main(kills: int, moves: int, tables: int, bots: int, seed: int, keep: Path | None) -> None:
    """Play under faults, then audit what was shown against what is stored."""
    shares = [math.ceil(count / bots) for count in (kills, moves, tables)]
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(bots) as pool:
        storm = partial(_run_apart, keep or Path(scratch), *shares)
        report, *others = pool.map(storm, range(seed, seed + bots))
    for other in others:
        report.faults.update(other.faults)
        report.checked.update(other.checked)
        report.injected.update(other.injected)
    for title, counts in (
        ("Injected", report.injected),
        ("Checked", report.checked),
        ("Found", report.faults),
    ):
        click.echo(
            f"{title}:\n" + "\n".join(f"  {count:>7,}  {name}" for name, count in sorted(counts.items()))
        )
    raise SystemExit(int(any(report.faults.values())))


if __name__ == "__main__":
    main()
