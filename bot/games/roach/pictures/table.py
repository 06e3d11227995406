"""The public table: the challenge, a legend, then a mat for each player with the cards they took."""

from typing import Literal, NamedTuple

from PIL.Image import Image

from bot.games.roach.pictures.art import PALETTE, art
from bot.games.roach.pictures.art.colours import FELT, LOSER_MAT, MAT
from bot.games.roach.pictures.challenge import CHALLENGE_HEIGHT, draw_challenge
from bot.games.roach.pictures.pieces import card, count_badge
from bot.games.roach.pictures.scenes import Legend, RoachTable
from bot.pictures.cache import art_cache, sprite_cache
from bot.pictures.canvas import INNER, MARGIN, WIDTH, Canvas
from bot.pictures.colours import CREAM, GOLD, RED
from bot.pictures.lettering import name_mask
from bot.pictures.png import Band
from bot.pictures.sprites import icon, seat_sign
from engine.roach.cards import CREATURE_OF, CREATURES, ROYALS, Card

LIMIT_ROOM, PENALTY_ROOM, STATUS_ROOM = 284, 356, 166  # for the legend's two columns, and under a name
_LEGEND_HEIGHT, _GAP = 72, 4
_SETS_LEFT, _SETS_ROOM, _SET_GAP, _WIDEST_STEP = 216, 498, 8, 48  # of the fans across a mat
_CARD_WIDTHS, _NAME_ROOM = (58, 50, 44, 38), 198

Standing = Literal["to-move", "won", "lost"] | None
_EDGES: dict[Standing, str] = {"to-move": GOLD, "lost": RED}


class Layout(NamedTuple):
    """The heights of a player's mat, and of a card on it."""

    mat: int
    card: int


def _layout(players: int) -> Layout:
    return Layout(84, 74) if players < 4 else Layout(64, 56)


def table_height(players: int, with_challenge: bool = True) -> int:
    mats = players * (_layout(players).mat + _GAP)
    return CHALLENGE_HEIGHT * with_challenge + _LEGEND_HEIGHT + mats


def draw_table(scene: RoachTable) -> list[Band]:
    """Most bands are as they were a move ago, so each is cached in its final colours."""
    bands = [draw_challenge(scene.challenge, scene.names, scene.critters)] if scene.challenge else []
    bands.append(_legend(scene.legend, scene.view.penalty_top))
    return bands + [_seat_band(scene, seat) for seat in range(len(scene.names))]


@sprite_cache
def _legend(legend: Legend, penalty_top: Card | None) -> Band:
    strip, right = Canvas(WIDTH, _LEGEND_HEIGHT, FELT), WIDTH - MARGIN - 54
    for line, y, colour in ((legend.limit, 20, GOLD), (legend.taken, 51, CREAM)):
        strip.name(line, MARGIN + 4, y, LIMIT_ROOM, colour=colour)
    if penalty_top:
        for line, y in ((legend.penalty, 20), (legend.penalty_card, 51)):
            strip.name(line, right - name_mask(line, PENALTY_ROOM).width, y, PENALTY_ROOM)
        strip.put(card(penalty_top, 48), right + 30, _LEGEND_HEIGHT / 2)
    return PALETTE.band(strip.image)


@art_cache
def _mat(height: int, lost: bool, edge: str | None) -> Image:
    mat = Canvas(INNER, height, FELT)
    mat.panel(0, 0, INNER, height, LOSER_MAT if lost else MAT, edge)
    return mat.image


def _seat_band(scene: RoachTable, seat: int) -> Band:
    view = scene.view
    standing: Standing = "to-move" if seat == view.to_move else None
    if view.winners:
        standing = "lost" if seat not in view.winners else None if seat in scene.forfeited else "won"
    return _seat(
        _layout(len(scene.names)),
        seat,
        scene.names[seat],
        scene.statuses[seat],
        view.face_up[seat],
        standing,
        red_from=view.options.losing_count - (not view.winners),
        is_stood_in=seat in scene.stand_ins,
        has_left=seat in scene.forfeited,
        critter=scene.critters[seat],
    )


@sprite_cache
def _seat(
    layout: Layout,
    seat: int,
    name: str,
    status: str,
    face_up: tuple[Card, ...],
    standing: Standing,
    *,
    red_from: int,
    is_stood_in: bool,
    has_left: bool,
    critter: str | None,
) -> Band:
    canvas, y = Canvas(WIDTH, layout.mat + _GAP, FELT), layout.mat // 2
    canvas.place(_mat(layout.mat, standing == "lost", _EDGES.get(standing)), MARGIN, 0)
    sign = seat_sign(seat, [seat] * is_stood_in, [seat] * has_left)
    canvas.player(seat, name, MARGIN + 8, y - 14, _NAME_ROOM, sign, critter)
    canvas.name(status, MARGIN + 39, y + 13, STATUS_ROOM)
    if standing:
        marker = (
            icon("trophy", 26) if standing == "won" else art("skull" if standing == "lost" else "turn", 26)
        )
        canvas.put(marker, MARGIN + 23, y + 15)
    _draw_sets(canvas, layout, face_up, red_from)
    return PALETTE.band(canvas.image)


def _draw_sets(canvas: Canvas, layout: Layout, face_up: tuple[Card, ...], red_from: int) -> None:
    """A fan for each creature, the largest first. Every card shows, so a crown is seen to be on only one."""
    sets = [[one for one in face_up if CREATURE_OF[one] == creature] for creature in CREATURES]
    sets = sorted(filter(None, sets), key=len, reverse=True)
    # The widest cards at which half of each still shows.
    widest = (_SETS_ROOM - len(sets) * _SET_GAP) * 2 / max(len(sets) + len(face_up), 1)
    width = next((width for width in _CARD_WIDTHS if width <= widest), _CARD_WIDTHS[-1])
    spare = _SETS_ROOM - len(sets) * (width + _SET_GAP)
    step, left = min(_WIDEST_STEP, spare // max(len(face_up) - len(sets), 1)), _SETS_LEFT
    for cards in sets:
        for at, one in enumerate(sorted(cards, key=ROYALS.__contains__)):
            canvas.place(card(one, width, layout.card), left + at * step, (layout.mat - layout.card) // 2)
        if len(cards) > 2:
            canvas.put(count_badge(len(cards), len(cards) >= red_from), left + 23, layout.mat - 15)
        left += width + step * (len(cards) - 1) + _SET_GAP
