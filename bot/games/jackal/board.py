"""The table."""

from collections.abc import Sequence
from fractions import Fraction

from bot.games.jackal.captions import captions, cut_short
from bot.games.jackal.pictures.layout import LAYOUTS
from bot.games.jackal.pictures.result import result_height
from bot.games.jackal.pictures.scenes import JackalTable, Moment
from bot.games.jackal.pictures.table import draw_table
from bot.games.jackal.placements import falls_short, the_pile
from bot.games.jackal.wording import added, name_of, percent
from bot.pictures.picture import Picture
from bot.ui.blocks import NO_BREAK, small
from bot.ui.context import RenderContext
from bot.ui.game_ui import Frame
from bot.ui.names import MARKS, shortened
from engine.dice import SIDES
from engine.jackal.cards import DICE_EACH, LUCKY8, paws_of
from engine.jackal.events import Event
from engine.jackal.state import Pile
from engine.jackal.view import View


def frame(ctx: RenderContext, view: View, recent: Sequence[Event]) -> Frame:
    if ctx.ended:
        view = view._replace(to_move=None, roll=(), dice_left=(0,) * len(view.paws))
    if view.to_move is None:
        return frame_of(ctx, view, [])
    return frame_of(ctx, view, [_heading(ctx, view)])._replace(advice=advice(ctx, view))


def _heading(ctx: RenderContext, view: View) -> str:
    assert view.to_move is not None
    key = "prompt-last-die" if len(view.roll) == 1 else "prompt-roll"
    return f"### {ctx.words(key, who=ctx.who[view.to_move], dice=ctx.words.all_of(view.roll))}"


def advice(ctx: RenderContext, view: View) -> str:
    """What to do with the roll. On a round's first turn it is brief, to leave room for the last round."""
    assert view.to_move is not None
    words, rooms = ctx.words, [pile.room(view.to_move) for pile in view.display]
    fits = view.roll[0] <= max(rooms)
    if len(view.roll) > 1 and fits:
        if view.round == 1:
            return words("advice-first-round")
        return words("advice-new-round" if len(view.roll) == DICE_EACH else "advice-place")
    if view.roll[0] in rooms:
        cards = [the_pile(ctx, view, index) for index, room in enumerate(rooms) if room == view.roll[0]]
        return words("advice-last-die-hits", card=_any_of(ctx, cards), count=view.rerolls_left)
    if not view.rerolls_left:
        return words("advice-last-roll" if fits else "advice-nothing-fits")
    wanted = sorted({room for room in rooms if 1 <= room <= SIDES})
    if not (ctx.aids and wanted):
        return words("advice-last-die" if fits else "advice-nothing-fits-yet")
    odds = 1 - Fraction(SIDES - len(wanted), SIDES) ** view.rerolls_left
    faces = _any_of(ctx, [str(face) for face in wanted])
    return words("advice-reroll-odds", dice=faces, percent=percent(odds), count=view.rerolls_left)


def _any_of(ctx: RenderContext, choices: list[str]) -> str:
    return ctx.words("or-separator").join(filter(None, [ctx.words.list(choices[:-1]), choices[-1]]))


def frame_of(
    ctx: RenderContext,
    view: View,
    prompt: list[str],
    owners: tuple[tuple[int, int], ...] = (),
    moment: Moment | None = None,
) -> Frame:
    words = ctx.words
    is_cut_short = ctx.ended and not view.winners and not prompt  # the last round's beats have a prompt
    winners = ctx.winners if (view.winners or is_cut_short) and ctx.winners is not None else view.winners
    prize = (
        words("valley-empty")
        if view.valley is None
        else f"{view.valley} ({words('paws', count=paws_of(view.valley))})"
    )
    visitors = [
        words("in-the-valley", who=MARKS[seat], count=count)
        for seat, count in enumerate(view.valley_dice)
        if count
    ]
    cards = [] if view.winners else [_pile_line(ctx, view, pile) for pile in view.display]
    cards.append(" · ".join([words("valley", card=prize), *visitors]))
    seats, spoken = [], []
    for seat, stack in enumerate(view.stacks):
        pointer = "▶ " if seat == view.to_move else "🏆 " if seat in winners else ""
        facts = [
            words("paws", count=view.paws[seat]),
            words("top-card", card=stack[-1]) if stack else "",
            words("dice-kept", count=view.dice_left[seat]) if view.dice_left[seat] else "",
        ]
        seats.append(" · ".join(filter(None, [pointer + ctx.rows[seat], *facts])))
        spoken.append(" ".join(filter(None, [MARKS[seat], shortened(ctx.names[seat]), *facts])))
    footer = words("jackal-footer", round=view.round, count=len(view.unseen))
    alt = " / ".join([footer, *spoken, *cards]).replace("*", "")
    forfeited = ctx.stand_ins if view.winners else ()
    drawn = captions(words, view, moment)
    drawn = cut_short(words, drawn) if is_cut_short else drawn
    scene = JackalTable(ctx.names, view, drawn, owners, moment, ctx.stand_ins, forfeited, ctx.critters)
    board = [*cards, *seats, small(footer)]
    height = result_height(len(seats)) if view.winners else LAYOUTS[len(seats)].height
    return Frame(prompt, board, Picture.of(draw_table, scene), alt, picture_height=height)


def _pile_line(ctx: RenderContext, view: View, pile: Pile) -> str:
    words = ctx.words
    worth = [words("lucky8-worth")] if pile.card == LUCKY8 else []
    worth += [words("paws", count=pile.paws)] if pile.paws else []
    worth += [words("with-take2", count=pile.take2)] if pile.take2 else []
    dice = [
        f"{MARKS[seat]}{NO_BREAK}{added(placed)} "
        + (
            words("short" if falls_short(room, view.dice_left[seat]) else "to-go", room=room)
            if (room := pile.room(seat))
            else words("hit-exactly")
        )
        for seat, placed in enumerate(pile.dice)
        if placed
    ]
    return " · ".join([f"**{name_of(pile.card)}** {' '.join(worth)}", *dice])
