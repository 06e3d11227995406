"""A hand, in a DM or in the private panel."""

from bot.errors import Refusal
from bot.games import GAME_UIS
from bot.model.table import Player, Table
from bot.ui.blocks import Block, Figure, Message, digest, link, row, small, text
from bot.ui.context import RenderContext
from bot.ui.game_ui import Frame
from bot.views.notices import channel_link, outcome
from bot.words import Translator, translator_for
from engine.game import Seat


def hand_frame(table: Table, seat: Seat, words: Translator, *, with_card_in_play: bool) -> Frame:
    hand = GAME_UIS[table.game_name].hand
    if hand is None:
        raise Refusal("no-hands")
    if table.match is None:
        raise Refusal("not-started")
    return hand(RenderContext.of(table, words), table.match.view(seat), with_card_in_play)


def hand_blocks(table: Table, frame: Frame) -> list[Block]:
    return [text(*frame.prompt), Figure(frame.picture if table.pictures else None, frame.alt, frame.board)]


def hand_version(table: Table, seat: Seat, player: Player) -> str:
    """Cheaper than making the message, which seldom changes."""
    hand = GAME_UIS[table.game_name].hand
    if not (hand and table.match and table.is_open and player.holds_seat and table.players[seat] is player):
        return _farewell(table, seat, player)[0]
    words = translator_for(player.language)
    frame = hand(RenderContext.plain((), words), table.match.view(seat), False)
    return digest(frame.board, table.pictures)


def hand_dm(table: Table, seat: Seat, player: Player) -> Message:
    words = translator_for(player.language)
    # The channel, not the message: the link stays right when the table moves down.
    place = {"game": words(f"game-{table.game_name}"), "channel": f"<#{table.channel_id}>"}
    way_back, accent = row(link(words("to-the-table"), channel_link(table))), GAME_UIS[table.game_name].accent
    if table.is_open and player.holds_seat and table.players[seat] is player:
        blocks = hand_blocks(table, hand_frame(table, seat, words, with_card_in_play=False))
        return Message([*blocks, text(small(words("hand-kept-current", **place))), way_back], accent)
    return Message(
        [text(small(words("hand-place", **place)), _farewell(table, seat, player)[1]), way_back], accent
    )


def _farewell(table: Table, seat: Seat, player: Player) -> tuple[str, str]:
    """Why this DM no longer shows a hand: a short mark, and the words."""
    words = translator_for(player.language)
    if not table.is_open:
        return "ended", outcome(table, words)
    if player.user_id is not None and table.bars(player.user_id):
        key = "hand-removed"
    else:
        key = "hand-left" if table.players[seat] is player else "hand-taken"
    return key, words(key)
