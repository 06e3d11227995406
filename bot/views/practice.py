"""A private table: the public one, with the hand and every step of a move in the table itself."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from discord import ButtonStyle, ui

from bot.games import GAME_UIS
from bot.model.practice import OWN_SEAT, DailyPlace, next_level
from bot.model.results import winners_of
from bot.model.table import DAY, Table
from bot.ui.blocks import Block, Button, Message, button, control_id, row, small, text
from bot.ui.context import RenderContext
from bot.ui.names import escaped, shortened
from bot.views.lessons import new_lessons
from bot.views.panel import PanelPage, move_steps, panel_message
from bot.views.standings import medal
from bot.views.table import beat_messages, table_message
from bot.words import Translator, translator_for

BOARD_PLACES = 5


def private_message(
    table: Table, page: PanelPage | None, board: Sequence[DailyPlace], to_wall: Callable[[float], int]
) -> Message:
    assert table.match is not None
    words, game = translator_for(table.language), GAME_UIS[table.game_name]
    ctx, view = RenderContext.of(table, words), table.match.view(OWN_SEAT)
    kind, step = (page.kind, page.step) if page and page.turn == table.turn else ("move", "")
    if kind == "details" and page and (details := panel_message(table, table.host_id or 0, page)):
        return Message([*_without_controls(details), row(*_beside_details(table, words))])
    blocks = _without_controls(table_message(table, to_wall))
    notes = new_lessons(table, ctx) + (step.split("\n") if kind == "hint" else [])
    blocks += [text(*[f"> {line}" for line in notes])] if notes else []
    if not table.is_open:
        return Message([*blocks, *_daily_blocks(table, words, board), row(*_after_game(table, words))])
    # A game with hands is played in its panel, and any other on the table until a step is asked for.
    wants_steps = game.hand is not None or (kind == "move" and page is not None and page.turn == table.turn)
    steps = move_steps(table, OWN_SEAT, words, step if kind == "move" else "") if wants_steps else []
    if game.hand is not None and not steps:
        blocks.append(text(*map(small, game.hand(ctx, view, True).board)))
    if steps and game.hand is None and not step:
        steps.append(row(button(words("back"), control_id("back", table.id, "table"))))
    blocks += steps or (game.controls(ctx, table.match.view(None)) if table.person_to_move else [])
    hint = (
        [button(words("hint"), control_id("hint", table.id, table.turn))]
        if game.coach and table.person_to_move and not table.daily
        else []
    )
    return Message(
        [*blocks, row(*hint, button(words("details"), control_id("details", table.id)), _rules(table, words))]
    )


def private_beats(table: Table) -> list[tuple[Message, float]]:
    ctx = RenderContext.of(table, translator_for(table.language))
    skip = row(button(ctx.words("skip"), ctx.move_id("skip")))
    return [(Message([*_without_controls(beat), skip]), seconds) for beat, seconds in beat_messages(table)]


def daily_result(table: Table, words: Translator) -> str:
    """It names no card, die or score."""
    assert table.daily is not None
    outcome = "won" if OWN_SEAT in winners_of(table) else "lost" if table.status == "over" else "gave-up"
    day = datetime.fromtimestamp(table.daily.day * DAY, UTC).strftime("%Y-%m-%d")
    facts = {
        "game": words(f"game-{table.game_name}"),
        "who": escaped(shortened(table.players[OWN_SEAT].name)),
    }
    streak = " " + words("daily-streak", count=table.daily.streak) if table.status == "over" else ""
    return words(f"daily-{outcome}", day=day, **facts) + streak


def shared_result(table: Table, words: Translator) -> Message:
    replay = [row(button(words("replay-tomorrow"), control_id("replay", table.id, 0, "open")))] * (
        table.status == "over"
    )
    return Message([text(daily_result(table, words), small(words("daily-try-it"))), *replay])


def _daily_blocks(table: Table, words: Translator, board: Sequence[DailyPlace]) -> list[Block]:
    if table.daily is None:
        return []
    places = [
        small(
            f"{medal(one.rank)} **{escaped(shortened(one.name))}** {'🏆' if one.won else '✖️'} 🔥{one.streak}"
        )
        for number, one in enumerate(board)
        if number < BOARD_PLACES or one.user_id == table.host_id
    ]
    return [
        text(
            daily_result(table, words),
            small(words("daily-board", count=len(board)) if board else ""),
            *places,
        )
    ]


def _after_game(table: Table, words: Translator) -> list[Button]:
    buttons = (
        [button(words("daily-post"), control_id("share", table.id), ButtonStyle.success)]
        if table.daily
        else []
    )
    if level := next_level(table):
        label = words("next-level", level=words(f"level-{level}"))
        buttons.append(button(label, control_id("rematch", "practice", table.id, "up"), ButtonStyle.success))
    buttons.append(
        button(
            words("practise" if table.daily else "rematch"),
            control_id("rematch", "practice", table.id),
            ButtonStyle.primary,
        )
    )
    if table.status == "over":
        buttons += [button(words("review"), control_id("review", table.id))] * bool(
            GAME_UIS[table.game_name].coach
        )
        buttons.append(button(words("replay"), control_id("replay", table.id, 0, "open")))
    return buttons


def _beside_details(table: Table, words: Translator) -> list[Button]:
    give_up = [
        button(words("give-up"), control_id("end", table.id, "concede"), ButtonStyle.danger)
    ] * table.is_open
    return [button(words("back"), control_id("back", table.id, "table")), *give_up]


def _rules(table: Table, words: Translator) -> Button:
    return button(words("rules-button"), control_id("rules", table.game_name, 0, "open"))


def _without_controls(message: Message) -> list[Block]:
    return [block for block in message.blocks if not isinstance(block, ui.ActionRow)]
