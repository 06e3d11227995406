"""The table, its dramatic moments, and a hand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from bot.games.roach.notes import calling_danger
from bot.games.roach.pictures.hand import draw_hand
from bot.games.roach.pictures.scenes import Challenge, Legend, RoachHand, RoachTable
from bot.games.roach.pictures.table import draw_table, table_height
from bot.games.roach.story import (
    call_line,
    card_line,
    chain_line,
    emoji_of,
    name_of,
    taker_line,
    tell,
    word_for,
)
from bot.pictures.picture import Picture
from bot.ui.blocks import JOINER, NO_BREAK, small
from bot.ui.context import RenderContext
from bot.ui.game_ui import Beat, Frame
from bot.ui.names import shortened
from bot.ui.words import Translator
from engine.game import replaced
from engine.roach.cards import CREATURE_OF, CREATURES, ROYALS, SPECIALS, Card, count_of, is_true
from engine.roach.events import Called, Event, Laid, Offered, Pocketed
from engine.roach.state import Link
from engine.roach.view import View, may_peek

SUSPENSE, REVEAL, DRAW = 1.5, 3.0, 2.0  # seconds
# From so many seats, a phone has room for the challenge in words, but not in the picture as well.
_CROWDED, _CROWDED_AT_THE_END = 5, 3

Landed = tuple[Laid | Pocketed, ...]
_HAND_ORDER = [card for creature in CREATURES for card in (creature, f"royal-{creature}")] + [*SPECIALS]


def in_hand_order(cards: Sequence[Card]) -> dict[Card, int]:
    counts = Counter(cards)
    return {card: counts[card] for card in _HAND_ORDER if card in counts}


def frame(ctx: RenderContext, view: View, recent: Sequence[Event]) -> Frame:
    """Until the next offer, the last card stays turned over."""
    if ctx.ended and not view.winners:  # cut short: no one is to move, and no card is on its way
        cut_short = view._replace(to_move=None, phase=None, winners=ctx.winners or ())
        return _frame(ctx, cut_short, [], None)
    latest = next((event for event in reversed(recent) if isinstance(event, Offered | Called)), None)
    challenge = _challenge(ctx, view, latest if isinstance(latest, Called) else None)
    can_peek = view.phase == "answer" and may_peek(view.chain, len(view.hand_sizes))
    return _frame(ctx, view, _prompt(ctx, view), challenge)._replace(
        advice=_advice(ctx.words, view), brief_advice=ctx.words("advice-peek") if can_peek else ""
    )


def _challenge(ctx: RenderContext, view: View, call: Called | None) -> Challenge | None:
    words, seats = ctx.words, 0 if ctx.replaying else len(view.face_up)
    if view.phase in ("answer", "pass") and seats < _CROWDED:
        answered = words("picture-peeked" if view.phase == "pass" else "picture-asked")
        return _face_down(words, view.chain[-1], answered)._replace(card=view.card if ctx.replaying else None)
    if call is None or (view.winners and seats >= _CROWDED_AT_THE_END):
        return None
    if seats >= _CROWDED and view.phase == "offer" and call.card not in CREATURES:
        return None  # a penalty or a forfeit takes more words
    note = words("picture-previous") if view.phase == "offer" else _caption(words, call)
    return _turned_over(words, call, note)


def _caption(words: Translator, call: Called) -> str:
    return words("picture-card", card=word_for(words, call.card))


def _face_down(words: Translator, link: Link, answered: str) -> Challenge:
    claimed = words("picture-claim", claim=word_for(words, link.claim))
    notes = ("", words("picture-face-down"), "")
    return Challenge(link.seat, link.to, link.claim, None, claimed, answered, notes)


def _called(words: Translator, call: Called) -> Challenge:
    return _face_down(words, call.chain[-1], words("picture-believed" if call.believe else "picture-doubted"))


def _turned_over(words: Translator, call: Called, note: str) -> Challenge:
    honesty = words("picture-truth" if is_true(call.card, call.chain[-1].claim) else "picture-lie")
    guess = words("picture-wrong" if call.taker == call.seat else "picture-right")
    return _called(words, call)._replace(card=call.card, notes=(honesty, note, guess))


def beats(ctx: RenderContext, view: View, events: Sequence[Event]) -> list[Beat]:
    ctx = replace(ctx, ended=False) if ctx.ended else ctx  # the last beats must not give the end away
    call = events[0] if events and isinstance(events[0], Called) else None
    landed = tuple(event for event in events if isinstance(event, Laid | Pocketed))
    words, shown = ctx.words, []
    if call is not None:
        before = _undo(view, landed)._replace(phase="answer", to_move=call.seat, chain=call.chain)
        lines = [f"### {call_line(ctx, call)}", words("beat-turning")]
        shown.append(Beat(_frame(ctx, before, lines, _called(words, call)), SUSPENSE))
    # The table itself shows the last card to land, unless it has a result to show.
    drawn_out = any(event.source == "penalty" for event in landed) or bool(view.winners)
    for count in range(1, len(landed) + bool(view.winners)) if drawn_out else ():
        event = landed[count - 1]
        lines, seconds = [f"### {tell(ctx, event)}"], DRAW
        if call and count == 1:
            lines, seconds = [f"### {card_line(words, call)}", taker_line(ctx, call)], REVEAL
        if event.source == "forfeit":
            lines.append(words("beat-forfeit"))
        if event.card in ROYALS:
            lines.append(words("beat-royal", creature=word_for(words, CREATURE_OF[event.card])))
        moment = _undo(view, landed[count:])._replace(phase="offer", to_move=None, chain=())
        challenge = _turned_over(words, call, _caption(words, call)) if call else None
        shown.append(Beat(_frame(ctx, moment, lines, challenge), seconds))
    return shown


def _undo(view: View, landed: Landed) -> View:
    """The view before these cards landed."""
    view = view._replace(winners=())
    for event in reversed(landed):
        seat, size = event.seat, view.hand_sizes[event.seat]
        if isinstance(event, Laid):
            cards = list(view.face_up[seat])
            cards.remove(event.card)
            view = view._replace(face_up=replaced(view.face_up, seat, tuple(cards)))
        size += (event.source == "forfeit") - isinstance(event, Pocketed)
        view = view._replace(hand_sizes=replaced(view.hand_sizes, seat, size))
        if event.source == "penalty":
            view = view._replace(penalty_top=event.card, penalty_size=view.penalty_size + 1)
    return view


def _prompt(ctx: RenderContext, view: View) -> list[str]:
    if view.to_move is None:
        return []
    words, who = ctx.words, ctx.who[view.to_move]
    if view.phase == "offer":
        return [f"### {words('prompt-offer', who=who)}"]
    claim = name_of(words, view.chain[-1].claim)
    if view.phase == "forfeit":
        owed = words("forfeit-owed", claim=word_for(words, view.chain[-1].claim))
        return [f"### {words('prompt-forfeit', who=who)}", owed]
    if view.phase == "pass":
        return [f"### {words('prompt-pass', who=who)}", chain_line(ctx, view.chain)]
    question = f"### {words('prompt-answer', who=who, claim=claim)}"
    return [question, chain_line(ctx, view.chain), small(calling_danger(ctx, view))]


def _advice(words: Translator, view: View) -> str:
    if view.phase == "answer" and not may_peek(view.chain, len(view.hand_sizes)):
        return words("advice-call" if len(view.chain) == 1 else "advice-last")
    return "" if view.phase in (None, "forfeit") else words(f"advice-{view.phase}")


def _frame(ctx: RenderContext, view: View, prompt: list[str], challenge: Challenge | None) -> Frame:
    words, limit = ctx.words, view.options.losing_count
    board, alt = [], []
    for seat, cards in enumerate(view.face_up):
        pointer = "▶ " if seat == view.to_move else "💀 " if view.winners and seat not in view.winners else ""
        stacks = _stacks(words, cards, limit)
        held = words("hand-size", count=view.hand_sizes[seat])
        board.append(" · ".join(filter(None, [pointer + ctx.rows[seat], held, stacks])))
        face_up = _spoken_stacks(words, cards) or words("nothing-face-up")
        alt.append(
            words(
                "alt-roach-seat", who=shortened(ctx.names[seat]), count=view.hand_sizes[seat], cards=face_up
            )
        )
    top = name_of(words, view.penalty_top) if view.penalty_top else ""
    pile = words("penalty-pile", card=top, count=view.penalty_size) if top else words("penalty-empty")
    board += [pile, "" if view.winners else small(words("roach-legend", limit=limit))]
    scene = Picture.of(draw_table, _scene(ctx, view, challenge))
    spoken = " / ".join([words("alt-roach-table", limit=limit), *alt, pile.replace("*", "")])
    return Frame(prompt, board, scene, spoken, picture_height=table_height(len(alt), challenge is not None))


def _scene(ctx: RenderContext, view: View, challenge: Challenge | None) -> RoachTable:
    words, is_over = ctx.words, ctx.ended or bool(view.winners)
    forfeited = ctx.stand_ins if is_over else ()

    def status(seat: int) -> str:
        if seat in forfeited:
            return words("picture-left")
        if not view.winners:
            return words("hand-size", count=view.hand_sizes[seat])
        return words("picture-won" if seat in view.winners else "picture-lost")

    # Once the game is over, no one can take the penalty card.
    view = view._replace(penalty_top=None) if is_over else view
    top = view.penalty_top or ""
    legend = Legend(
        words("picture-limit", limit=view.options.losing_count),
        words("picture-taken"),
        words("picture-penalty"),
        words("picture-penalty-card", card=CREATURE_OF.get(top, top)),
    )
    statuses = tuple(map(status, range(len(view.face_up))))
    return RoachTable(ctx.names, view, legend, statuses, challenge, ctx.stand_ins, forfeited, ctx.critters)


@lru_cache(maxsize=2048)
def _stacks(words: Translator, cards: tuple[Card, ...], limit: int) -> str:
    crowned = {CREATURE_OF[card] for card in cards if card in ROYALS}
    counts = sorted(
        ((count_of(creature, cards), creature) for creature in CREATURES), key=lambda pair: -pair[0]
    )
    return " · ".join(
        f"{name_of(words, creature)}{'👑' * (creature in crowned)}"
        + (f"{NO_BREAK}**×{count}**" if count > 1 else "")
        + ("💀" if count >= limit else "🚨" * (count == limit - 1))
        for count, creature in counts
        if count
    )


@lru_cache(maxsize=2048)
def _spoken_stacks(words: Translator, cards: tuple[Card, ...]) -> str:
    counts = [(count_of(creature, cards), creature) for creature in CREATURES]
    return words.list(
        [
            f"{word_for(words, one)}{'👑' * (f'royal-{one}' in cards)} {count}"
            for count, one in counts
            if count
        ]
    )


def hand(ctx: RenderContext, view: View, with_card_in_play: bool) -> Frame:
    return _hand(ctx.words, view.hand, view.card if with_card_in_play else None)


@lru_cache(maxsize=2048)
def _hand(words: Translator, own: tuple[Card, ...], in_play: Card | None) -> Frame:
    held, prompt = in_hand_order(own), [f"### {words('your-hand', count=len(own))}"]
    if in_play is not None:
        prompt.append(words("card-in-play", card=name_of(words, in_play)))
    cards = " · ".join(
        words("held-card", card=name_of(words, card), count=count) for card, count in held.items()
    )
    alt = words.list([f"{word_for(words, card)} ×{count}" for card, count in held.items()])
    return Frame(
        prompt,
        [cards or words("hand-empty")],
        Picture.of(draw_hand, RoachHand(own)),
        words("alt-hand", cards=alt or words("hand-empty")),
    )


def open_hand(ctx: RenderContext, view: View) -> str:
    assert view.seat is not None
    held = in_hand_order(view.hand)
    cards = " ".join(f"{emoji_of(card)}{JOINER}×{count}" for card, count in held.items())
    return ctx.words("open-hand", who=ctx.who[view.seat], cards=cards or "–")
