"""A new kind of place is a dataclass and its messages. No other code asks what kind a venue is."""

import ast
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

import pytest
from pydantic import TypeAdapter

from bot.delivery import venues as deliveries
from bot.delivery.venues.server import ServerMessages
from bot.model import lobby
from bot.model.parts import Caller, ServerSettings
from bot.model.table import Table
from bot.model.venues import ServerChannel, Venue
from bot.store import codec

ROOT = Path(__file__).parents[2]
KINDS = {kind.__name__ for kind in get_args(get_args(Venue)[0])}


@dataclass(frozen=True)
class Exhibition(ServerChannel):
    """In a server, but off the record."""

    kind: Literal["exhibition"] = "exhibition"

    counts_toward = ()


@dataclass(frozen=True, repr=False, kw_only=True)
class ExhibitionTable(Table):
    venue: Exhibition


@pytest.fixture
def exhibition(club, monkeypatch):
    monkeypatch.setattr(codec, "_TABLE", TypeAdapter(ExhibitionTable))
    monkeypatch.setitem(deliveries._BY_KIND, "exhibition", ServerMessages)
    return Exhibition(club.guild.id, club.channel.id)


async def test_a_made_up_venue_plays_a_game_and_says_what_it_counts_toward(club, exhibition):
    host = Caller(club.ann.id, "Ann", "en")
    table = lobby.new_table(1, "roach", exhibition, host, ServerSettings())
    with club.env._bot_scope():
        await club.parlor.tables.open(table)
    await club.env.settle()
    await club.press(club.bo, "join:")
    await club.press(club.ann, "start:")
    await club.move()
    await club.restart()

    table = await club.hurry()

    assert (table.venue, table.status, table.is_rated) == (exhibition, "over", False)
    assert "wins" in club.text()
    assert club.sql("SELECT * FROM standings") == club.sql("SELECT * FROM months") == []


def test_only_a_venues_own_modules_recognise_it():
    def asks_the_kind(node):
        match node:
            case ast.Call(ast.Name("isinstance"), [_, kinds]) | ast.MatchClass(kinds):
                return any(getattr(one, "id", None) in KINDS for one in ast.walk(kinds))
            case ast.Compare(ast.Attribute(ast.Attribute(attr="venue"), "kind")):
                return True
        return False

    asking = {
        file.relative_to(ROOT).as_posix()
        for package in ("bot", "cogs")
        for file in (ROOT / package).rglob("*.py")
        if any(map(asks_the_kind, ast.walk(ast.parse(file.read_text(encoding="utf-8")))))
    }

    assert asking == {"bot/model/practice.py", "bot/model/daily.py", "bot/delivery/venues/server.py"}
