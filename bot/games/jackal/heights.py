"""How a phone's screen is shared between the news and the buttons, in pixels."""

from functools import lru_cache

from bot.games.jackal.pictures.layout import LAYOUTS
from bot.pictures.canvas import WIDTH
from bot.pictures.legibility import PHONE_WIDTH
from bot.ui.blocks import small, text
from bot.ui.context import RenderContext
from bot.ui.names import ems
from bot.ui.phone import SCREEN_HEIGHT, phone_height
from engine.jackal.cards import DICE_EACH
from engine.jackal.view import View

BUTTONS = 39  # one row
_SMALL_LINE, _LINE, _GAP = 20, 23, 6
_LEAST_FOR_A_TURN = 4 * BUTTONS + _SMALL_LINE + _GAP  # three placements, the way to more, and advice
LAST_MOVE = 2 * _LINE
_BESIDE_A_TURN = LAST_MOVE + 2 * _SMALL_LINE  # with two lines to spare, for a lesson or the fingerprint
_MOST_FOR_A_ROUND = 7 * _LINE


@lru_cache(maxsize=4096)
def of_text(*lines: str) -> float:
    return phone_height([text(*lines)]) - phone_height([])


def of_warning(line: str) -> float:
    """With the gap around a line that stands between buttons."""
    return of_text(small(line)) + _GAP if line else 0


def fits_a_button(label: str) -> bool:
    return 14 * ems(label) + 26 <= PHONE_WIDTH


def _shared(ctx: RenderContext) -> float:
    """What is left by the heading, the clock, the picture, the table's own buttons and any free seat's."""
    picture = LAYOUTS[len(ctx.who)].height * PHONE_WIDTH / WIDTH
    roll = ctx.words.all_of((8,) * DICE_EACH)
    heading = of_text(ctx.words("prompt-roll", who=max(ctx.who, key=ems), dice=roll))
    rest = phone_height([]) + heading + _SMALL_LINE + picture + BUTTONS * (1 + bool(ctx.stand_ins))
    return SCREEN_HEIGHT - rest


def for_last_round(ctx: RenderContext) -> float:
    return min(_shared(ctx) - _LEAST_FOR_A_TURN, _MOST_FOR_A_ROUND)


def for_controls(ctx: RenderContext, view: View, advice: str) -> float:
    """A seat with all its dice is on its first turn of the round, when the last round is still told."""
    is_first_turn = len(view.roll) == DICE_EACH and view.round > 1
    return _shared(ctx) - of_text(advice) - (for_last_round(ctx) if is_first_turn else _BESIDE_A_TURN)
