"""The top of the table: the penalty pile, and the challenge as a comic strip read left to right."""

from bot.pictures.canvas import MARGIN, WIDTH, Canvas
from bot.pictures.colours import CREAM, GOLD, RED, VIOLET
from bot.pictures.lettering import numeral
from bot.pictures.roach.pieces import BACK, MAT_PRINT, SHADE, bubble, card, count_badge, fan
from bot.pictures.scenes import RoachTable
from bot.pictures.sprites import art, box, mark
from engine.roach.cards import CREATURE_OF, CREATURES, Card, count_of, is_true
from engine.roach.state import Link

STAGE_HEIGHT = 206
_LEFT = 136  # of the challenge; the penalty pile lies before it
_ROOM = WIDTH - MARGIN - _LEFT
_CENTRE = _LEFT + _ROOM // 2
_MIDDLE = 103
_MARK_Y = 142
_NAME_Y = 179
_CARD_WIDTH = 120
_EARLIER_WIDTH = 62
_WIDEST_SPEAKER = 190


def draw_stage(canvas: Canvas, scene: RoachTable) -> None:
    view = scene.view
    drawn = [event.card for event in scene.landed if event.source == "penalty"]
    draw_penalty_pile(canvas, view.penalty_top, view.penalty_size, 68, _MIDDLE, lit=bool(drawn))
    canvas.panel(_LEFT, MARGIN, _ROOM, STAGE_HEIGHT - 2 * MARGIN, SHADE)
    if called := scene.reveal:
        answer = "believe" if called.believe else "doubt"
        _draw_challenge(canvas, scene, called.chain, answer, called.card)
    elif view.winners:
        _draw_result(canvas, scene)
    elif view.phase in ("answer", "pass"):
        _draw_challenge(canvas, scene, view.chain, "?" if view.phase == "answer" else "peek", None)
    elif view.to_move is not None:
        _draw_choice(canvas, scene, view.to_move)


def draw_penalty_pile(canvas: Canvas, top: Card | None, size: int, x: int, y: int, *, lit: bool = False) -> None:
    if lit:
        canvas.put(box(116, 150, 16, VIOLET), x, y)
    if top is None:
        canvas.put(box(92, 122, 12, "none", MAT_PRINT, 4), x, y)
    else:
        for depth in range(min(size, 3) - 1, 0, -1):
            canvas.put(card(BACK, 92), x - 4 + 4 * depth, y - 5 + 5 * depth)
        canvas.put(card(top, 92), x - 4, y - 5)
    canvas.put(art("penalty", 44), x - 36, y + 64)
    canvas.put(count_badge(size), x + 38, y + 64)


def _draw_speaker(canvas: Canvas, scene: RoachTable, seat: int, says: str, x: int, room: int) -> None:
    if scene.reveal and scene.reveal.taker == seat:
        canvas.put(art("burst", 76, RED), x, _MARK_Y - 2)
        canvas.put(art("burst", 64, CREAM), x, _MARK_Y - 2)
    canvas.put(bubble(says, 88), x, 68)
    canvas.put(mark(seat, 44), x, _MARK_Y)
    canvas.name(scene.names[seat], x, _NAME_Y, room - 4, centred=True)


def _draw_challenge(
    canvas: Canvas, scene: RoachTable, chain: tuple[Link, ...], answer: str, shown: Card | None
) -> None:
    *earlier, last = chain
    card_width = _CARD_WIDTH if len(earlier) < 4 else 92
    taken = len(earlier) * _EARLIER_WIDTH + card_width + 16
    room = min(_WIDEST_SPEAKER, (_ROOM - taken) // 2)
    left = _CENTRE - (taken + 2 * room) // 2 + 8

    def judge(link: Link, size: int, x: int, y: int) -> None:
        if shown:
            canvas.put(art("true" if is_true(shown, link.claim) else "lie", size), x, y)

    for link in earlier:
        x = left + _EARLIER_WIDTH // 2
        canvas.put(bubble(link.claim, 58), x, 88)
        canvas.put(mark(link.seat, 34), x, _MARK_Y)
        canvas.put(art("arrow", 22), x + _EARLIER_WIDTH // 2, _MARK_Y)
        judge(link, 32, x, 43)
        left += _EARLIER_WIDTH
    sender, middle, receiver = left + room // 2, left + room + card_width // 2, left + card_width + room * 3 // 2
    _draw_speaker(canvas, scene, last.seat, last.claim, sender, room)
    _draw_speaker(canvas, scene, last.to, answer, receiver, room)
    canvas.put(card(shown or BACK, card_width), middle, _MIDDLE - 4)
    for side in (-1, 1):
        canvas.put(art("arrow", 32, GOLD), middle + side * (card_width // 2 + min(28, room // 2 - 42)), _MARK_Y)
    judge(last, 42, sender + 42, 34)
    if drawn := [card(event.card, 52) for event in scene.landed if event.source == "penalty"]:
        step = min(40, 76 // len(drawn))
        span = 52 + step * (len(drawn) - 1)
        canvas.put(box(span + 8, 77, 10, VIOLET), middle + 14, 156)
        canvas.row(drawn, middle + 14, 156, step - 52)
        canvas.put(art("penalty", 34), middle + 4 - span // 2, 176)


def _draw_choice(canvas: Canvas, scene: RoachTable, seat: int) -> None:
    """A player picks a card: to lead, or to pay a forfeit."""
    view = scene.view
    if view.phase == "forfeit":
        _draw_speaker(canvas, scene, seat, "...", _LEFT + 100, _WIDEST_SPEAKER)
        canvas.put(art("arrow", 44, RED), _LEFT + 196, _MIDDLE)
        canvas.put(card(view.chain[-1].claim, 92), _LEFT + 280, _MIDDLE)
        canvas.put(numeral("/", 80), _LEFT + 362, _MIDDLE)
        canvas.put(fan((BACK, BACK), 92, 14), _LEFT + 472, _MIDDLE)
    else:
        _draw_speaker(canvas, scene, seat, "...", _CENTRE - 140, 260)
        canvas.put(fan((BACK,) * max(1, min(view.hand_sizes[seat], 4)), 92), _CENTRE + 120, _MIDDLE)


def _draw_result(canvas: Canvas, scene: RoachTable) -> None:
    view = scene.view
    loser = next(seat for seat in range(len(scene.names)) if seat not in view.winners)
    _draw_speaker(canvas, scene, loser, "skull", _LEFT + 86, 160)
    cards, x = view.face_up[loser], _LEFT + 280
    worst = max(CREATURES, key=lambda creature: count_of(creature, cards))
    if count_of(worst, cards) >= view.options.losing_count:
        fatal = tuple(sorted((kind for kind in cards if CREATURE_OF[kind] == worst), key=len))
        canvas.put(fan(fatal, 92, 36 // len(fatal)), x, _MIDDLE)
        canvas.put(count_badge(len(fatal), 0), x, 168)
    else:
        # Out of cards, or of cards that can pay a forfeit.
        canvas.put(box(92, 122, 12, "none", RED, 4), x, _MIDDLE)
        canvas.put(art("lie", 42), x, _MIDDLE)
    canvas.put(art("trophy", 100), _LEFT + 486, 72)
    marks = [mark(seat, 44 if len(view.winners) < 4 else 34) for seat in view.winners]
    canvas.row(marks, _LEFT + 486, 152, -2)
