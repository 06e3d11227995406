"""After a fault run: does everything that people saw agree with what is stored?"""

import hashlib
import io
import itertools
import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from benchmarks import guess_audit
from benchmarks.made_up import edited
from benchmarks.seatings import possible_seatings
from benchmarks.wire.bystanders import Guesses
from benchmarks.wire.group import Attempt, controls_of, parts_of, text_of
from benchmarks.wire.places import Channel
from benchmarks.wire.rules import LOADING
from benchmarks.wire.standin import StandIn
from bot.games import GAME_UIS
from bot.model.errors import Refusal
from bot.model.records import record_of
from bot.model.table import Table
from bot.store import files
from bot.store import tables as stored
from bot.ui.blocks import Message
from bot.ui.context import RenderContext
from bot.ui.words import translator_for
from bot.views.chat import table_in_chat
from bot.views.hand import hand_dm
from bot.views.table import beat_messages, table_message
from engine.game import Json, witnessed
from engine.match import Match
from engine.record import read_record, unfold
from engine.roach.moves import Peek

log = logging.getLogger(__name__)

Played = Match[Any, Any, Any, Any]  # the audit looks inside both games
_PING = re.compile(
    r"<@\d+>, it's your move\. \[Go to the table\]\S+( Your time is up \S+)?"
    r"|(<@\d+> )+Your table for this round is ready\. \[Take a look\]\S+|…"
    r"|(<@\d+> )+Your game night (starts|has moved to) <t:\S+"
    r" If you cannot come, press Leave on \[the board\]\S+"
    r"|<@\d+>, the turn passed to you\. \[Go to the table\]\S+"
    r"( If it is still not made by \S+, the computer may make it for you\.)?"
)
# A time, and the host of an avatar.
_INCIDENTAL = re.compile(r"<t:\d+:[RTf]>|https?://[^/']+(?=/avatars/)")
_PORTRAIT = re.compile(r"<:critter_\w+:\d+>")  # a robot stands in until it has been uploaded


class Look(NamedTuple):
    """How a position is drawn, apart from its seats and its guesses."""

    unreachable: bool = False
    resting: bool = False  # this and the next only in a chat
    nameless: bool = False


# The usual one first.
_LOOKS = sorted(
    itertools.starmap(Look, itertools.product([False, True], repeat=3)), key=lambda one: one[::-1]
)


def fingerprint(message: Json) -> str:
    """Everything that a message says and offers, but for its countdown, picture, stamp and art."""
    kept = [
        [item.get("description") for item in part["items"]]
        if "items" in part
        else {key: value for key, value in part.items() if key not in ("components", "id", "emoji")}
        for part in parts_of({"components": message["components"]})
    ]
    return _hash(_PORTRAIT.sub("🤖", _INCIDENTAL.sub("", repr(kept))).encode())


def _hash(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=12).hexdigest()


def _look_of(png: bytes) -> str:
    """By its pixels, since a compressor need not give the same bytes twice."""
    image = Image.open(io.BytesIO(png))
    return _hash(image.tobytes() + bytes(image.getpalette() or ()))


def _fingerprints(message: Message) -> set[str]:
    """With its picture, and with the text that takes its place."""
    views = (message.view(with_picture=with_picture) for with_picture in (True, False))
    return {fingerprint({"components": view.to_components()}) for view in views}  # type: ignore[no-untyped-call]


