"""The top of the table: the penalty pile, and the challenge as a comic strip read left to right."""

from bot.games.roach.pictures.art import art
from bot.games.roach.pictures.art.colours import FELT_SHADE, MAT_PRINT, VIOLET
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
from bot.pictures.colours import GOLD, RED
from bot.pictures.lettering import numeral
from bot.pictures.sprites import box, icon, mark
from engine.roach.cards import CREATURE_OF, CREATURES, Card, count_of, is_true
from engine.roach.state import Link

CHALLENGE_HEIGHT = 200
_LEFT = 136  # of the challenge; the penalty pile lies before it
_ROOM = WIDTH - MARGIN - _LEFT
_CENTRE = _LEFT + _ROOM // 2
_RIGHT = WIDTH - MARGIN - 8
_MIDDLE = 101
_MARK_Y = 136
_NAME_Y = 173
_SHOWN_WIDTH = 106
_EARLIER_WIDTH = 66
_WIDEST_SPEAKER = 190


def draw_challenge(canvas: Canvas, scene: RoachTable) -> None:
    view = scene.view
    drawn = [event.card for event in scene.landed if event.source == "penalty"]
    if drawn:
        draw_penalty_pile(canvas, view.penalty_top, view.penalty_size, 68, 54, 68)
        step = min(54, 60 // max(1, len(drawn) - 1))
        canvas.put(box(62 + step * (len(drawn) - 1), 79, 10, VIOLET), 68, 158)
        canvas.row([card(kind, 52) for kind in drawn], 68, 158, step - 52)
    else:
        draw_penalty_pile(canvas, view.penalty_top, view.penalty_size, 68, _MIDDLE - 4)
    canvas.panel(_LEFT, MARGIN, _ROOM, CHALLENGE_HEIGHT - MARGIN - 6, FELT_SHADE)
    if called := scene.reveal:
        answer = "believe" if called.believe else "doubt"
        _draw_chain(canvas, scene, called.chain, answer, called.card)
    elif view.winners:
        _draw_result(canvas, scene)
    elif view.phase in ("answer", "pass"):
        _draw_chain(canvas, scene, view.chain, "?" if view.phase == "answer" else "peek", scene.open_card)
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
    canvas.put(art("penalty", 42), x - 38, foot)
    canvas.put(count_badge(size), x + 38, foot)


def _draw_speaker(
    canvas: Canvas, scene: RoachTable, seat: int, says: str, x: int, left: int, right: int
) -> None:
    takes = scene.reveal is not None and scene.reveal.taker == seat
    canvas.put(bubble(says, BUBBLE_WIDTH), x, 65)
    canvas.put(taker_mark(seat) if takes else mark(seat, 42), x, _MARK_Y - 8 * takes)
    canvas.name_near(scene.names[seat], x, _NAME_Y, left, right)


def _draw_chain(
    canvas: Canvas, scene: RoachTable, chain: tuple[Link, ...], answer: str, shown: Card | None
) -> None:
    *earlier, last = chain
    card_width = _SHOWN_WIDTH if len(earlier) < 4 else CARD_WIDTH
    taken = len(earlier) * _EARLIER_WIDTH + card_width + 16
    room = min(_WIDEST_SPEAKER, (_ROOM - taken) // 2)
    left = _CENTRE - (taken + 2 * room) // 2 + 8

    def judge(link: Link, size: int, x: int, y: int) -> None:
        if shown:
            canvas.put(icon("true" if is_true(shown, link.claim) else "lie", size), x, y)

    for link in earlier:
        x = left + _EARLIER_WIDTH // 2
        canvas.put(bubble(link.claim, 62), x, 82)
        canvas.put(mark(link.seat, 34), x, _MARK_Y)
        canvas.put(icon("arrow", 22), x + _EARLIER_WIDTH // 2, _MARK_Y)
        judge(link, 36, x, 33)
        left += _EARLIER_WIDTH
    sender, middle, receiver = (
        left + room // 2,
        left + room + card_width // 2,
        left + card_width + room * 3 // 2,
    )
    _draw_speaker(canvas, scene, last.seat, last.claim, sender, max(_LEFT + 8, middle - 280), middle - 10)
    _draw_speaker(canvas, scene, last.to, answer, receiver, middle + 10, _RIGHT)
    canvas.put(card(shown or BACK, card_width), middle, 85)
    if room >= 130:
        for side in (-1, 1):
            canvas.put(icon("arrow", 32, GOLD), middle + side * (card_width // 2 + 20), _MARK_Y)
    judge(last, 48, sender + 42, 36)


def _draw_choice(canvas: Canvas, scene: RoachTable, seat: int) -> None:
    """A player picks a card: to lead, or to pay a forfeit."""
    view = scene.view
    if view.phase == "forfeit":
        _draw_speaker(canvas, scene, seat, "thinking", _LEFT + 100, _LEFT + 8, _LEFT + 228)
        canvas.put(icon("arrow", 44, RED), _LEFT + 196, _MIDDLE)
        canvas.put(card(view.chain[-1].claim, CARD_WIDTH), _LEFT + 280, _MIDDLE)
        canvas.put(numeral("/", 80), _LEFT + 362, _MIDDLE)
        canvas.put(fan((BACK, BACK), CARD_WIDTH, 14), _LEFT + 472, _MIDDLE)
    else:
        _draw_speaker(canvas, scene, seat, "thinking", _CENTRE - 140, _LEFT + 8, _CENTRE + 10)
        canvas.put(fan((BACK,) * max(1, min(view.hand_sizes[seat], 4)), CARD_WIDTH), _CENTRE + 120, _MIDDLE)


def _draw_result(canvas: Canvas, scene: RoachTable) -> None:
    view = scene.view
    loser = next(seat for seat in range(len(scene.names)) if seat not in view.winners)
    _draw_speaker(canvas, scene, loser, "skull", _LEFT + 86, _LEFT + 8, _LEFT + 196)
    cards, x = view.face_up[loser], _LEFT + 280
    worst = max(CREATURES, key=lambda creature: count_of(creature, cards))
    if count_of(worst, cards) >= view.options.losing_count:
        fatal = tuple(sorted((kind for kind in cards if CREATURE_OF[kind] == worst), key=len))
        canvas.put(fan(fatal, CARD_WIDTH, 36 // len(fatal)), x, _MIDDLE)
        canvas.put(count_badge(len(fatal), 0), x, 164)
    elif held := view.hand_sizes[loser]:
        # Too few cards to pay a forfeit.
        canvas.put(fan((BACK,) * held, CARD_WIDTH), x, _MIDDLE)
        canvas.put(icon("lie", 42), x, 168)
    else:
        canvas.put(empty_hand(), x, _MIDDLE)
    if winners := [seat for seat in view.winners if seat not in scene.forfeited]:
        x = _LEFT + 482
        canvas.put(icon("trophy", 100), x, 64)
        canvas.row([mark(seat, 42 if len(winners) < 4 else 34) for seat in winners], x, _MARK_Y, -2)
        if len(winners) == 1:
            canvas.name_near(scene.names[winners[0]], x, _NAME_Y, _LEFT + 368, _RIGHT)
