"""A finished game, one move at a time, with all cards open."""

import json
from dataclasses import replace

from bot.games import GAME_UIS
from bot.model.table import Table
from bot.ui.blocks import (
    TEXT_LIMIT,
    Message,
    Style,
    attachment,
    button,
    caption,
    control_id,
    length,
    longest_length,
    picture,
    row,
    small,
    text,
)
from bot.ui.context import RenderContext
from bot.views.table import RECENT_STEPS, fitting
from bot.words import Translator
from engine.dice import RecordedDice
from engine.game import Json
from engine.match import Match
from engine.record import write_record

JUMP = 10


def record_of(table: Table) -> Json:
    assert table.match is not None
    names = [player.name or f"Player {seat + 1}" for seat, player in enumerate(table.players)]
    return write_record(table.match, names)


def record_message(table: Table, words: Translator) -> Message:
    name = f"{table.game_name}-{table.id}.json"
    data = json.dumps(record_of(table), ensure_ascii=False).encode()
    return Message([text(words("record-note")), attachment(name)], files=((name, data),))


def replay_page(table: Table, words: Translator, turn: int) -> Message:
    assert table.match is not None
    assert table.status == "over"
    last, ui = table.turn, GAME_UIS[table.game_name]
    turn = min(max(turn, 0), last)
    match = _after(table.match, turn)
    ctx = RenderContext.of(table, words)
    ctx = replace(ctx, rows=ctx.who, aids=False, replaying=True)
    recent = [event for step in match.steps[-RECENT_STEPS:] for event in step.events]
    # Whoever made the last move knows the card that is on its way.
    frame = ui.frame(ctx, match.view(match.steps[-1].move.seat if turn else None), recent)
    hands = [ui.open_hand(ctx, match.view(seat)) for seat in range(len(ctx.names))] if ui.open_hand else []
    head = small(words("replay-position", game=words(f"game-{table.game_name}"), turn=turn, last=last))
    board = caption(*frame.board)
    spare = TEXT_LIMIT - longest_length(board) - length("\n".join([head, *hands]))
    story = [ui.tell(ctx, event) for event in match.steps[-1].events] or [words("replay-deal")]

    def go(label: str, to: int, style: Style = Style.PLAIN) -> Json:
        stuck = min(max(to, 0), last) == turn
        return button(words(label), control_id("replay", table.id, to, label), style, disabled=stuck)

    blocks = [
        text(head, *fitting(story, spare)),
        picture(frame.alt),
        board,
        *([text(*hands)] if hands else []),
        row(
            go("far-back", turn - JUMP),
            go("back", turn - 1),
            go("next", turn + 1, Style.PRIMARY),
            go("far-on", turn + JUMP),
        ),
        row(
            go("to-the-deal", 0),
            go("to-the-end", last),
            button(words("record-file"), control_id("record", table.id)),
        ),
    ]
    return Message(blocks, ui.accent, frame.scene)


def _after(match: Match, turn: int) -> Match:
    dice = RecordedDice(die for step in match.steps for die in step.dice)
    earlier = Match.begin(match.game, match.setup, dice)
    for step in match.steps[1 : turn + 1]:
        earlier = earlier.play(step.move, dice)
    return earlier
