"""What is meant for one person: their hand, and the ping that calls them."""

from bot.errors import Refusal
from bot.games import GAME_UIS
from bot.model.table import Table
from bot.ui.blocks import Message, caption, link, picture, row, small, text
from bot.ui.context import RenderContext
from bot.words import Translator, translator_for
from engine.game import Seat


def channel_link(table: Table) -> str:
    return f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"


def hand_message(table: Table, seat: Seat, words: Translator, *, in_dm: bool) -> Message:
    ui = GAME_UIS[table.game_name]
    if ui.hand is None:
        raise Refusal("no-hands")
    if table.match is None:
        raise Refusal("not-started")
    frame = ui.hand(RenderContext.of(table, words), table.match.view(seat), not in_dm)
    blocks = [text(*frame.prompt), picture(frame.alt), caption(*frame.board)]
    if in_dm:
        # The channel, not the message: the link stays right when the table moves down.
        note = words(
            "hand-kept-current", game=words(f"game-{table.game_name}"), channel=f"<#{table.channel_id}>"
        )
        blocks += [text(small(note)), row(link(words("to-the-table"), channel_link(table)))]
    return Message(blocks, ui.accent, frame.scene)


def ping_text(table: Table, user_id: int | None, message_id: int | None) -> str:
    words = translator_for(table.language)
    if user_id is None:
        return words("done")
    return words("ping", mention=f"<@{user_id}>", link=f"{channel_link(table)}/{message_id or ''}")
