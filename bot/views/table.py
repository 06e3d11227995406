"""The public table. It is made from the spectator's view, so no hidden card can reach it."""

from collections.abc import Callable

from bot.games import GAME_UIS
from bot.model.table import Table
from bot.ui.blocks import (
    TEXT_LIMIT,
    Message,
    Style,
    button,
    caption,
    control_id,
    length,
    longest_length,
    picture,
    row,
    rows,
    small,
    text,
)
from bot.ui.context import Frame, GameUi, RenderContext
from bot.views.lobby import lobby_message, terms_line
from bot.words import translator_for
from engine.game import Json, witnessed
from engine.match import Match

RECENT_STEPS = 14  # enough to hold the longest challenge
STORY_LINES = 2


def table_message(table: Table, to_wall: Callable[[float], int]) -> Message:
    ctx, ui = RenderContext.of(table, translator_for(table.language)), GAME_UIS[table.game_name]
    countdown = "" if table.deadline is None else f"<t:{to_wall(table.deadline)}:R>"
    if table.match is None:
        return lobby_message(table, ctx, countdown)
    words, view = ctx.words, table.match.view(None)
    recent = witnessed([event for step in table.match.steps[-RECENT_STEPS:] for event in step.events], None)
    frame = ui.frame(ctx, view, recent)
    extras: list[str] = []
    if table.status == "over":
        prompt = ui.verdict(ctx, view, recent)
        extras = [*ui.recap(ctx, table.match.history(None)), _series(table, ctx)]
        controls = [row(*_after_game(table, ctx), _how_to_play(table, ctx))]
    elif table.status == "closed":
        prompt = [f"### {words(f'closed-{table.close_reason}')}"]
        controls = [row(*_after_game(table, ctx), _how_to_play(table, ctx))]
    elif table.paused == "abandoned":
        prompt = [f"### {words('paused')}", words("paused-advice", when=countdown)]
        controls = _always(table, ctx, ui)
    elif table.to_move is not None and not table.players[table.to_move].plays_in_person:
        prompt = [frame.prompt[0], words("thinking"), *frame.prompt[2:]]
        controls = _always(table, ctx, ui)
    else:
        assert table.to_move is not None
        prompt, controls = frame.prompt, [*ui.controls(ctx, view), *_always(table, ctx, ui)]
        if not table.paused:
            # Next to the controls: on a phone, a full table's top line may be off the screen.
            clock = small(words("time-left", who=ctx.who[table.to_move], when=countdown))
            controls.insert(0, text(clock))
    return _compose(table, ctx, frame._replace(prompt=prompt), _story(ctx, ui, table.match), extras, controls)


def beat_messages(table: Table) -> list[tuple[Message, float]]:
    """The last move's big moments, each with the seconds for which it should stay."""
    ctx, ui = RenderContext.of(table, translator_for(table.language)), GAME_UIS[table.game_name]
    if table.match is None:
        return []
    skip = button(ctx.words("skip"), ctx.control("skip"))
    controls = [row(skip, *_hand(table, ctx, ui), _how_to_play(table, ctx))]
    beats = ui.beats(ctx, table.match.view(None), witnessed(table.match.steps[-1].events, None))
    return [(_compose(table, ctx, frame, [], [], controls), seconds) for frame, seconds in beats]


def beat_seconds(table: Table) -> float:
    return sum(seconds for _, seconds in beat_messages(table))


def _compose(
    table: Table, ctx: RenderContext, frame: Frame, story: list[str], extras: list[str], controls: list[Json]
) -> Message:
    title = small(
        " · ".join(filter(None, [ctx.words(f"game-{table.game_name}"), terms_line(table, ctx.words)]))
    )
    head, board = text(title, *frame.prompt), caption(*frame.board)
    spare = TEXT_LIMIT - sum(
        longest_length(block) for block in (head, board, *controls) if "content" in block
    )
    extras = fitting(extras, spare)
    quoted = fitting([f"> {line}" for line in story], spare - sum(length(line) + 1 for line in extras))
    blocks = [
        head,
        *[text(*lines) for lines in (quoted, extras) if lines],
        picture(frame.alt),
        board,
        *controls,
    ]
    return Message(blocks, GAME_UIS[table.game_name].accent, frame.scene)


def fitting(lines: list[str], spare: int) -> list[str]:
    """The latest lines that fit."""
    kept: list[str] = []
    for line in reversed(list(filter(None, lines))):
        spare -= length(line) + 1
        if spare < 0:
            break
        kept.insert(0, line)
    return kept


def _story(ctx: RenderContext, ui: GameUi, match: Match) -> list[str]:
    # Whole moves, and enough of them to cover what a player missed since their own.
    wanted = STORY_LINES if ui.hand else max(STORY_LINES, len(ctx.names))
    if match.to_move is None:
        wanted = 1  # the result and the recap need the room
    lines: list[str] = []
    for step in reversed(match.steps[-2 * RECENT_STEPS :]):
        news = [ui.tell(ctx, event) for event in witnessed(step.events, None) if ui.is_news(event)]
        lines[:0] = [small(line) if lines else line for line in news if line]  # the latest stands out
        if len(lines) >= wanted:
            break
    return lines


def _series(table: Table, ctx: RenderContext) -> str:
    if table.game_number == 1 or table.match is None:
        return ""
    winners = table.match.winners
    scores = [
        f"{ctx.who[seat]} {player.wins + (seat in winners and not player.abandoned)}"
        for seat, player in enumerate(table.players)
    ]
    return ctx.words("series", games=table.game_number, scores=" · ".join(scores))


def _always(table: Table, ctx: RenderContext, ui: GameUi) -> list[Json]:
    seats = [
        button(ctx.words("take-seat", who=ctx.labels[seat]), control_id("seat", table.id, seat), Style.YES)
        for seat, player in enumerate(table.players)
        if player.abandoned
    ]
    return [*rows(seats, 3), row(*_hand(table, ctx, ui), _how_to_play(table, ctx))]


def _hand(table: Table, ctx: RenderContext, ui: GameUi) -> list[Json]:
    return [button(ctx.words("my-hand"), control_id("hand", table.id))] if ui.hand else []


def _after_game(table: Table, ctx: RenderContext) -> list[Json]:
    buttons = [button(ctx.words("rematch"), control_id("rematch", table.id), Style.PRIMARY)]
    if table.status == "over":
        buttons.append(button(ctx.words("replay"), control_id("replay", table.id, 0, "open")))
    return buttons


def _how_to_play(table: Table, ctx: RenderContext) -> Json:
    return button(ctx.words("how-to-play"), control_id("rules", table.game_name, 0))
