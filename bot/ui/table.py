"""The public table. It is made from the spectator's view, so no hidden card can reach it."""

from collections.abc import Callable

from bot.tables.model import Table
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
from bot.ui.games import GAME_UIS
from bot.ui.lobby import lobby_message, terms_line
from bot.ui.stage import Face, GameUi, Stage
from bot.words import words_in
from engine.game import Json, witnessed
from engine.match import Match

RECENT_STEPS = 14  # enough to hold the longest challenge
STORY_LINES = 2


def table_message(table: Table, to_wall: Callable[[float], int]) -> Message:
    stage, ui = Stage.of(table, words_in(table.language)), GAME_UIS[table.game_name]
    countdown = "" if table.deadline is None else f"<t:{to_wall(table.deadline)}:R>"
    if table.match is None:
        return lobby_message(table, stage, countdown)
    words, view = stage.words, table.match.view(None)
    recent = witnessed([event for step in table.match.steps[-RECENT_STEPS:] for event in step.events], None)
    face = ui.face(stage, view, recent)
    extras: list[str] = []
    if table.status == "over":
        prompt = ui.verdict(stage, view, recent)
        extras = [*ui.recap(stage, table.match.history(None)), _series(table, stage)]
        controls = [row(*_after_game(table, stage), _how_to_play(table, stage))]
    elif table.status == "closed":
        prompt = [f"### {words(f'closed-{table.close_reason}')}"]
        controls = [row(*_after_game(table, stage), _how_to_play(table, stage))]
    elif table.paused == "abandoned":
        prompt = [f"### {words('paused')}", words("paused-advice", when=countdown)]
        controls = _always(table, stage, ui)
    elif table.to_move is not None and not table.players[table.to_move].plays_in_person:
        prompt = [face.prompt[0], words("thinking"), *face.prompt[2:]]
        controls = _always(table, stage, ui)
    else:
        assert table.to_move is not None
        prompt, controls = face.prompt, [*ui.controls(stage, view), *_always(table, stage, ui)]
        if not table.paused:
            # Next to the controls: on a phone, a full table's top line may be off the screen.
            clock = small(words("time-left", who=stage.who[table.to_move], when=countdown))
            controls.insert(0, text(clock))
    return _compose(
        table, stage, face._replace(prompt=prompt), _story(stage, ui, table.match), extras, controls
    )


def beat_messages(table: Table) -> list[tuple[Message, float]]:
    """The last move's big moments, each with the seconds for which it should stay."""
    stage, ui = Stage.of(table, words_in(table.language)), GAME_UIS[table.game_name]
    if table.match is None:
        return []
    skip = button(stage.words("skip"), stage.control("skip"))
    controls = [row(skip, *_hand(table, stage, ui), _how_to_play(table, stage))]
    beats = ui.beats(stage, table.match.view(None), witnessed(table.match.steps[-1].events, None))
    return [(_compose(table, stage, face, [], [], controls), seconds) for face, seconds in beats]


def beat_seconds(table: Table) -> float:
    return sum(seconds for _, seconds in beat_messages(table))


def _compose(
    table: Table, stage: Stage, face: Face, story: list[str], extras: list[str], controls: list[Json]
) -> Message:
    title = small(
        " · ".join(filter(None, [stage.words(f"game-{table.game_name}"), terms_line(table, stage.words)]))
    )
    head, board = text(title, *face.prompt), caption(*face.board)
    spare = TEXT_LIMIT - sum(
        longest_length(block) for block in (head, board, *controls) if "content" in block
    )
    extras = fitting(extras, spare)
    quoted = fitting([f"> {line}" for line in story], spare - sum(length(line) + 1 for line in extras))
    blocks = [
        head,
        *[text(*lines) for lines in (quoted, extras) if lines],
        picture(face.alt),
        board,
        *controls,
    ]
    return Message(blocks, GAME_UIS[table.game_name].accent, face.scene)


def fitting(lines: list[str], spare: int) -> list[str]:
    """The latest lines that fit."""
    kept: list[str] = []
    for line in reversed(list(filter(None, lines))):
        spare -= length(line) + 1
        if spare < 0:
            break
        kept.insert(0, line)
    return kept


def _story(stage: Stage, ui: GameUi, match: Match) -> list[str]:
    # Whole moves, and enough of them to cover what a player missed since their own.
    wanted = STORY_LINES if ui.hand else max(STORY_LINES, len(stage.names))
    if match.to_move is None:
        wanted = 1  # the result and the recap need the room
    lines: list[str] = []
    for step in reversed(match.steps[-2 * RECENT_STEPS :]):
        news = [ui.tell(stage, event) for event in witnessed(step.events, None) if ui.is_news(event)]
        lines[:0] = [small(line) if lines else line for line in news if line]  # the latest stands out
        if len(lines) >= wanted:
            break
    return lines


def _series(table: Table, stage: Stage) -> str:
    if table.game_number == 1 or table.match is None:
        return ""
    winners = table.match.winners
    scores = [
        f"{stage.who[seat]} {player.wins + (seat in winners and not player.abandoned)}"
        for seat, player in enumerate(table.players)
    ]
    return stage.words("series", games=table.game_number, scores=" · ".join(scores))


def _always(table: Table, stage: Stage, ui: GameUi) -> list[Json]:
    seats = [
        button(
            stage.words("take-seat", who=stage.labels[seat]), control_id("seat", table.id, seat), Style.YES
        )
        for seat, player in enumerate(table.players)
        if player.abandoned
    ]
    return [*rows(seats, 3), row(*_hand(table, stage, ui), _how_to_play(table, stage))]


def _hand(table: Table, stage: Stage, ui: GameUi) -> list[Json]:
    return [button(stage.words("my-hand"), control_id("hand", table.id))] if ui.hand else []


def _after_game(table: Table, stage: Stage) -> list[Json]:
    buttons = [button(stage.words("rematch"), control_id("rematch", table.id), Style.PRIMARY)]
    if table.status == "over":
        buttons.append(button(stage.words("replay"), control_id("replay", table.id, 0, "open")))
    return buttons


def _how_to_play(table: Table, stage: Stage) -> Json:
    return button(stage.words("how-to-play"), control_id("rules", table.game_name, 0))
