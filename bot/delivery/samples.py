"""Every kind of message of a game, from a made-up table: for `parlor doctor`, and to warm the drawing up."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from bot.games import GAME_UIS
from bot.model import lobby, turns
from bot.model.parts import Caller, ServerSettings
from bot.model.records import record_of
from bot.model.table import Table
from bot.model.venues import ServerChannel
from bot.pictures.picture import Picture
from bot.ui.blocks import Message
from bot.ui.words import DEFAULT_LANGUAGE, translator_for
from bot.views import guide, notices, replay
from bot.views.hand import hand_dm
from bot.views.panel import Kind, PanelPage, panel_message
from bot.views.table import beat_messages, table_message
from engine.dice import RandomDice
from engine.players import choose

_NAMES = ("Ann", "Bo", "Cy")


def _lobby(game: str) -> Table:
    people = [Caller(user_id, name, DEFAULT_LANGUAGE) for user_id, name in enumerate(_NAMES, 1)]
    table = lobby.new_table(0, game, ServerChannel(0, 0), people[0], ServerSettings())
    for person in people[1 : table.game.player_counts[-1]]:
        table = lobby.join(table, person, 0)
    return table


def first_pictures() -> list[Picture]:
    tables = [lobby.deal(_lobby(game), Random(0), 0) for game in GAME_UIS]
    return [picture for table in tables if (picture := table_message(table.public, round).picture)]


def sample_messages(game: str) -> Iterator[tuple[str, Message]]:
    """One of each kind of message, with its name. Their controls belong to no real table."""
    rng, words, table = Random(0), translator_for(DEFAULT_LANGUAGE), _lobby(game)

    def panel(kind: Kind) -> Iterator[tuple[str, Message]]:
        seat, page = table.to_move or 0, PanelPage(kind, words.language, table.turn)
        if message := panel_message(
            table.public, table.seen_by(seat), table.players[seat].user_id or 0, page
        ):
            yield f"{kind} panel", message

    yield "lobby", table_message(table.public, round)
    yield from panel("options")
    table = lobby.deal(table, rng, 0)
    yield "table", table_message(table.public, round)
    yield from panel("move")
    yield "ping", replace(notices.ping(table.public, table.players[0], None, round), pinged_users=())
    if GAME_UIS[game].hand:
        yield "hand", hand_dm(table.public, table.seen_by(0), table.players[0])
    beats: list[tuple[Message, float]] = []
    while table.match is not None and (seat := table.to_move) is not None:
        move = choose(table.game, "easy", table.match.view(seat), table.match.history(seat), 0)
        table = turns.play(table, move, RandomDice(rng), 0)
        beats = beats or beat_messages(table.public)
    yield from (("beat", message) for message, _ in beats[:1])
    yield "result", table_message(table.public, round)
    yield from panel("details")
    yield "rules", guide.rules_page(words, game, 0, pictures=True)
    yield "replay", replay.replay_page(table.public, table.sights, words, 1, pictures=True)
    yield "record", replay.record_message(table.public, record_of(table), words)