class Witness:
    """Notes every public payload as it reaches the stand-in."""

    def __init__(self) -> None:
        self.payloads = 0
        # By channel and hash, the message that it came in.
        self.texts: dict[int, dict[str, str]] = defaultdict(dict)
        self.pictures: dict[int, dict[str, str]] = defaultdict(dict)
        self.rolls: set[tuple[int, int, tuple[int, ...]]] = set()  # table, turn, dice
        self.strays: list[str] = []

    def see(self, channel: Channel, message: Json, file: bytes | None) -> None:
        self.payloads += 1
        if message["flags"] & LOADING:
            return  # Discord's own "is thinking…", which holds a public answer's place during a slow upload
        if not message["components"]:
            self.strays += [] if _PING.fullmatch(message["content"]) else [message["content"]]
        # A lobby comes before the deal, and a night's board is made with no game at hand.
        elif not controls_of(message, "start:") and ":night:" not in repr(message["components"]):
            said = f"in {channel.id}: {message['components']}"
            self.texts[channel.id][fingerprint(message)] = f"text {said}"
            self.pictures[channel.id] |= {_look_of(file): f"picture {said}"} if file else {}
            roll = re.search(r"### .*🎲 (\d.*)", text_of(message))
            if roll and (moves := controls_of(message, "move:")):
                _, table_id, turn, *_ = moves[0]["custom_id"].split(":")
                self.rolls.add((int(table_id), int(turn), tuple(map(int, re.findall(r"\d", roll[1])))))


