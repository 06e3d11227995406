"""What is meant for one person: their hand, and the ping that calls them."""

from bot.errors import Refusal
from bot.tables.model import Table
from bot.ui.blocks import Message, caption, link, picture, row, small, text
from bot.ui.games import GAME_UIS
from bot.ui.stage import Stage
from bot.words import Words, words_in
from engine.game import Seat


def channel_link(table: Table) -> str:
    return f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"


def hand_message(table: Table, seat: Seat, words: Words, *, in_dm: bool) -> Message:
    ui = GAME_UIS[table.game_name]
    if ui.hand is None:
        raise Refusal("no-hands")
    if table.match is None:
        raise Refusal("not-started")
    face = ui.hand(Stage.of(table, words), table.match.view(seat), not in_dm)
    blocks = [text(*face.prompt), picture(face.alt), caption(*face.board)]
    if in_dm:
        # The channel, not the message: the link stays right when the table moves down.
        note = words(
            "hand-kept-current", game=words(f"game-{table.game_name}"), channel=f"<#{table.channel_id}>"
        )
        blocks += [text(small(note)), row(link(words("to-the-table"), channel_link(table)))]
    return Message(blocks, ui.accent, face.scene)


def ping_text(table: Table, user_id: int | None, message_id: int | None) -> str:
    words = words_in(table.language)
    if user_id is None:
        return words("done")
    return words("ping", mention=f"<@{user_id}>", link=f"{channel_link(table)}/{message_id or ''}")
