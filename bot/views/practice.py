"""A private table: the public one, with the hand and every step of a move in the table itself."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from discord import ButtonStyle, ui

from bot.games import GAME_UIS
from bot.model.practice import OWN_SEAT, DailyPlace, next_level
from bot.model.results import winners_of
from bot.model.table import DAY, Table
from bot.model.turns import match_of
from bot.ui.blocks import Block, Button, Message, button, control_id, row, small, text
from bot.ui.context import RenderContext
from bot.ui.names import escaped, shortened
from bot.ui.phone import SCREEN_HEIGHT, phone_height
from bot.views.lessons import new_lessons
from bot.views.panel import PanelPage, move_steps, panel_message
from bot.views.standings import medal
from bot.views.story import recent_events
from bot.views.table import beat_messages, table_message
from bot.words import Translator, translator_for

BOARD_PLACES = 4


def private_message(
    table: Table, page: PanelPage | None, board: Sequence[DailyPlace], to_wall: Callable[[float], int]
) -> Message:
    words = translator_for(table.language)
    ctx, page = RenderContext.of(table, words), page if page and page.turn == table.turn else None
    if page and page.kind == "details" and (details := panel_message(table, table.host_id or 0, page)):
        return Message([*_without_controls(details), row(_back(table, words), *_give_up(table, words))])
    if table.is_open:
        return _in_play(table, ctx, page, to_wall)
    unmet = new_lessons(table, ctx)
    if page and page.kind == "lessons" and unmet:
        return Message([text(*unmet), row(_back(table, words))])
    more = [row(button(words("unmet-rules", count=len(unmet)), control_id("lessons", table.id)))] * bool(
        unmet
    )
    result = _without_controls(table_message(table, to_wall))
    return Message([*result, *_daily_blocks(table, words, board), *more, row(*_after_game(table, words))])


def _in_play(
    table: Table, ctx: RenderContext, page: PanelPage | None, to_wall: Callable[[float], int]
) -> Message:
    """Where it would not fit a phone, the fingerprint gives way, then the last move, then the picture."""
    match, game = match_of(table), GAME_UIS[table.game_name]
    further = _further_page(table, ctx, page) if page else []
    below = further or _first_page(table, ctx)
    frame = game.frame(ctx, match.view(None), recent_events(match))

    def layout(fingerprint: bool, news: bool) -> list[Block]:
        above = table_message(table, to_wall, with_fingerprint=fingerprint, with_news=news)
        return [*_without_controls(above), *below]

    def excess(blocks: list[Block]) -> float:
        return max(phone_height(blocks, frame.picture_height) - SCREEN_HEIGHT, 0)

    whole = layout(not further, not further)
    if not (table.pictures and excess(whole)):
        return Message(whole)
    is_deal = match.move_count < len(table.players) and not further  # everyone sees the fingerprint once
    prompt, figure, *_ = with_news = layout(is_deal, not further)
    board = text(*[small(line) for line in frame.board if not line.startswith("-#")])
    shorter = [with_news, layout(is_deal, False), [prompt, board, *below]]
    if game.hand and move_steps(table, OWN_SEAT, ctx.words, ""):  # which say all that the move needs
        heading = text(frame.prompt[0])
        shorter += [[heading, figure, *below], [heading, board, *below], [heading, *below]]
    return Message(min(shorter, key=excess))


def _first_page(table: Table, ctx: RenderContext) -> list[Block]:
    words, game = ctx.words, GAME_UIS[table.game_name]
    lessons = new_lessons(table, ctx)
    # A game with hands is played in its panel, whose buttons show the hand.
    steps = move_steps(table, OWN_SEAT, words, "") if game.hand else []
    controls = game.controls(ctx, match_of(table).view(None)) if table.person_to_move and not steps else []
    buttons = [button(words("details"), control_id("details", table.id)), _rules(table, words)]
    if game.coach and table.person_to_move and not table.daily:
        buttons.insert(0, button(words("hint"), control_id("hint", table.id, table.turn)))
    notes = [text(*lines) for lines in (lessons, [] if steps else _hand(table, ctx)) if lines]
    return [*notes, *steps, *controls, row(*buttons)]


def _further_page(table: Table, ctx: RenderContext, page: PanelPage) -> list[Block]:
    """A hint, or a later step of a move. Each has a way back."""
    words = ctx.words
    if page.kind == "hint":
        control, *lines = page.step.split("\n")
        follow = button(words("follow-hint"), control, ButtonStyle.success)
        return [text(*_hand(table, ctx), *lines), row(follow, _back(table, words))]
    if page.kind != "move" or (GAME_UIS[table.game_name].hand and not page.step):
        return []
    steps = move_steps(table, OWN_SEAT, words, page.step)
    return [*steps, row(_back(table, words))] if steps and not page.step else steps


def _hand(table: Table, ctx: RenderContext) -> list[str]:
    hand = GAME_UIS[table.game_name].hand
    lines = hand(ctx, match_of(table).view(OWN_SEAT), True).board if hand else []
    return [small(f"✋ {line}") for line in lines]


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


def _back(table: Table, words: Translator) -> Button:
    return button(words("back"), control_id("back", table.id, "table"))


def _give_up(table: Table, words: Translator) -> list[Button]:
    control = control_id("end", table.id, "concede")
    return [button(words("give-up"), control, ButtonStyle.danger)] if table.is_open else []


def _rules(table: Table, words: Translator) -> Button:
    return button(words("rules-button"), control_id("rules", table.game_name, 0, "open"))


def _without_controls(message: Message) -> list[Block]:
    return [block for block in message.blocks if not isinstance(block, ui.ActionRow)]
