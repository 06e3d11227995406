"""The table."""

from collections.abc import Sequence
from fractions import Fraction

from bot.games.jackal.pictures.layout import LAYOUTS
from bot.games.jackal.pictures.scenes import JackalTable, Moment
from bot.games.jackal.pictures.table import draw_table
from bot.games.jackal.story import added, faces, name_of, paws, percent
from bot.pictures.picture import Picture
from bot.ui.blocks import NO_BREAK, small
from bot.ui.context import RenderContext
from bot.ui.game_ui import Frame
from bot.ui.names import MARKS, shortened
from engine.dice import SIDES
from engine.jackal.cards import LUCKY8, paws_of
from engine.jackal.events import Event
from engine.jackal.state import Pile
from engine.jackal.view import View


def frame(ctx: RenderContext, view: View, recent: Sequence[Event]) -> Frame:
    seat, words = view.to_move, ctx.words
    if seat is None:
        return frame_of(ctx, view, [])
    rooms, is_last = [pile.room(seat) for pile in view.display], len(view.roll) == 1
    heading = words("prompt-last-die" if is_last else "prompt-roll", who=ctx.who[seat], dice=faces(view.roll))
    if view.roll[0] > max(rooms):
        advice = words("advice-nothing-fits-yet" if view.rerolls_left else "advice-nothing-fits")
    else:
        advice = words(
            "advice-place" if not is_last else "advice-last-die" if view.rerolls_left else "advice-last-roll"
        )
    notes = [_last_die_note(ctx, view, rooms) if is_last else "", _short_note(ctx, view)]
    return frame_of(ctx, view, [f"### {heading}", small(" ".join(filter(None, notes)))])._replace(
        advice=advice
    )


def _last_die_note(ctx: RenderContext, view: View, rooms: list[int]) -> str:
    words = ctx.words
    if hits := [
        name_of(pile.card) for pile, room in zip(view.display, rooms, strict=True) if room == view.roll[0]
    ]:
        return words("last-die-hits", cards=words.list(list(dict.fromkeys(hits))))
    wanted = sorted({room for room in rooms if 1 <= room <= SIDES})
    if not (ctx.aids and view.rerolls_left and wanted):
        return ""
    odds = 1 - Fraction(SIDES - len(wanted), SIDES) ** view.rerolls_left
    return words("odds-reroll", dice=words("or-separator").join(map(str, wanted)), percent=percent(odds))


def _falls_short(view: View, pile: Pile, seat: int) -> bool:
    """For certain: even the highest rolls could not make up the difference."""
    return bool(pile.dice[seat]) and pile.room(seat) > SIDES * view.dice_left[seat]


def _short_note(ctx: RenderContext, view: View) -> str:
    seats = [
        seat for seat in range(len(view.paws)) if any(_falls_short(view, pile, seat) for pile in view.display)
    ]
    return ctx.words("fallen-short", who="".join(MARKS[seat] for seat in seats)) if seats else ""


def frame_of(
    ctx: RenderContext,
    view: View,
    prompt: list[str],
    owners: tuple[tuple[int, int], ...] = (),
    moment: Moment | None = None,
) -> Frame:
    words = ctx.words
    winners = ctx.winners if view.winners and ctx.winners is not None else view.winners
    prize = (
        words("valley-empty")
        if view.valley is None
        else f"{view.valley} ({paws(words, paws_of(view.valley))})"
    )
    visitors = [f"{MARKS[seat]} {'🎲' * count}" for seat, count in enumerate(view.valley_dice) if count]
    cards = [] if view.winners else [_pile_line(ctx, view, pile) for pile in view.display]
    cards.append(" · ".join([words("valley", card=prize), *visitors]))
    seats, spoken = [], []
    for seat, stack in enumerate(view.stacks):
        pointer = "▶ " if seat == view.to_move else "🏆 " if seat in winners else ""
        facts = [
            paws(words, view.paws[seat]),
            words("top-card", card=stack[-1]) if stack else "",
            "🎲" * view.dice_left[seat],
        ]
        seats.append(" · ".join(filter(None, [pointer + ctx.rows[seat], *facts])))
        spoken.append(" ".join(filter(None, [MARKS[seat], shortened(ctx.names[seat]), *facts])))
    footer = words("jackal-footer", round=view.round, count=len(view.unseen))
    alt = " / ".join([footer, *spoken, *cards]).replace("*", "")
    scene = JackalTable(ctx.names, view, owners, moment, ctx.stand_ins, ctx.stand_ins if view.winners else ())
    board, height = [*cards, *seats, small(footer)], LAYOUTS[len(view.paws)].height
    return Frame(prompt, board, Picture.of(draw_table, scene), alt, picture_height=height)


def _pile_line(ctx: RenderContext, view: View, pile: Pile) -> str:
    words = ctx.words
    worth = [words("lucky8-worth")] if pile.card == LUCKY8 else []
    worth += [paws(words, pile.paws)] if pile.paws else []
    worth += [words("with-take2", count=pile.take2)] if pile.take2 else []
    dice = [
        f"{MARKS[seat]}{NO_BREAK}{added(placed)} "
        + (
            words("short" if _falls_short(view, pile, seat) else "to-go", room=room)
            if (room := pile.room(seat))
            else "✅"
        )
        for seat, placed in enumerate(pile.dice)
        if placed
    ]
    return " · ".join([f"**{name_of(pile.card)}** {' '.join(worth)}", *dice])
