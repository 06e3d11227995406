"""Placing dice: the usual choices on the table, and any other in the private panel."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.errors import Refusal
from bot.games.jackal.placements import effects_of, long_label, short_label, ways_to_place, written
from bot.games.jackal.shortlist import best_first
from bot.games.jackal.story import faces
from bot.games.jackal.typed import read_placement
from bot.ui.blocks import Block, Button, Icon, Row, button, row, small, text
from bot.ui.context import RenderContext
from bot.ui.game_ui import OpenStep
from bot.ui.phone import phone_lines
from engine.jackal.moves import GoToValley, Move, Place, Placement, Reroll
from engine.jackal.view import View

QUICK_CHOICES = 7  # beside the way to the rest; fewer where their labels are long
MOST_LINES = 4  # of buttons, on a phone
_KEEP = "keep"  # in the die-by-die form that version 1 opened


def controls(ctx: RenderContext, view: View) -> list[Row]:
    words, ways = ctx.words, best_first(view._replace(seat=None))
    others = []
    if view.rerolls_left:
        label = words("button-reroll", count=view.rerolls_left)
        others.append(button(label, ctx.move_id("reroll"), ButtonStyle.primary, Icon("🎲", "jackal-reroll")))
    if not ways:
        valley = button(
            words("button-valley"), ctx.move_id("valley"), ButtonStyle.danger, Icon("🦅", "jackal-valley")
        )
        return [row(*others, valley)]
    buttons = {
        way: _place_button(ctx, view, way) for way in ways[: QUICK_CHOICES + (len(ways) == QUICK_CHOICES + 1)]
    }
    more = button(words("button-more"), ctx.move_id("form"), ButtonStyle.primary)
    for count in range(len(ways) if len(ways) == len(buttons) else QUICK_CHOICES, 0, -1):
        shown = ways[:count] if ctx.aids else sorted(ways[:count], key=_neutral_order)
        lines = phone_lines([*[buttons[way] for way in shown], *others, *[more] * (count < len(ways))])
        if len(lines) <= MOST_LINES:
            break
    return [row(*line) for line in lines]


def _neutral_order(way: Placement) -> tuple[int, list[int], Placement]:
    return len(way), [at for _, at in way], way


def _place_button(ctx: RenderContext, view: View, way: Placement) -> Button:
    effects = effects_of(view, way)
    hits = all(effect.room == 0 for effect in effects)
    return button(
        short_label(ctx, view, effects),
        ctx.move_id("place", written(view, way)),
        ButtonStyle.success if hits else ButtonStyle.secondary,
    )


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


def panel(ctx: RenderContext, view: View, step: str) -> list[Block]:
    """Die by die. `step` holds the dice chosen so far, and only what still fits is offered."""
    words, ways = ctx.words, set(ways_to_place(view))
    chosen = read_placement(view, step).dice
    if chosen and chosen not in ways:
        raise Refusal("stale")
    blocks: list[Block] = [text(f"**{words('step-dice', dice=faces(view.roll))}**")]
    if chosen:
        label, note = long_label(ctx, view, chosen)
        blocks = [text(f"**{label}**", small(note))]
    for die in dict.fromkeys(view.roll):
        buttons = []
        for index in range(len(view.display)):
            way = tuple(sorted([*chosen, (die, index)]))
            if way in ways:
                label = short_label(ctx, view, effects_of(view, way), only_pile=index)
                is_whole_roll = len(way) == len(view.roll)
                control = (
                    ctx.move_id("place", written(view, way))
                    if is_whole_roll
                    else ctx.step_id(f"{step} {written(view, ((die, index),))}".strip())
                )
                style = ButtonStyle.success if label.endswith("✅") else ButtonStyle.secondary
                buttons.append(button(label, control, style, Icon("🎲", f"jackal-die-{die}")))
        blocks += [row(*line) for line in phone_lines(buttons)]
    if chosen:
        done = button(words("button-done"), ctx.move_id("place", written(view, chosen)), ButtonStyle.primary)
        blocks.append(row(done, button(words("back"), ctx.back_id(step.rpartition(" ")[0]))))
    return blocks if ways else []
