"""What last happened: a move, and the round before, until everyone has had a turn to read it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from bot.games.jackal import heights
from bot.games.jackal.placements import the_pile
from bot.games.jackal.story import went_to_fewer_dice
from bot.games.jackal.wording import added, the_card
from bot.ui.context import RenderContext
from bot.ui.names import bold
from engine.jackal.cards import LUCKY8, Card, paws_of
from engine.jackal.events import (
    Event,
    Placed,
    Rolled,
    RolledOff,
    ScoringBegan,
    Stranded,
    ValleyPaid,
    ValleyThrown,
    ValleyTook,
    Won,
)
from engine.jackal.view import View


class Change(NamedTuple):
    """Cards that one seat won or lost for one reason."""

    seat: int
    reason: str  # its words are `round-<reason>`
    cards: tuple[Card, ...]
    paws: int


def news(view: View, moves: Iterator[tuple[RenderContext, Sequence[Event]]]) -> list[str]:
    ctx, events = latest = next(moves)
    has_scored = any(isinstance(event, ScoringBegan) for event in events)
    move = "" if has_scored else last_move(ctx, view, events)
    for then, earlier in (latest, *islice(moves, len(ctx.who) - 1)):
        if any(isinstance(event, ScoringBegan) for event in earlier):
            room = heights.for_last_round(ctx)
            summary = last_round(then, earlier, room)
            is_room_for_move = move and heights.of_text(summary, move) <= room
            return [summary, move] if is_room_for_move else [summary]
    return [move]


def last_move(ctx: RenderContext, view: View, events: Sequence[Event]) -> str:
    """`view` has the cards that it was made on."""
    words = ctx.words
    match events:
        case [Rolled(seat, again=True)]:
            return words("past-rerolled", who=ctx.by[seat])
        case [Stranded(seat), *_]:
            return words("past-stranded", who=ctx.by[seat])
        case [Placed(seat), *_]:
            placed = [one for one in events if isinstance(one, Placed)]
            piles = [
                words("past-on", dice=added(one.dice), card=the_pile(ctx, view, one.pile), room=one.room)
                for one in placed
            ]
            line = words("past-placed", who=ctx.by[seat], dice=words.all_of(piles))
            if heights.of_text(line) <= heights.LAST_MOVE:
                return line
            return words("past-placed-some", who=ctx.by[seat], count=sum(len(one.dice) for one in placed))
    return ""


def last_round(ctx: RenderContext, events: Sequence[Event], room: float) -> str:
    """Who won or lost which card, and why. Without `room`, the reasons shrink and go; then some gains go."""
    changes = _merged(_changes(events))
    if not changes:
        return ctx.words("past-round-blank")
    unmarked = replace(ctx, who=tuple(map(bold, ctx.names)))
    bare = _merged(one._replace(reason="hit") if one.paws > 0 else one for one in changes if one.paws)
    for named, told, length in ((ctx, changes, "full"), (ctx, changes, "brief"), (unmarked, bare, "brief")):
        line = ctx.words("past-round", sentences=_told(named, told or changes, length))
        if heights.of_text(line) <= room:
            return line
    while heights.of_text(line) > room and len(bare) > 1:
        bare.remove(min(bare, key=lambda change: (change.paws < 0, abs(change.paws))))
        line = ctx.words("past-round-partly", sentences=_told(unmarked, bare, "brief"))
    return line


def upshot(ctx: RenderContext, events: Sequence[Event]) -> str:
    return _told(ctx, _merged(_changes(events)), "brief")


def _told(ctx: RenderContext, changes: list[Change], length: str) -> str:
    words = ctx.words
    sentences = [
        words(
            f"round-{reason}",
            who=ctx.who[seat],
            cards=words.all_of([the_card(words, card) for card in cards]),
            count=len(cards),
            length=length,
        )
        for seat, reason, cards, _ in changes
    ]
    return words.sentences(*sentences)


def _merged(changes: Iterable[Change]) -> list[Change]:
    """One for each seat and reason."""
    merged: dict[tuple[int, str], Change] = {}
    for seat, reason, cards, paws in changes:
        so_far = merged.get((seat, reason), Change(seat, reason, (), 0))
        merged[seat, reason] = Change(seat, reason, so_far.cards + cards, so_far.paws + paws)
    return list(merged.values())


def _changes(events: Sequence[Event]) -> Iterator[Change]:
    was_thrown = any(isinstance(event, ValleyThrown) for event in events)
    has_swept = any(isinstance(event, Won) and event.swept for event in events)
    for before, event in pairwise(events):
        match event:
            case Won(seat, _, card, paws, swept):
                if isinstance(before, RolledOff):
                    reason = "fewer-dice" if went_to_fewer_dice(before.throws) else "roll-off"
                elif card == LUCKY8 and has_swept:
                    continue  # the sweep's sentence names it
                else:
                    reason = "swept" if swept else "hit" if paws else "swept-nothing"
            case ValleyTook(seat, int(card)):
                reason, paws = "highest" if was_thrown else "took-alone", paws_of(card)
            case ValleyPaid(seat, int(card)):
                reason, paws = "lowest" if was_thrown else "paid-alone", -paws_of(card)
            case _:
                continue
        yield Change(seat, reason, (card,), paws)
