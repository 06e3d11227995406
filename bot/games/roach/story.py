"""Cards and events in words."""

from collections.abc import Iterator, Sequence
from functools import cache

from bot.ui.blocks import JOINER, NO_BREAK, Icon
from bot.ui.context import RenderContext
from bot.ui.names import ems
from bot.ui.words import Translator, with_icon
from engine.roach.cards import CREATURE_OF, ROYALS, SPECIALS, is_true, matches
from engine.roach.events import Called, Event, Laid, Lost, Offered, Passed, Peeked, Pocketed, Saw
from engine.roach.state import Link
from engine.roach.view import View

EMOJI = {
    "bat": "🦇",
    "cockroach": "🪳",
    "fly": "🪰",
    "rat": "🐀",
    "scorpion": "🦂",
    "stinkbug": "🪲",
    "toad": "🐸",
    "royal": "👑",
    "joker": "🃏",
    "blank": "⬜",
}
_CHAIN_ROOM = 52  # ems: about three lines on a phone


def emoji_of(card: str) -> str:
    return EMOJI["royal"] + JOINER + EMOJI[CREATURE_OF[card]] if card in ROYALS else EMOJI[card]


def icon_of(card: str) -> Icon:
    return Icon(EMOJI[CREATURE_OF.get(card, card)], f"roach-{card}")


def word_for(words: Translator, card: str) -> str:
    """A card's or a claim's name."""
    if card in ROYALS:
        return words("card-royal-of", creature=words(f"card-{CREATURE_OF[card]}"))
    return words(f"card-{card}")


@cache
def name_of(words: Translator, card: str) -> str:
    return with_icon(emoji_of(card) + NO_BREAK, word_for(words, card))


def chain_line(ctx: RenderContext, chain: tuple[Link, ...]) -> str:
    """Who has said what. Where that would run long, the earlier claims go without their makers."""
    words, claims = ctx.words, [word_for(ctx.words, link.claim) for link in chain]
    if len(chain) == 1:
        return words("chain-only", who=ctx.by[chain[0].seat], claim=claims[0])
    keys = ["chain-first", *["chain-then"] * (len(chain) - 2), "chain-last"]
    said = [
        words(key, who=ctx.by[link.seat], claim=claim)
        for key, link, claim in zip(keys, chain, claims, strict=True)
    ]
    if ems("".join(said).replace("*", "")) > _CHAIN_ROOM:
        said[:-1] = [words("chain-earlier", claims=words.list(list(dict.fromkeys(claims[:-1]))))]
    return words.sentences(*said)


def call_line(ctx: RenderContext, call: Called) -> str:
    last = call.chain[-1]
    key = "story-believes" if call.believe else "story-doubts"
    return ctx.words(
        key, who=ctx.by[call.seat], sender=ctx.by[last.seat], claim=word_for(ctx.words, last.claim)
    )


def card_line(words: Translator, call: Called) -> str:
    """What the card was, and why that made the claim true or false."""
    card, claim = call.card, call.chain[-1].claim
    kind = card if card in SPECIALS else "royal" if card != claim and is_true(card, claim) else "creature"
    key = f"was-{kind}" if is_true(card, claim) else f"was-not-{kind}"
    return words(key, card=word_for(words, card), claim=word_for(words, claim))


def taker_line(ctx: RenderContext, call: Called) -> str:
    """Who was right, and so who takes the card."""
    last, called_wrongly = call.chain[-1], call.taker == call.seat
    outcomes = ("believed", "doubted") if is_true(call.card, last.claim) else ("caught", "fooled")
    return ctx.words(
        f"past-{outcomes[called_wrongly]}",
        caller=ctx.by[call.seat],
        sender=ctx.by[last.seat],
    )


def news(view: View, moves: Iterator[tuple[RenderContext, Sequence[Event]]]) -> list[str]:
    """How the last challenge ended, quoted to set it apart from the present question."""
    since: list[Event] = []
    for ctx, events in moves:
        since[:0] = events
        if events and isinstance(events[0], Called):
            return [f"> {ctx.words('previous-card', outcome=outcome(ctx, since))}"]
    return []


def outcome(ctx: RenderContext, events: Sequence[Event]) -> str:
    """The latest call among these events, and all that it cost."""
    words = ctx.words
    start, call = [(at, event) for at, event in enumerate(events) if isinstance(event, Called)][-1]
    landed = [event for event in events[start:] if isinstance(event, Laid | Pocketed)]
    paid = [event.card for event in landed if event.source == "forfeit"]
    drawn = [event.card for event in landed if event.source == "penalty"]
    claim, told = call.chain[-1].claim, [card_line(words, call), taker_line(ctx, call)]
    taken = {"who": ctx.who[call.taker], "card": word_for(words, call.card)}
    if paid:
        key = "past-paid-match" if matches(paid[0], claim) else "past-paid-two"
        first, last = word_for(words, paid[0]), word_for(words, paid[-1])
        told.append(words(key, **taken, claim=word_for(words, claim), first=first, second=last))
    elif call.card in SPECIALS:
        told.append(words("past-owes", **taken))
    if drawn:
        cards = words.list([word_for(words, one) for one in drawn])
        key = "past-penalty-pocketed" if len(drawn) == 1 and drawn[0] in SPECIALS else "past-penalty"
        told.append(words(key, cards=cards, count=len(drawn)))
    return words.sentences(*told)


def upshot(ctx: RenderContext, events: Sequence[Event]) -> str:
    return outcome(ctx, events) if any(isinstance(event, Called) for event in events) else ""


def tell(ctx: RenderContext, event: Event) -> str:
    words, who = ctx.words, (ctx.by if isinstance(event, Offered | Passed | Peeked) else ctx.who)[event.seat]
    match event:
        case Offered(_, to, claim):
            return words("story-offers", who=who, to=ctx.who[to], claim=name_of(words, claim))
        case Passed(_, to, claim):
            return words("story-passes", who=who, to=ctx.who[to], claim=name_of(words, claim))
        case Peeked():
            return words("story-peeks", who=who)
        case Saw(_, card):
            return words("story-saw", card=name_of(words, card))
        case Called():
            return words.sentences(card_line(words, event), taker_line(ctx, event))
        case Laid(_, card, source):
            return (
                ""
                if source == "challenge"
                else words(
                    f"story-laid-{source}",
                    who=ctx.by[event.seat] if source == "forfeit" else who,
                    card=name_of(words, card),
                )
            )
        case Pocketed(_, card, source):
            return words(f"story-pocketed-{source}", who=who, card=name_of(words, card))
        case Lost(_, reason, creature):
            return words(f"lost-{reason}", who=who, creature=name_of(words, creature) if creature else "")
