"""The table, and the hot moments at the end of a round."""

from collections.abc import Sequence
from fractions import Fraction

from bot.games.jackal.pictures.scenes import JackalTable, Moment
from bot.games.jackal.pictures.table import draw_table
from bot.games.jackal.story import added, faces, name_of, paws, percent, tell
from bot.pictures.picture import Picture
from bot.ui.blocks import NO_BREAK, small
from bot.ui.context import Beat, Frame, RenderContext
from bot.ui.names import MARKS
from engine.dice import SIDES
from engine.game import replaced
from engine.jackal.cards import LUCKY8, paws_of
from engine.jackal.events import (
    Event,
    Placed,
    Rolled,
    RolledOff,
    RoundBegan,
    ScoringBegan,
    Stranded,
    ValleyPaid,
    ValleyThrown,
    ValleyTook,
    Won,
)
from engine.jackal.state import Pile
from engine.jackal.view import View

TUMBLE, MOMENT = 1.0, 2.0  # seconds
MOST_BEATS = 7


def frame(ctx: RenderContext, view: View, recent: Sequence[Event]) -> Frame:
    prompt = _prompt(ctx, view)
    earlier = _earlier_rolls(recent)
    if prompt and earlier:
        prompt.append(small(ctx.words("earlier-rolls", dice=" → ".join(map(str, [*earlier, *view.roll])))))
    return _frame(ctx, view, prompt)


def _earlier_rolls(recent: Sequence[Event]) -> list[int]:
    rolls: list[int] = []
    for event in recent:
        if isinstance(event, Rolled):
            rolls = [*rolls, event.dice[0]] if event.again else [event.dice[0]]
    return rolls[:-1]


def _prompt(ctx: RenderContext, view: View) -> list[str]:
    """A heading, advice for the seat to move, and then what is news to everyone."""
    seat, words = view.to_move, ctx.words
    if seat is None:
        return []
    rooms = [pile.room(seat) for pile in view.display]
    if view.roll[0] > max(rooms):
        advice = [words("advice-nothing-fits-yet" if view.rerolls_left else "advice-nothing-fits")]
    elif len(view.roll) > 1:
        advice = [words("advice-place")]
    else:
        advice = [words("advice-last-die" if view.rerolls_left else "advice-last-roll")]
    if ctx.aids and view.rerolls_left:
        wanted = sorted({room for room in rooms if 1 <= room <= SIDES})
        odds = 1 - Fraction(SIDES - len(wanted), SIDES) ** view.rerolls_left
        wanted_text = words.list(list(map(str, wanted)))
        advice.append(words("odds-reroll", dice=wanted_text, percent=percent(odds)) if wanted else "")
    heading = words(
        "prompt-last-die" if len(view.roll) == 1 else "prompt-roll",
        who=ctx.who[seat],
        dice=faces(view.roll),
    )
    return [f"### {heading}", "\n".join(filter(None, advice))]


def beats(ctx: RenderContext, view: View, events: Sequence[Event]) -> list[Beat]:
    words = ctx.words
    if len(events) == 1 and isinstance(roll := events[0], Rolled) and roll.again:
        line = f"### {words('beat-tumbling', who=ctx.who[roll.seat])}"
        return [Beat(_frame(ctx, view._replace(roll=()), [line]), TUMBLE)]
    began = next((event for event in events if isinstance(event, ScoringBegan)), None)
    if began is None:
        return []
    now = _as_scoring_began(view, began, events)
    owners: tuple[tuple[int, int], ...] = ()
    last_move = [tell(ctx, event) for event in events if isinstance(event, Placed | Stranded)]
    shown = [Beat(_frame(ctx, now, [f"### {words('beat-scoring')}", *last_move]), MOMENT)]
    for group in _moments(events):
        for event in group:
            now = _after(now, event, began)
            owners += ((event.pile, event.seat),) if isinstance(event, Won) else ()
        lines = [f"### {words(_heading(group))}", *[tell(ctx, event) for event in group]]
        shown.append(Beat(_frame(ctx, now, lines, owners, _spotlight(group)), MOMENT))
    # The story keeps every throw, so a very long scoring may lose some from its middle.
    return shown if len(shown) <= MOST_BEATS else shown[: MOST_BEATS - 3] + shown[-3:]


def _moments(events: Sequence[Event]) -> list[list[Moment]]:
    """Scoring, cut into what belongs on the table at once."""
    plain: list[Moment] = []
    thrown: list[list[Moment]] = []
    sweep: list[Moment] = []
    valley: list[list[Moment]] = []
    outcome: list[Moment] = []
    for event in events:
        if isinstance(event, RolledOff):
            thrown.append([event])
        elif isinstance(event, Won):
            contested = thrown and isinstance(last := thrown[-1][0], RolledOff) and last.pile == event.pile
            (sweep if event.swept else thrown[-1] if contested else plain).append(event)
        elif isinstance(event, ValleyThrown):
            valley.append([event])
        elif isinstance(event, ValleyTook | ValleyPaid):
            outcome.append(event)
    return [group for group in (plain, *thrown, sweep, *valley, outcome) if group]


