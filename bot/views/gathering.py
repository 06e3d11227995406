"""/games, /notify and the welcome."""

from collections.abc import Callable, Collection, Sequence

from discord import ButtonStyle

from bot.model.table import Table
from bot.ui.blocks import Message, Row, button, control_id, row, text
from bot.ui.names import escaped, shortened
from bot.views.notices import channel_link
from bot.views.paging import paged
from bot.words import Translator

TABLES_ON_A_PAGE = 7


def my_games(
    words: Translator,
    user_id: int,
    tables: Sequence[Table],
    off: Collection[str],
    to_wall: Callable[[float], int],
    page: int = 0,
) -> Message:
    def state_of(table: Table) -> str:
        if table.status == "lobby":
            return "lobby"
        if any(one.user_id == user_id and one.presence == "away" for one in table.players):
            return "away"
        is_mine = table.person_to_move is not None and table.person_to_move.user_id == user_id
        return "paused" if table.paused else "yours" if is_mine else "theirs"

    def line(table: Table) -> str:
        game, state = words(f"game-{table.game_name}"), state_of(table)
        if table.is_private:
            return words("games-private", game=game, command="/daily" if table.daily else "/practice")
        is_timed = table.pace != "none" and state in ("yours", "theirs")
        when = f" · ⏳ <t:{to_wall(table.deadline or 0)}:R>" if is_timed else ""
        mover = escaped(shortened(table.players[table.to_move or 0].name))
        return words(f"games-{state}", game=f"[{game}](<{channel_link(table)}>)", who=mover) + when

    order = sorted(tables, key=lambda one: (one.is_private, state_of(one) != "yours", one.deadline or 0))
    lines, turns = paged(words, [line(table) for table in order], TABLES_ON_A_PAGE, page, "games")
    heading = f"### {words('games-title')}" + f" ({len(order)})" * bool(turns)
    return Message([text(heading, *(lines or [words("games-none")])), *turns, _switches(words, off, "games")])


def notify_page(words: Translator, game: str | None, off: Collection[str], days: int) -> Message:
    if game is None:
        return Message([text(words("notify-off")), _switches(words, off, "notify")])
    line = words("notify-on", game=words(f"game-{game}"), days=days)
    stop = button(words("notify-stop"), control_id("notify", "off"), ButtonStyle.danger)
    return Message([text(line), row(stop), _switches(words, off, "notify")])


def _switches(words: Translator, off: Collection[str], page: str) -> Row:
    return row(
        *[
            button(
                words(f"switch-{kind}-{'off' if kind in off else 'on'}"),
                control_id("mute", kind, int(kind not in off), page),
            )
            for kind in ("invitations", "notices")
        ]
    )


def welcome(words: Translator) -> Message:
    return Message(content=words("welcome"))
