"""The table's buttons: a few placements in words, and the way to every other."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.games.jackal import heights
from bot.games.jackal.board import advice
from bot.games.jackal.placements import Wording, effects_of, is_last_miss, wordings, written
from bot.games.jackal.shortlist import best_first
from bot.games.jackal.typed import read_placement
from bot.model.errors import Refusal
from bot.ui.blocks import Block, Icon, button, row, small, text
from bot.ui.context import RenderContext
from bot.ui.game_ui import OpenStep
from engine.jackal.coach.reasons import piles_to_hit
from engine.jackal.moves import GoToValley, Move, Place, Placement, Reroll
from engine.jackal.view import View

QUICK_CHOICES = 4  # fewer where a phone has no room for them
_LEAST_CHOICES, _CANDIDATES = 3, 12
_KEEP = "keep"  # in the die-by-die form that version 1 opened


def controls(ctx: RenderContext, view: View) -> list[Block]:
    words, ways = ctx.words, best_first(view._replace(seat=None))
    others, can_hit = [], bool(piles_to_hit(view))
    if view.rerolls_left:
        label = words("button-reroll", count=view.rerolls_left)
        style = ButtonStyle.secondary if can_hit else ButtonStyle.primary
        others.append(button(label, ctx.move_id("reroll"), style))
    if not ways:
        icon = Icon("🦅", "jackal-valley")
        return [row(*others, button(words("button-valley"), ctx.move_id("valley"), ButtonStyle.danger, icon))]
    offered = _offer(ctx, view, _with_a_hit(view, ways) if can_hit else ways)
    if len(offered) < len(ways):
        others.append(button(words("button-more"), ctx.move_id("form")))
    blocks: list[Block] = []
    for way in offered if ctx.aids else sorted(offered, key=_neutral_order):
        label, warning = offered[way]
        blocks.append(row(button(label, ctx.move_id("place", written(view, way)))))
        blocks += [text(small(warning))] if warning else []
    return [*blocks, row(*others)] if others else blocks


def _with_a_hit(view: View, ways: Sequence[Placement]) -> list[Placement]:
    """A player looks for the hit first, so the best one is always among those offered."""
    hit = next(way for way in ways if any(not effect.room for effect in effects_of(view, way)))
    return list(dict.fromkeys([*ways[: _LEAST_CHOICES - 1], hit, *ways]))


def _offer(ctx: RenderContext, view: View, ways: Sequence[Placement]) -> dict[Placement, Wording]:
    """The best placements that a phone has room for, in the fullest words that leave room for three."""
    room = heights.for_controls(ctx, view, small(advice(ctx, view)))
    offered: dict[Placement, Wording] = {}
    # A last die's misses all lead to the valley alike, so one is offered only if it is the best move.
    unlike = [ways[0], *[way for way in ways[1:_CANDIDATES] if not is_last_miss(view, way)]]
    for way in unlike:
        count = len(offered) + 1
        has_last_row = view.rerolls_left > 0 or count < len(ways)
        rows = max(min(_LEAST_CHOICES, len(unlike)) - count, 0) + 1 + has_last_row
        spare = room - rows * heights.BUTTONS  # for a warning
        if count > QUICK_CHOICES or (count > _LEAST_CHOICES and spare < 0):
            break
        for wording in wordings(ctx, view, way):
            warning = heights.of_warning(wording.warning)
            if warning <= max(spare, 0) and heights.fits_a_button(wording.label):
                offered[way], room = wording, room - warning - heights.BUTTONS
                break
    return offered


def _neutral_order(way: Placement) -> tuple[int, list[int], Placement]:
    return len(way), [at for _, at in way], way


def decide(
    ctx: RenderContext, view: View, action: Sequence[str], values: Mapping[str, Sequence[str]]
) -> Move | OpenStep:
    assert view.seat is not None
    match action:
        case ["reroll"]:
            return Reroll(view.seat)
        case ["valley"]:
            return GoToValley(view.seat)
        case ["form"]:
            return OpenStep()
        case ["place", dice]:
            return read_placement(view, dice)
        case ["pick" | "split"]:
            return read_placement(
                view, " ".join(value for picked in values.values() for value in picked if value != _KEEP)
            )
    raise Refusal("stale")


def action_for(view: View, move: Move) -> list[object]:
    """What `decide` reads as this move."""
    if isinstance(move, Place):
        return ["place", written(view, move.dice)]
    return ["reroll" if isinstance(move, Reroll) else "valley"]
