"""Each event as a sentence."""

from bot.games.jackal.wording import added, the_card
from bot.ui.context import RenderContext
from engine.jackal.cards import LUCKY8, paws_of
from engine.jackal.events import (
    Ended,
    Event,
    FellShort,
    Placed,
    Rolled,
    RolledOff,
    RoundBegan,
    ScoringBegan,
    Stranded,
    Throws,
    ValleyPaid,
    ValleyThrown,
    ValleyTook,
    Won,
)
from engine.jackal.scoring import highest


def tell(ctx: RenderContext, event: Event) -> str:
    words, who = ctx.words, ctx.who
    match event:
        case RoundBegan(number, discarded):
            return words("story-round", round=number, discarded=discarded)
        case Rolled(seat, dice, again):
            key, roller = ("story-rerolls", ctx.by[seat]) if again else ("story-rolls", who[seat])
            return words(key, who=roller, dice=words.all_of(dice))
        case Placed(seat, dice, _, card, room):
            key = "story-places" if room else "story-hits"
            return words(key, who=ctx.by[seat], dice=added(dice), card=the_card(words, card), room=room)
        case Stranded(seat, dice):
            return words("story-stranded", who=ctx.by[seat], dice=words.all_of(dice))
        case ScoringBegan():
            return ""
        case FellShort(seat, count):
            return words("story-short", who=who[seat], count=count)
        case RolledOff():
            return roll_off_line(ctx, event, follows_a_tie=False)
        case Won(seat, _, card, count, swept):
            key = "story-sweeps" if swept else "story-lucky8" if card == LUCKY8 else "story-wins"
            return words(key, who=who[seat], card=the_card(words, card), count=count)
        case ValleyThrown(throws, settles):
            totals = {(sum(dice), len(dice)) for _, dice in throws}
            tie = "dice" if len(totals) > len(dict(totals)) else "none"
            return words(f"story-valley-{settles}", throws=throws_line(ctx, throws), tie=tie)
        case ValleyTook(seat, card):
            if card is None:
                return words("story-valley-empty", who=who[seat])
            return words("story-valley-takes", who=who[seat], card=card, count=paws_of(card))
        case ValleyPaid(seat, card):
            if card is None:
                return words("story-valley-spared", who=who[seat])
            return words("story-valley-pays", who=who[seat], card=card, count=paws_of(card))
        case Ended(by_the_rules, best):
            winners = by_the_rules if ctx.winners is None else ctx.winners
            if not winners:
                return words("no-winner")
            names = words.all_of([who[seat] for seat in winners])
            return words("story-ended", who=names, winners=len(winners), count=best)


def went_to_fewer_dice(throws: Throws) -> bool:
    """Whether one seat won a throw whose highest total another made too."""
    totals = [sum(dice) for _, dice in throws]
    return len(highest(throws)) == 1 and totals.count(max(totals)) > 1


def throws_line(ctx: RenderContext, throws: Throws) -> str:
    sums = [(seat, added(dice) + f" = {sum(dice)}" * (len(dice) > 1)) for seat, dice in throws]
    return ctx.words.list([ctx.words("story-throw", who=ctx.who[seat], dice=dice) for seat, dice in sums])


def roll_off_line(ctx: RenderContext, event: RolledOff, *, follows_a_tie: bool) -> str:
    throws = event.throws
    return ctx.words(
        "story-roll-off",
        again="yes" if follows_a_tie else "no",
        card=the_card(ctx.words, event.card),
        throws=throws_line(ctx, throws),
        tie="level" if len(highest(throws)) > 1 else "dice" if went_to_fewer_dice(throws) else "none",
    )
