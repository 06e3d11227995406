"""The hot moments: a roll that follows one's own move, and the end of a round."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from bot.games.jackal.board import frame_of
from bot.games.jackal.news import last_move
from bot.games.jackal.pictures.scenes import Moment
from bot.games.jackal.story import roll_off_line, tell
from bot.games.jackal.throws import throw_beats
from bot.games.jackal.wording import the_card
from bot.ui.context import RenderContext
from bot.ui.game_ui import Beat
from engine.game import replaced
from engine.jackal.cards import LUCKY8, paws_of
from engine.jackal.events import (
    Event,
    FellShort,
    Placed,
    Rolled,
    RolledOff,
    RoundBegan,
    ScoringBegan,
    ValleyPaid,
    ValleyThrown,
    ValleyTook,
    Won,
)
from engine.jackal.view import View

TUMBLE, PLAIN, THROW = 0.6, 1.6, 3.0  # seconds; a throw has sums to compare and a reason to read
MOST_MOMENTS = 7


def beats(ctx: RenderContext, view: View, events: Sequence[Event]) -> list[Beat]:
    began = next((event for event in events if isinstance(event, ScoringBegan)), None)
    return _scoring(ctx, view, began, tuple(events)) if began else _tumble(ctx, view, events)


def _tumble(ctx: RenderContext, view: View, events: Sequence[Event]) -> list[Beat]:
    """Between two moves of one seat. It also keeps a double tap off the next move's buttons."""
    match events:
        case [Rolled(seat, again=True)]:
            line = ctx.words("beat-tumbling", who=ctx.by[seat])
        case [Placed(seat), *_] if seat == view.to_move:
            line = ctx.words("beat-rolls-on", who=ctx.who[seat], count=len(view.roll))
        case _:
            return []
    return [Beat(frame_of(ctx, view._replace(roll=()), [f"### {line}"]), TUMBLE)]


@lru_cache(maxsize=128)  # they are timed with the move, then shown, and again after each throw
def _scoring(ctx: RenderContext, view: View, began: ScoringBegan, events: Sequence[Event]) -> list[Beat]:
    """The last move and the plain hits; then each throw, and the sweep, in a beat of its own."""
    now, shown = _as_scoring_began(view, began, events), list[list[Beat]]()
    owners: tuple[tuple[int, int], ...] = ()
    for earlier, group in pairwise([[], *_moments(events)]):
        before, owned = now, owners
        for event in group:
            now = _after(now, event, began)
            owners += ((event.pile, event.seat),) if isinstance(event, Won) else ()
        told = [tell(ctx, event) for event in group]
        if not shown:
            lines = [
                f"### {ctx.words('beat-scoring')}",
                last_move(ctx, now, events),
                *told,
                _short(ctx, events),
            ]
            shown.append([Beat(frame_of(ctx, now, lines, owners), PLAIN)])
            continue
        first = group[0]
        if isinstance(first, RolledOff) and earlier and isinstance(earlier[-1], RolledOff):
            told[0] = roll_off_line(ctx, first, follows_a_tie=True)
        # The valley is drawn with the card that was at stake.
        drawn = now._replace(valley=before.valley)
        frame = frame_of(ctx, drawn, [f"### {_heading(ctx, first)}", *told], owners, first)
        if isinstance(first, RolledOff | ValleyThrown):
            shown.append([*throw_beats(ctx, before, owned, first), Beat(frame, THROW)])
        else:
            shown.append([Beat(frame, PLAIN)])
    # The story keeps every throw, so a very long scoring may lose some from its middle.
    kept = shown if len(shown) <= MOST_MOMENTS else shown[: MOST_MOMENTS - 3] + shown[-3:]
    return [beat for moment in kept for beat in moment]


def _moments(events: Sequence[Event]) -> list[list[Moment]]:
    """Scoring, cut into what belongs on the table at once. The plain hits come first, even if none."""
    plain: list[Moment] = []
    roll_offs: list[list[Moment]] = []
    sweep: list[Moment] = []
    valley: list[list[Moment]] = []
    for before, event in pairwise(events):
        if isinstance(event, RolledOff):
            roll_offs.append([event])
        elif isinstance(event, Won):
            (sweep if event.swept else roll_offs[-1] if isinstance(before, RolledOff) else plain).append(
                event
            )
        elif isinstance(event, ValleyThrown | ValleyTook | ValleyPaid):
            if isinstance(event, ValleyThrown) or not valley:
                valley.append([])
            valley[-1].append(event)
    return [plain, *filter(None, (*roll_offs, sweep, *valley))]


def _short(ctx: RenderContext, events: Sequence[Event]) -> str:
    short = [ctx.who[event.seat] for event in events if isinstance(event, FellShort)]
    return ctx.words("beat-short", who=ctx.words.all_of(short), count=len(short)) if short else ""


def _heading(ctx: RenderContext, first: Moment) -> str:
    match first:
        case RolledOff(_, card):
            return ctx.words("beat-roll-off", card=the_card(ctx.words, card))
        case Won():
            return ctx.words("beat-sweep")
        case ValleyThrown():
            return ctx.words("beat-valley")
        case _:
            return ctx.words("beat-valley-alone", who=ctx.who[first.seat])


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
