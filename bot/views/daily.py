"""A daily challenge's result, and its board."""

from collections.abc import Sequence
from datetime import UTC, datetime

from discord import ButtonStyle

from bot.model.daily import DailyPlace, closing_time, daily_of, ended_late
from bot.model.parts import DAY
from bot.model.practice import OWN_SEAT
from bot.model.results import winners_of
from bot.model.table_view import TableView
from bot.ui.blocks import Block, Button, Message, button, control_id, row, small, text
from bot.ui.names import escaped, shortened
from bot.ui.words import Translator
from bot.views.standings import medal, top_rows

BOARD_PLACES = 3


def daily_result(table: TableView, words: Translator) -> str:
    """It names no card, die or score."""
    outcome = "won" if OWN_SEAT in winners_of(table) else "lost" if table.status == "over" else "gave-up"
    game, who = words(f"game-{table.game_name}"), escaped(shortened(table.players[OWN_SEAT].name))
    streak = " " + words("daily-streak", count=daily_of(table).streak) if table.status == "over" else ""
    return words(f"daily-{outcome}", day=_date(table), game=game, who=who) + streak


def shared_result(table: TableView, words: Translator) -> Message:
    result = text(daily_result(table, words), small(words("daily-try-it")))
    replay = button(words("replay-tomorrow"), control_id("replay", table.id, 0, "open"))
    return Message([result, row(replay)] if table.status == "over" else [result])


def carried_over_note(table: TableView, words: Translator, today: int) -> str:
    """For someone who asks for today's challenge and gets an earlier one back."""
    return words("daily-carried-over", day=_date(table)) if daily_of(table).day < today else ""


def after_daily(
    board: Sequence[DailyPlace], table: TableView, words: Translator
) -> tuple[list[Block], list[Button]]:
    if not ended_late(table):
        next_try = words("daily-next", when=f"<t:{closing_time(table)}:R>")
    else:
        next_try = words("daily-late" if table.status == "over" else "daily-ready")
    notes = text(daily_result(table, words), *map(small, [next_try, *_board(words, board, table.host_id)]))
    return [notes], [
        button(words("daily-post"), control_id("share", table.id), ButtonStyle.success),
        button(words("practise"), control_id("rematch", "practice", table.id), ButtonStyle.primary),
    ]


def _board(words: Translator, board: Sequence[DailyPlace], viewer: int | None) -> list[str]:
    def line(place: DailyPlace) -> str:
        key = "daily-row-won" if place.won else "daily-row-lost"
        return words(key, place=medal(place.rank), who=escaped(shortened(place.name)), count=place.streak)

    if not board:
        return []
    first, level, own = top_rows(board, BOARD_PLACES, viewer)
    tied = [words("board-level", count=len(level))] if level else []
    return [words("daily-board", count=len(board)), *map(line, first), *tied, *map(line, own)]


def _date(table: TableView) -> str:
    return datetime.fromtimestamp(daily_of(table).day * DAY, UTC).strftime("%Y-%m-%d")
