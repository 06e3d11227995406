"""The coach's words: moves, reasons, and the lessons of a first game."""

from collections.abc import Set

from bot.games.jackal.controls import action_for
from bot.games.jackal.news import upshot
from bot.games.jackal.placements import put_on, the_pile
from bot.ui.coach_ui import CoachUi, Due
from bot.ui.context import RenderContext
from engine.coach import Judged
from engine.jackal.cards import LUCKY8
from engine.jackal.coach.reasons import piles_to_hit
from engine.jackal.moves import GoToValley, Move, Place, Reroll
from engine.jackal.view import View, legal_moves


def _move(ctx: RenderContext, view: View, move: Move) -> str:
    if not isinstance(move, Place):
        return ctx.words("do-reroll" if isinstance(move, Reroll) else "do-valley", count=view.rerolls_left)
    return put_on(ctx, view, move.dice)


def _situation(ctx: RenderContext, view: View) -> str:
    return ctx.words("situation-jackal", dice=ctx.words.all_of(view.roll))


def _fact(ctx: RenderContext, view: View, name: str, fact: str | int) -> str | int:
    return the_pile(ctx, view, int(fact)) if name == "pile" else fact


def _lessons(view: View, taught: Set[str]) -> dict[str, Due]:
    """Any move can be the seat's last of the round, so scoring can cost before the next choice."""
    hits = [view.display[index].card for index in piles_to_hit(view)]
    return {
        "goal": Due.NOW,
        "turn": Due.NOW,
        "valley": Due.NOW,
        "roll-off": Due.of(now=bool(hits)),
        "lucky8": Due.of(now=LUCKY8 in hits, soon=any(pile.card == LUCKY8 for pile in view.display)),
        "last-die": Due.of(now=view.rerolls_left > 0),
        "stranded": Due.of(now=any(isinstance(move, GoToValley) for move in legal_moves(view))),
        "valley-many": Due.of(now=view.round > 1, soon=True),
        "valley-alone": Due.of(now=view.valley is None, soon=True),
        "limit": Due.SOON,
        "take2": Due.of(soon=any(pile.take2 for pile in view.display)),
        "refill": Due.of(soon=view.round > 1),
        "stack": Due.of(soon=view.seat is not None and len(view.stacks[view.seat]) > 1),
        "end": Due.of(now=len(view.unseen) <= 2 * len(view.display), soon=view.round > 2),
    }


def _tip(judged: Judged) -> str:
    made, best = ({one.code for one in reasons} for reasons in (judged.move_reasons, judged.reasons))
    if isinstance(judged.best, Reroll):
        return "reroll"
    made |= {"hit"} if "lucky8" in made else set()
    tips = {"lucky8": "lucky8", "hit": "hit", "no-valley": "valley", "keep": "patience"}
    return next((tip for code, tip in tips.items() if code in best - made), "weigh")


COACH_UI = CoachUi(
    "jackal",
    move=_move,
    situation=_situation,
    upshot=upshot,
    action=action_for,
    fact=_fact,
    tip_for=_tip,
    rules=_lessons,
    terms=lambda view: {"count": view.last_die_rolls - 1},
)