def audit(
    database: Path, standin: StandIn, witness: Witness, attempts: list[Attempt], guesses: Guesses
) -> tuple[Counter[str], Counter[str]]:
    """The faults found, and how much was checked."""
    with files.reading(database) as db:
        tables = {
            row[0]: stored.load(db, row[0])[0] for row in db.execute("SELECT id FROM tables").fetchall()
        }
    faults, checked = guess_audit.summary(guesses)
    checked.update(
        tables=len(tables), moves=sum(table.turn for table in tables.values()), payloads=witness.payloads
    )
    checked["tables in group DMs"] = sum(table.venue.may_freeze for table in tables.values())
    faults["unfinished tables"] = sum(table.status != "over" for table in tables.values())
    begun = {table.id: table for table in tables.values() if table.match}
    histories: dict[int, list[Played]] = {
        table.id: list(unfold(read_record(record_of(table)))) for table in begun.values()
    }

    tried: dict[tuple[int, int], list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        _, table_id, turn, *_ = attempt.custom_id.split(":")
        tried[int(table_id), int(turn)].append(attempt)
    faults["acknowledged moves lost"] = faults["moves applied twice"] = 0
    for (table_id_, turn_), made in tried.items():
        acknowledged = [attempt for attempt in made if attempt.acknowledged]
        checked["acknowledged"] += len(acknowledged)
        history = histories.get(table_id_, [])
        lost = [
            one
            for one in acknowledged
            if turn_ + 1 >= len(history) or not _is_move(one, history[turn_], history[turn_ + 1])
        ]
        faults["acknowledged moves lost"] += len(lost)
        faults["moves applied twice"] += len(acknowledged) > 1
    for table in begun.values():
        history = histories[table.id]
        for turn_, (before, after) in enumerate(itertools.pairwise(history)):
            by_person = not table.players[before.state.to_move].level and turn_ not in table.seating.stood_in
            # A repeat would be a move that no one made for this turn.
            faults["moves applied twice"] += by_person and not any(
                _is_move(one, before, after) for one in tried[table.id, turn_]
            )

    faults["guesses lost or miscounted"] = sum(
        guess_audit.miscounted(table, histories[table.id], guesses) for table in begun.values()
    )

    checked["rolls"] = len(witness.rolls)
    faults["dice re-rolled"] = sum(
        turn_ >= len(histories[table_id_]) or dice != tuple(histories[table_id_][turn_].state.roll)
        for table_id_, turn_, dice in witness.rolls
    )
    unexplained = [*witness.strays, *_unexplained(witness, begun, histories, guesses)]
    for payload in unexplained:
        log.warning("Not made of public facts: %s", payload)
    faults["public payloads not made of public facts"] = len(unexplained)
    for reason in standin.counts:
        if reason.startswith("malformed: "):
            log.warning("A request was %s", reason)
    faults["requests that were not well formed"] = standin.counts["malformed"]
    faults["requests that a group DM forbids"] = sum(
        standin.counts[name] for name in ("channel routes to a chat", "error 40094", "error 50278")
    )
    hands_dealt = Counter(
        one.user_id for table in begun.values() for one in table.players if _sends_hands(table)
    )
    faults["messages out of date"] = sum(
        _out_of_date(standin, table, hands_dealt) for table in begun.values()
    )
    faults["extra copies and pings"] = sum(
        _removable_in(standin.world.channels[channel_id]) - count
        for channel_id, count in Counter(table.venue.channel_id or 0 for table in tables.values()).items()
    )
    return faults, checked


def _sends_hands(table: Table) -> bool:
    return table.venue.sends_dms and GAME_UIS[table.game_name].hand is not None


def _removable_in(channel: Channel) -> int:
    """In a chat, a ping has no button, so nothing can delete it once its token or its id is lost."""
    return len(channel.tables() if channel.people else channel.messages)


def _is_move(attempt: Attempt, before: Played, after: Played) -> bool:
    """Whether the stored move is the one that was pressed."""
    ctx, ui = RenderContext.plain((), translator_for("en")), GAME_UIS[before.game.name]
    try:
        pressed = ui.decide(ctx, before.view(before.to_move), attempt.custom_id.split(":")[3:], {})
    except Refusal:
        return False
    return after.game.write_move(pressed) == after.game.write_move(after.steps[-1].move)


def _unexplained(
    witness: Witness, tables: dict[int, Table], histories: dict[int, list[Played]], guesses: Guesses
) -> list[str]:
    """Public texts and pictures that cannot be made again once every hidden card has been wiped."""
    texts, pictures = deepcopy(witness.texts), deepcopy(witness.pictures)
    for look, table in itertools.product(_LOOKS, tables.values()):
        channel_id = table.venue.channel_id or 0
        is_possible = table.venue.may_freeze or not (look.resting or look.nameless)
        if not is_possible or not (texts[channel_id] or pictures[channel_id]):
            continue
        for message in _possible_messages(table, histories[table.id], guesses, look):
            marks = _fingerprints(message) & witness.texts[channel_id].keys()
            for mark in marks:
                texts[channel_id].pop(mark, None)
            if marks and message.picture is not None and pictures[channel_id]:
                pictures[channel_id].pop(_look_of(message.picture.png()), None)
    return [said for left in (*texts.values(), *pictures.values()) for said in left.values()]


def _possible_messages(
    table: Table, history: list[Played], guesses: Guesses, look: Look
) -> Iterator[Message]:
    wiped = list(map(_wiped, history))
    verdicts = guess_audit.possible_verdicts(table, wiped, guesses)
    for match, seatings, guessings in zip(wiped, possible_seatings(table, history), verdicts, strict=True):
        status = "playing" if match.to_move is not None else "over"
        for seating, guessing in itertools.product(seatings, guessings):
            then = replace(table, seating=seating, guessing=guessing, match=match)
            public = edited(then, status=status, deadline=0, unreachable=look.unreachable).public
            if table.venue.may_freeze:
                yield table_in_chat(public, round, look.resting, look.nameless)
            else:
                yield table_message(public, round)
            if look == Look():
                yield from (message for message, _ in beat_messages(public))


def _wiped(match: Played) -> Played:
    state = match.state
    if match.game.name == "roach":
        hands = tuple(("?",) * len(hand) for hand in state.hands)
        state = state._replace(
            hands=hands, penalty=state.penalty[:1] + ("?",) * len(state.penalty[1:]), boxed=(), card=None
        )
    else:
        state = state._replace(board=state.board._replace(deck=()))
    steps = tuple(
        step._replace(move=step.move and Peek(step.move.seat), events=tuple(witnessed(step.events, None)))
        for step in match.steps
    )
    return replace(match, setup=replace(match.setup, deck=()), state=state, steps=steps)


def is_shown(message: Message, channel: Channel) -> bool:
    return not _fingerprints(message).isdisjoint(map(fingerprint, channel.tables()))


def _out_of_date(standin: StandIn, table: Table, hands_dealt: Counter[int | None]) -> int:
    count = int(
        not is_shown(table_message(table.public, round), standin.world.channels[table.venue.channel_id or 0])
    )
    for player in table.players:
        if _sends_hands(table) and player.user_id is not None:
            dm = standin.dm_of(player.user_id)
            count += len(dm.messages) != hands_dealt[player.user_id] or not is_shown(
                hand_dm(table.public, table.hand_of(player), player), dm
            )
    return count
