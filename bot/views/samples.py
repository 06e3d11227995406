"""Every kind of message of a game, from a made-up table: for `parlor doctor`, and to warm the drawing up."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from bot.games import GAME_UIS
from bot.model import clocks, lobby, turns
from bot.model.table import Player, ServerSettings, Table
from bot.pictures.picture import Picture
from bot.ui.blocks import Message
from bot.views import guide, notices, replay
from bot.views.hand import hand_dm
from bot.views.panel import Kind, PanelPage, panel_message
from bot.views.table import beat_messages, table_message
from bot.words import DEFAULT_LANGUAGE, translator_for
from engine.dice import RandomDice
from engine.players import choose

_NAMES = ("Ann", "Bo", "Cy")


def _lobby(game: str) -> Table:
    count = min(len(_NAMES), GAME_UIS[game].game.player_counts[-1])
    players = tuple(Player(name, user_id) for user_id, name in enumerate(_NAMES[:count], 1))
    return clocks.start_clock(lobby.with_defaults(Table(0, 0, 0, game, 1, players), ServerSettings()), 0)


def first_pictures() -> list[Picture]:
    tables = [lobby.deal(_lobby(game), Random(0), 0) for game in GAME_UIS]
    return [picture for table in tables if (picture := table_message(table, round).picture)]


def sample_messages(game: str) -> Iterator[tuple[str, Message]]:
    """Each with its name. Their controls belong to no real table."""
    rng, words, table = Random(0), translator_for(DEFAULT_LANGUAGE), _lobby(game)

    def panel(kind: Kind) -> Iterator[tuple[str, Message]]:
        user_id = table.players[table.to_move or 0].user_id or 0
        if message := panel_message(table, user_id, PanelPage(kind, words.language, table.turn)):
            yield f"{kind} panel", message

    yield "lobby", table_message(table, round)
    yield from panel("options")
    table = lobby.deal(table, rng, 0)
    yield "table", table_message(table, round)
    yield from panel("move")
    yield "ping", replace(notices.ping(table, table.players[0], None, round), pinged_users=())
    if GAME_UIS[game].hand:
        yield "hand", hand_dm(table, 0, table.players[0])
    beats: list[tuple[Message, float]] = []
    while table.match is not None and (seat := table.to_move) is not None:
        move = choose(table.game, "easy", table.match.view(seat), table.match.history(seat), 0)
        table = turns.play(table, move, RandomDice(rng), 0)
        beats = beats or beat_messages(table)
    yield from (("beat", message) for message, _ in beats[:1])
    yield "result", table_message(table, round)
    yield from panel("details")
    yield "rules", guide.rules_page(words, game, 0, pictures=True)
    yield "replay", replay.replay_page(table, words, 1, pictures=True)
    yield "record", replay.record_message(table, words)