def _heading(group: list[Moment]) -> str:
    first = group[0]
    if isinstance(first, Won):
        return "beat-sweep" if first.swept else "beat-hits"
    return "beat-roll-off" if isinstance(first, RolledOff) else "beat-valley"


def _spotlight(group: list[Moment]) -> Moment | None:
    if isinstance(group[0], Won):
        return group[-1] if group[0].swept else None
    return next(
        (event for event in group[::-1] if isinstance(event, ValleyTook | ValleyPaid) and event.card),
        group[0],
    )


def _as_scoring_began(view: View, began: ScoringBegan, events: Sequence[Event]) -> View:
    return view._replace(
        round=view.round - any(isinstance(event, RoundBegan) for event in events),
        unseen=(LUCKY8,) * began.deck_size,  # only their number is shown
        valley=began.valley,
        stacks=began.stacks,
        take2s=began.take2s,
        paws=began.paws,
        display=began.display,
        dice_left=(0,) * len(view.paws),
        valley_dice=began.valley_dice,
        to_move=None,
        roll=(),
        rerolls_left=0,
        winners=(),
    )


def _after(view: View, event: Moment, began: ScoringBegan) -> View:
    if isinstance(event, ValleyThrown) and event.settles == "all":
        counts = dict(event.throws)
        return view._replace(valley_dice=tuple(len(counts.get(seat, ())) for seat in range(len(view.paws))))
    if not isinstance(event, Won | ValleyTook | ValleyPaid) or event.card is None:
        return view
    seat, stack = event.seat, view.stacks[event.seat]
    if isinstance(event, Won):
        gain = event.paws
        if isinstance(event.card, int):
            # Of one round's cards, the lowest ends on top.
            kept = len(began.stacks[seat])
            stack = (*stack[:kept], *sorted((*stack[kept:], event.card), reverse=True))
    elif isinstance(event, ValleyTook):
        gain, stack, view = paws_of(event.card), (*stack, event.card), view._replace(valley=None)
    else:
        gain, stack, view = -paws_of(event.card), stack[:-1], view._replace(valley=event.card)
    return view._replace(
        paws=replaced(view.paws, seat, view.paws[seat] + gain), stacks=replaced(view.stacks, seat, stack)
    )


def _frame(
    ctx: RenderContext,
    view: View,
    prompt: list[str],
    owners: tuple[tuple[int, int], ...] = (),
    moment: Moment | None = None,
) -> Frame:
    words = ctx.words
    piles = [] if view.winners else [_pile_line(ctx, pile) for pile in view.display]
    prize = (
        words("valley-empty")
        if view.valley is None
        else f"{view.valley} ({paws(words, paws_of(view.valley))})"
    )
    visitors = [f"{MARKS[seat]} {'🎲' * count}" for seat, count in enumerate(view.valley_dice) if count]
    valley = " · ".join([words("valley", card=prize), *visitors])
    seats = []
    for seat, stack in enumerate(view.stacks):
        pointer = "▶ " if seat == view.to_move else "🏆 " if seat in view.winners else ""
        top = words("top-card", card=stack[-1]) if stack else ""
        parts = [pointer + ctx.rows[seat], paws(words, view.paws[seat]), top, "🎲" * view.dice_left[seat]]
        seats.append(" · ".join(filter(None, parts)))
    footer = words("jackal-footer", round=view.round, count=len(view.unseen))
    board = [*piles, valley, *seats, small(footer)]
    cards = words.list([name_of(pile.card) for pile in view.display])
    scores = words.list([f"{name} {count}" for name, count in zip(ctx.names, view.paws, strict=True)])
    alt = words("alt-jackal-table", cards=cards, scores=scores)
    return Frame(prompt, board, Picture.of(draw_table, JackalTable(ctx.names, view, owners, moment)), alt)


def _pile_line(ctx: RenderContext, pile: Pile) -> str:
    words = ctx.words
    worth = [words("lucky8-worth")] if pile.card == LUCKY8 else []
    worth += [paws(words, pile.paws)] if pile.paws else []
    worth += [words("with-take2", count=pile.take2)] if pile.take2 else []
    dice = [
        f"{MARKS[seat]}{NO_BREAK}{added(placed)} "
        + (words("to-go", room=room) if (room := pile.room(seat)) else "✅")
        for seat, placed in enumerate(pile.dice)
        if placed
    ]
    return " · ".join([f"**{name_of(pile.card)}** {' '.join(worth)}", *dice])
