"""The top of the table: the penalty pile, and the challenge as a comic strip read left to right."""

from bot.games.roach.pictures.pieces import (
    BACK,
    BUBBLE_WIDTH,
    CARD_WIDTH,
    bubble,
    card,
    card_height,
    count_badge,
    empty_hand,
    fan,
    taker_mark,
)
from bot.games.roach.pictures.scenes import RoachTable
from bot.pictures.canvas import MARGIN, WIDTH, Canvas
from bot.pictures.colours import FELT_SHADE, GOLD, MAT_PRINT, RED, VIOLET
from bot.pictures.lettering import numeral
from bot.pictures.sprites import art, box, mark
from engine.roach.cards import CREATURE_OF, CREATURES, Card, count_of, is_true
from engine.roach.state import Link

STAGE_HEIGHT = 206
_LEFT = 136  # of the challenge; the penalty pile lies before it
_ROOM = WIDTH - MARGIN - _LEFT
_CENTRE = _LEFT + _ROOM // 2
_MIDDLE = 103
_MARK_Y = 140
_NAME_Y = 181
_SHOWN_WIDTH = 120
_EARLIER_WIDTH = 62
_WIDEST_SPEAKER = 190


def draw_stage(canvas: Canvas, scene: RoachTable) -> None:
    view = scene.view
    drawn = [event.card for event in scene.landed if event.source == "penalty"]
    if drawn:
        draw_penalty_pile(canvas, view.penalty_top, view.penalty_size, 68, 56, 68)
        step = min(54, 60 // max(1, len(drawn) - 1))
        canvas.put(box(62 + step * (len(drawn) - 1), 79, 10, VIOLET), 68, 160)
        canvas.row([card(kind, 52) for kind in drawn], 68, 160, step - 52)
    else:
        draw_penalty_pile(canvas, view.penalty_top, view.penalty_size, 68, _MIDDLE - 4)
    canvas.panel(_LEFT, MARGIN, _ROOM, STAGE_HEIGHT - 2 * MARGIN, FELT_SHADE)
    if called := scene.reveal:
        answer = "believe" if called.believe else "doubt"
        _draw_challenge(canvas, scene, called.chain, answer, called.card)
    elif view.winners:
        _draw_result(canvas, scene)
    elif view.phase in ("answer", "pass"):
        _draw_challenge(canvas, scene, view.chain, "?" if view.phase == "answer" else "peek", scene.open_card)
    elif view.to_move is not None:
        _draw_choice(canvas, scene, view.to_move)


def draw_penalty_pile(
    canvas: Canvas, top: Card | None, size: int, x: int, y: int, width: int = CARD_WIDTH
) -> None:
    if top is None:
        canvas.put(box(width, card_height(width), 12, "none", MAT_PRINT, 4), x, y)
    else:
        for depth in range(min(size, 3) - 1, 0, -1):
            canvas.put(card(BACK, width), x - 7 + 7 * depth, y - 4 + 4 * depth)
        canvas.put(card(top, width), x - 7, y - 4)
    foot = y + width * 4 // 5 - 14
    canvas.put(art("penalty", 42), x - 40, foot)
    canvas.put(count_badge(size), x + 40, foot)


def _draw_speaker(canvas: Canvas, scene: RoachTable, seat: int, says: str, x: int, room: int) -> None:
    takes = scene.reveal is not None and scene.reveal.taker == seat
    canvas.put(bubble(says, BUBBLE_WIDTH), x, 66)
    canvas.put(taker_mark(seat) if takes else mark(seat, 44), x, _MARK_Y - 2 * takes)
    canvas.name(scene.names[seat], x, _NAME_Y, room - 4, centred=True)


def _draw_challenge(
    canvas: Canvas, scene: RoachTable, chain: tuple[Link, ...], answer: str, shown: Card | None
) -> None:
    *earlier, last = chain
    card_width = _SHOWN_WIDTH if len(earlier) < 4 else CARD_WIDTH
    taken = len(earlier) * _EARLIER_WIDTH + card_width + 16
    room = min(_WIDEST_SPEAKER, (_ROOM - taken) // 2)
    left = _CENTRE - (taken + 2 * room) // 2 + 8

    def judge(link: Link, size: int, x: int, y: int) -> None:
        if shown:
            canvas.put(art("true" if is_true(shown, link.claim) else "lie", size), x, y)

    for link in earlier:
        x = left + _EARLIER_WIDTH // 2
        canvas.put(bubble(link.claim, 58), x, 86)
        canvas.put(mark(link.seat, 34), x, _MARK_Y)
        canvas.put(art("arrow", 22), x + _EARLIER_WIDTH // 2, _MARK_Y)
        judge(link, 32, x, 41)
        left += _EARLIER_WIDTH
    sender, middle, receiver = (
        left + room // 2,
        left + room + card_width // 2,
        left + card_width + room * 3 // 2,
    )
    _draw_speaker(canvas, scene, last.seat, last.claim, sender, room)
    _draw_speaker(canvas, scene, last.to, answer, receiver, room)
    canvas.put(card(shown or BACK, card_width), middle, _MIDDLE - 4)
    for side in (-1, 1):
        canvas.put(
            art("arrow", 32, GOLD), middle + side * (card_width // 2 + min(28, room // 2 - 42)), _MARK_Y
        )
    judge(last, 42, sender + 42, 34)


def _draw_choice(canvas: Canvas, scene: RoachTable, seat: int) -> None:
    """A player picks a card: to lead, or to pay a forfeit."""
    view = scene.view
    if view.phase == "forfeit":
        _draw_speaker(canvas, scene, seat, "thinking", _LEFT + 100, _WIDEST_SPEAKER)
        canvas.put(art("arrow", 44, RED), _LEFT + 196, _MIDDLE)
        canvas.put(card(view.chain[-1].claim, CARD_WIDTH), _LEFT + 280, _MIDDLE)
        canvas.put(numeral("/", 80), _LEFT + 362, _MIDDLE)
        canvas.put(fan((BACK, BACK), CARD_WIDTH, 14), _LEFT + 472, _MIDDLE)
    else:
        _draw_speaker(canvas, scene, seat, "thinking", _CENTRE - 140, 260)
        canvas.put(fan((BACK,) * max(1, min(view.hand_sizes[seat], 4)), CARD_WIDTH), _CENTRE + 120, _MIDDLE)


def _draw_result(canvas: Canvas, scene: RoachTable) -> None:
    view = scene.view
    loser = next(seat for seat in range(len(scene.names)) if seat not in view.winners)
    _draw_speaker(canvas, scene, loser, "skull", _LEFT + 86, 160)
    cards, x = view.face_up[loser], _LEFT + 280
    worst = max(CREATURES, key=lambda creature: count_of(creature, cards))
    if count_of(worst, cards) >= view.options.losing_count:
        fatal = tuple(sorted((kind for kind in cards if CREATURE_OF[kind] == worst), key=len))
        canvas.put(fan(fatal, CARD_WIDTH, 36 // len(fatal)), x, _MIDDLE)
        canvas.put(count_badge(len(fatal), 0), x, 168)
    elif held := view.hand_sizes[loser]:
        # Too few cards to pay a forfeit.
        canvas.put(fan((BACK,) * held, CARD_WIDTH), x, _MIDDLE)
        canvas.put(art("lie", 42), x, 168)
    else:
        canvas.put(empty_hand(), x, _MIDDLE)
    x = _LEFT + 486
    canvas.put(art("trophy", 100), x, 64)
    marks = [mark(seat, 44 if len(view.winners) < 4 else 34) for seat in view.winners]
    canvas.row(marks, x, _MARK_Y, -2)
    if len(view.winners) == 1:
        canvas.name(scene.names[view.winners[0]], x, _NAME_Y, 160, centred=True)
