"""Each person's one private panel at a table. It is kept current, and goes when it has nothing to show."""

from typing import Literal, NamedTuple, Self, cast

from discord import ButtonStyle

from bot.games import GAME_UIS
from bot.model import ending
from bot.model.table import Table
from bot.ui.blocks import Block, Message, button, control_id, fitting, row, small, text
from bot.ui.context import RenderContext
from bot.views.hand import hand_blocks, hand_frame
from bot.views.lobby import options_blocks, terms_line
from bot.views.story import recap_lines, recent_events, story_lines
from bot.words import Translator, translator_for
from engine.game import Seat
from engine.luck import fingerprint

Kind = Literal["move", "hand", "made", "details", "options", "end", "hint", "lessons"]


class PanelPage(NamedTuple):
    kind: Kind
    language: str
    turn: int = 0
    step: str = ""  # for a move, as the game numbers its steps; for a hint, its control's id and its words

    def written(self) -> str:
        return " ".join(map(str, self))

    @classmethod
    def read(cls, written: str) -> Self:
        kind, language, turn, step = written.split(" ", 3)
        return cls(cast(Kind, kind), language, int(turn), step)


def panel_message(table: Table, user_id: int, page: PanelPage) -> Message | None:
    words = translator_for(page.language)
    seat = next(
        (at for at, one in enumerate(table.players) if one.user_id == user_id and one.holds_seat), None
    )
    blocks: list[Block] = []
    if table.match is None:
        blocks = options_blocks(table, words) if page.kind == "options" and table.is_open else []
    elif page.kind == "details":
        blocks = _details(table, words)
        if seat is None and table.is_open:
            blocks.append(row(button(words("next-game"), control_id("next", table.id))))
    elif page.kind == "made":
        blocks = [text(*story_lines(table, RenderContext.of(table, words), 1, page.turn))]
    elif seat is not None and table.is_open:
        if page.kind == "hand":
            frame = hand_frame(table, seat, words, with_card_in_play=True)
            steps = move_steps(table, seat, words, "")
            blocks = (
                [text(*frame.prompt, *map(small, frame.board)), *steps]
                if steps
                else hand_blocks(table, frame)
            )
        elif page.kind == "move" and page.turn == table.turn:
            blocks = move_steps(table, seat, words, page.step)
        elif page.kind == "end":
            blocks = _ways_to_end(table, user_id, words)
    return Message(blocks) if blocks else None


def move_steps(table: Table, seat: Seat, words: Translator, step: str) -> list[Block]:
    if table.match is None or seat != table.to_move or table.person_to_move is None:
        return []
    return GAME_UIS[table.game_name].panel(RenderContext.of(table, words), table.match.view(seat), step)


def _details(table: Table, words: Translator) -> list[Block]:
    assert table.match is not None
    ctx = RenderContext.of(table, words)
    frame = GAME_UIS[table.game_name].frame(ctx, table.match.view(None), recent_events(table.match))
    title = " · ".join(filter(None, [words(f"game-{table.game_name}"), terms_line(table, words)]))
    head = [small(title), *([*frame.prompt, frame.advice] if table.is_open else []), *frame.board]
    head += recap_lines(table, ctx) if table.status == "over" else []
    head += (
        [small(words("fingerprint-note", fingerprint=fingerprint(table.luck_key)))] if table.luck_key else []
    )
    heading = f"**{words('story-so-far')}**"
    story = fitting([small(line) for line in story_lines(table, ctx)][-25:], [*head, heading])
    return [text(*head), *([text(heading, *story)] if story else [])]


def _ways_to_end(table: Table, user_id: int, words: Translator) -> list[Block]:
    ways = []
    if ending.may_concede(table, user_id):
        ways.append(
            button(words("end-as-my-loss"), control_id("end", table.id, "concede"), ButtonStyle.danger)
        )
    if ending.may_ask(table, user_id):
        ways.append(button(words("ask-the-others"), control_id("end", table.id, "ask"), ButtonStyle.primary))
    keep = button(words("keep-playing"), control_id("end", table.id, "cancel"))
    why_not = "" if ending.may_ask(table, user_id) else small(words("remover-cannot-ask"))
    return [text(words("end-question"), why_not), row(*ways, keep)]
