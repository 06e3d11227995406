"""/games, /notify and the welcome."""

from collections.abc import Callable, Collection, Sequence

from discord import ButtonStyle

from bot.model.night.state import Night
from bot.model.table_view import TableView
from bot.ui.blocks import Message, Row, button, control_id, row, text
from bot.ui.names import escaped, shortened
from bot.ui.words import Translator
from bot.views.night.notices import games_line
from bot.views.notices import channel_link
from bot.views.paging import paged

TABLES_ON_A_PAGE = 7


def my_games(
    words: Translator,
    user_id: int,
    tables: Sequence[TableView],
    off: Collection[str],
    to_wall: Callable[[float], int],
    page: int = 0,
    nights: Sequence[Night] = (),
) -> Message:
    def state_of(table: TableView) -> str:
        if table.status == "lobby":
            return "lobby"
        if any(one.user_id == user_id and one.presence == "away" for one in table.players):
            return "away"
        is_mine = table.person_to_move is not None and table.person_to_move.user_id == user_id
        return "paused" if table.paused else "yours" if is_mine else "theirs"

    def line(table: TableView) -> str:
        game, state = words(f"game-{table.game_name}"), state_of(table)
        if command := table.venue.brought_back_by:
            return words("games-private", game=game, command="/" + words(f"command-{command}"))
        is_timed = table.terms.pace != "none" and state in ("yours", "theirs")
        when = f" · ⏳ <t:{to_wall(table.timing.deadline or 0)}:R>" if is_timed else ""
        mover = escaped(shortened(table.players[table.to_move or 0].name))
        return words(f"games-{state}", game=f"[{game}](<{channel_link(table)}>)", who=mover) + when

    def urgency(table: TableView) -> tuple[bool, bool, float]:
        return bool(table.venue.brought_back_by), state_of(table) != "yours", table.timing.deadline or 0

    listed = [*map(line, sorted(tables, key=urgency)), *[games_line(night, words) for night in nights]]
    lines, turns = paged(words, listed, TABLES_ON_A_PAGE, page, "games")
    heading = f"### {words('games-title')}" + f" ({len(listed)})" * bool(turns)
    return Message([text(heading, *(lines or [words("games-none")])), *turns, _switches(words, off, "games")])


def notify_page(words: Translator, games: Sequence[str], off: Collection[str], days: int) -> Message:
    if not games:
        return Message([text(words("notify-off")), _switches(words, off, "notify")])
    line = words("notify-on", game=words.list([words(f"game-{game}") for game in games]), days=days)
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
