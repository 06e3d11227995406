"""The hot moments: a last die's re-roll, and the end of a round."""

from collections.abc import Sequence

from bot.games.jackal.board import frame_of
from bot.games.jackal.pictures.scenes import Moment
from bot.games.jackal.story import sum_up, tell
from bot.ui.context import RenderContext
from bot.ui.game_ui import Beat
from bot.ui.names import MARKS
from engine.game import replaced
from engine.jackal.cards import LUCKY8, paws_of
from engine.jackal.events import (
    Event,
    FellShort,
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

TUMBLE, PLAIN, HOT = 0.5, 0.8, 1.3  # seconds
MOST_BEATS = 7


def beats(ctx: RenderContext, view: View, events: Sequence[Event]) -> list[Beat]:
    words = ctx.words
    if len(events) == 1 and isinstance(roll := events[0], Rolled) and roll.again:
        line = f"### {words('beat-tumbling', who=ctx.by[roll.seat])}"
        return [Beat(frame_of(ctx, view._replace(roll=()), [line]), TUMBLE)]
    began = next((event for event in events if isinstance(event, ScoringBegan)), None)
    if began is None:
        return []
    now = _as_scoring_began(view, began, events)
    owners: tuple[tuple[int, int], ...] = ()
    short = [MARKS[event.seat] for event in events if isinstance(event, FellShort)]
    last_move = [
        sum_up(ctx, events[: events.index(began)]),
        words("beat-short", who=" ".join(short)) if short else "",
    ]
    shown = [Beat(frame_of(ctx, now, [f"### {words('beat-scoring')}", *last_move]), PLAIN)]
    for group in _moments(events):
        for event in group:
            now = _after(now, event, began)
            owners += ((event.pile, event.seat),) if isinstance(event, Won) else ()
        lines = [f"### {words(_heading(group))}", *[tell(ctx, event) for event in group]]
        shown.append(
            Beat(frame_of(ctx, now, lines, owners, _spotlight(group)), HOT if _spotlight(group) else PLAIN)
        )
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
