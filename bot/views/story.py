"""What has happened at a table, with each move credited to whoever made it."""

from collections.abc import Iterator, Sequence

from bot.games import GAME_UIS
from bot.model.table_view import Sight, TableView
from bot.ui.context import RenderContext
from bot.ui.game_ui import Frame

RECENT_STEPS = 14  # enough to hold the longest challenge
STORY_STEPS = 40


def recent_events(sight: Sight) -> list[object]:
    return sight.events(sight.move_count + 1 - RECENT_STEPS)


def frame_of(table: TableView, ctx: RenderContext, sight: Sight) -> Frame:
    return GAME_UIS[table.game_name].frame(ctx, sight.view, recent_events(sight))


def verdict_of(table: TableView, ctx: RenderContext) -> list[str]:
    assert table.sight is not None
    return GAME_UIS[table.game_name].verdict(ctx, table.sight.view, recent_events(table.sight))


def last_news(table: TableView, ctx: RenderContext) -> list[str]:
    assert table.sight is not None
    return GAME_UIS[table.game_name].news(table.sight.view, _backwards(table, ctx, STORY_STEPS))


def story_lines(
    table: TableView, ctx: RenderContext, moves: int = STORY_STEPS, until: int | None = None
) -> list[str]:
    tell = GAME_UIS[table.game_name].tell
    steps = reversed(list(_backwards(table, ctx, moves, until)))
    return [line for then, events in steps for event in events if (line := tell(then, event))]


def recap_lines(table: TableView, ctx: RenderContext) -> list[str]:
    steps = reversed(list(_backwards(table, ctx, table.turn + 1)))
    return GAME_UIS[table.game_name].recap([(then, event) for then, events in steps for event in events])


def _backwards(
    table: TableView, ctx: RenderContext, moves: int, until: int | None = None
) -> Iterator[tuple[RenderContext, Sequence[object]]]:
    assert table.sight is not None
    last = table.turn if until is None else until
    for count in range(last, max(last - moves, -1), -1):
        yield ctx.after_move(table, count), table.sight.events(count, count)
