"""A finished game, one move at a time, with all cards open."""

import json
from dataclasses import replace

from discord import ButtonStyle, ui

from bot.clock import today
from bot.games import GAME_UIS
from bot.model.records import is_embargoed, record_of
from bot.model.table import Table
from bot.ui.blocks import Block, Button, Figure, Message, button, control_id, fitting, row, small, text
from bot.ui.context import RenderContext
from bot.views.story import RECENT_STEPS
from bot.words import Translator

JUMP = 10


def record_message(table: Table, words: Translator) -> Message:
    name = f"{table.game_name}-{table.id}.json"
    data = json.dumps(
        record_of(table, with_key=not is_embargoed(table, today())), ensure_ascii=False
    ).encode()
    return Message([text(words("record-note")), ui.File(f"attachment://{name}")], files=((name, data),))


def replay_page(table: Table, words: Translator, turn: int, *, pictures: bool) -> Message:
    assert table.match is not None
    assert table.status == "over"
    last, game = table.turn, GAME_UIS[table.game_name]
    turn = min(max(turn, 0), last)
    match = table.match.rewound(turn)
    ctx = RenderContext.of(table, words).after_move(table, turn)
    ctx = replace(
        ctx, rows=ctx.who, aids=False, replaying=True, stand_ins=ctx.stand_ins if turn == last else ()
    )
    recent = [event for step in match.steps[-RECENT_STEPS:] for event in step.events]
    # Whoever made the last move knows the card that is on its way.
    frame = game.frame(ctx, match.view(match.moves[-1].seat if turn else None), recent)
    hands = (
        [game.open_hand(ctx, match.view(seat)) for seat in range(len(ctx.names))] if game.open_hand else []
    )
    head = small(words("replay-position", game=words(f"game-{table.game_name}"), turn=turn, last=last))
    story = [game.tell(ctx, event) for event in match.steps[-1].events] or [words("replay-deal")]

    def go(label: str, to: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        stuck = min(max(to, 0), last) == turn
        return button(words(label), control_id("replay", table.id, to, label), style, disabled=stuck)

    blocks: list[Block] = [
        text(head, *fitting(story, [head, *frame.board, *hands])),
        Figure(frame.picture if pictures else None, frame.alt, frame.board),
        *([text(*hands)] if hands else []),
        row(
            go("far-back", turn - JUMP),
            go("back", turn - 1),
            go("next", turn + 1, ButtonStyle.primary),
            go("far-on", turn + JUMP),
        ),
        row(
            go("to-the-deal", 0),
            go("to-the-end", last),
            button(words("record-file"), control_id("record", table.id)),
        ),
    ]
    return Message(blocks)
