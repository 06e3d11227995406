"""A private table: the public one, with the hand and every step of a move in the table itself."""

from collections.abc import Callable, Iterator
from functools import partial

from discord import ButtonStyle

from bot.games import GAME_UIS
from bot.model.practice import OWN_SEAT, level_above, next_level
from bot.model.results import winners_of
from bot.model.table_view import Sight, TableView
from bot.ui.blocks import Block, Button, Message, button, control_id, row, small, text
from bot.ui.context import RenderContext
from bot.ui.game_ui import Frame
from bot.ui.phone import first_that_fits
from bot.ui.words import Translator
from bot.views import questions
from bot.views.faces import with_faces
from bot.views.lessons import new_lessons
from bot.views.panel import PanelPage, details_blocks, move_steps
from bot.views.story import frame_of
from bot.views.table import Heading, ToWall, heading_of, result_message, review_and_replay, shown

_LESSONS_READ = "taught"  # a step of a move that no game has

# The notes and the first buttons that go under a private table once it has ended.
Afterword = Callable[[TableView, Translator], tuple[list[Block], list[Button]]]


def private_message(
    table: TableView, own: Sight, page: PanelPage | None, afterword: Afterword, to_wall: ToWall
) -> Message:
    ctx, page = RenderContext.of(table), page if page and page.turn == table.turn else None
    words, kind = ctx.words, page and page.kind
    if kind == "details":
        give_up = [row(button(words("give-up"), control_id("end", table.id, "open")))] * table.is_open
        return Message([*details_blocks(table, words), *give_up, row(_back(table, words))])
    if table.is_open and kind in ("end", "leave"):
        return Message(questions.giving_up(table, words))
    if table.is_open:
        return _in_play(table, own, ctx, page, to_wall)
    unmet = new_lessons(table, own, ctx)
    if kind == "lessons" and unmet:
        return Message([text(*unmet), row(_back(table, words))])
    more = [button(words("unmet-rules", count=len(unmet)), control_id("lessons", table.id))] * bool(unmet)
    notes, buttons = afterword(table, words)
    return result_message(table, ctx, [*buttons, *review_and_replay(table, ctx), *more], notes)


def after_practice(table: TableView, words: Translator) -> tuple[list[Block], list[Button]]:
    again = control_id("rematch", "practice", table.id)
    buttons = [button(words("rematch"), again, ButtonStyle.primary)]
    if level := next_level(table):
        label = words("next-level", level=words(f"level-{level}"))
        return [], [button(label, f"{again}:up", ButtonStyle.success), *buttons]
    was_helped = level_above(table) and OWN_SEAT in winners_of(table)
    return [text(words("hints-keep-level"))] if was_helped else [], buttons


def _in_play(
    table: TableView, own: Sight, ctx: RenderContext, page: PanelPage | None, to_wall: ToWall
) -> Message:
    assert table.sight is not None
    frame, hands = frame_of(table, ctx, table.sight), _hands(table, own, ctx)
    heading = heading_of(table, ctx, frame, to_wall)
    fitted, question = partial(_fitted, table, ctx, frame), Heading(heading.question)
    if page and page.kind == "hint":
        control, *lines = page.step.split("\n")
        follow = button(ctx.words("follow-hint"), control, ButtonStyle.success)
        ways: list[Block] = [row(follow), row(_back(table, ctx.words))]
        return Message(fitted(question._replace(news=heading.news), [[]], lines, ways, news_is_read=True))
    if page and (steps := _later_step(table, own, ctx, page)):
        return Message(fitted(question, [[]], [], steps))
    game = GAME_UIS[table.game_name]
    # A game with hands is played in its panel, whose buttons show the hand.
    if game.hand and (steps := move_steps(table, own, ctx.words, "")):
        moves, hands = steps, [[]]
    else:
        moves = [*game.controls(ctx, table.sight.view)] if table.person_to_move else []
    rules = button(ctx.words("rules-button"), control_id("rules", table.game_name, 0, "open"))
    lessons = [] if page and page.kind == "move" else new_lessons(table, own, ctx)
    controls = [*moves, *_tools(table, ctx, rules)]
    blocks = fitted(heading, hands, lessons, controls)
    # One lesson may turn the picture into words. Any more, or no room for the table at all, is too crowded.
    lost_picture = table.terms.pictures and Message(blocks).picture is None
    lost_table = len(blocks) < 3 + len(controls)  # the heading, the table and the lessons
    if lessons and (lost_table or (lost_picture and len(lessons) > 1)):
        # The moves wait behind one tap. Its button is where Rules will be, so a second tap does no harm.
        got_it = button(ctx.words("lessons-read"), ctx.step_id(_LESSONS_READ), ButtonStyle.success)
        blocks = fitted(heading._replace(advice=""), [[]], lessons, _tools(table, ctx, got_it))
    return Message(blocks)


def _fitted(
    table: TableView,
    ctx: RenderContext,
    frame: Frame,
    heading: Heading,
    hands: list[list[str]],
    notes: list[str],
    controls: list[Block],
    *,
    news_is_read: bool = False,
) -> list[Block]:
    """To fit a phone, the advice gives way, then the fullest hand, then the picture, and unread news last."""
    belows = [[text(*hand, *notes), *controls] if hand or notes else controls for hand in hands]
    brief = heading._replace(advice="")
    board = text(*[small(line) for line in frame.board if not line.startswith("-#")])

    def layouts() -> Iterator[list[Block]]:
        yield [*shown(table, ctx, frame, heading.lines), *belows[0]]
        yield from ([*shown(table, ctx, frame, brief.lines), *below] for below in belows)
        if news_is_read:
            yield [*shown(table, ctx, frame, heading.question), *belows[-1]]
        yield from ([text(*brief.lines), board, *below] for below in belows)
        yield from ([text(*one.lines), *belows[-1]] for one in (brief, brief._replace(news=())))

    tries = with_faces(table, ctx, layouts(), heading.news)
    return first_that_fits(tries, frame.picture_height) if table.terms.pictures else next(tries)


def _tools(table: TableView, ctx: RenderContext, last: Button) -> list[Block]:
    buttons = [button(ctx.words("details"), control_id("details", table.id)), last]
    if not (GAME_UIS[table.game_name].coach and table.person_to_move and table.venue.gives_hints):
        return [row(*buttons)]
    price = [text(small(ctx.words("hint-price")))] if level_above(table) and not table.venue.hinted else []
    return [row(button(ctx.words("hint"), control_id("hint", table.id, table.turn)), *buttons), *price]


def _later_step(table: TableView, own: Sight, ctx: RenderContext, page: PanelPage) -> list[Block]:
    """Of a move, with a way back."""
    if (
        page.kind != "move"
        or page.step == _LESSONS_READ
        or (GAME_UIS[table.game_name].hand and not page.step)
    ):
        return []
    steps = move_steps(table, own, ctx.words, page.step)
    back = button(ctx.words("back"), ctx.back_id(_LESSONS_READ))
    return [*steps, row(back)] if steps and not page.step else steps


def _hands(table: TableView, own: Sight, ctx: RenderContext) -> list[list[str]]:
    """Ways to show the hand, the fullest first."""
    game = GAME_UIS[table.game_name]
    lines = game.hand(ctx, own.view, True).board if game.hand else []
    full = [small(ctx.words("hand-line", cards=line)) for line in lines]
    return [full, [small(game.open_hand(ctx, own.view))]] if game.open_hand else [full]


def _back(table: TableView, words: Translator) -> Button:
    return button(words("back"), control_id("back", table.id, "table"))
