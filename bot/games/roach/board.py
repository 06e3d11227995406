"""The table, its dramatic moments, and a hand."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from bot.games.roach.pictures.hand import draw_hand
from bot.games.roach.pictures.scenes import RoachHand, RoachTable
from bot.games.roach.pictures.table import draw_table, table_height
from bot.games.roach.story import call_line, chain_line, emoji_of, name_of, reveal_line, tell, word_for
from bot.pictures.picture import Picture
from bot.ui.blocks import JOINER, NO_BREAK, small
from bot.ui.context import RenderContext
from bot.ui.game_ui import Beat, Frame
from bot.ui.names import shortened
from bot.words import Translator
from engine.game import replaced
from engine.roach.cards import CREATURE_OF, CREATURES, ROYALS, SPECIALS, Card, count_of
from engine.roach.events import Called, Event, Laid, Offered, Pocketed
from engine.roach.view import View, fresh_seats
from engine.roach.warnings import call_can_lose

SUSPENSE, REVEAL, DRAW = 0.9, 1.5, 1.2  # seconds

Landed = tuple[Laid | Pocketed, ...]
_HAND_ORDER = [card for creature in CREATURES for card in (creature, f"royal-{creature}")] + [*SPECIALS]


def in_hand_order(cards: Sequence[Card]) -> dict[Card, int]:
    counts = Counter(cards)
    return {card: counts[card] for card in _HAND_ORDER if card in counts}


def frame(ctx: RenderContext, view: View, recent: Sequence[Event]) -> Frame:
    """Until the next offer, the last card stays turned over."""
    reveal: Called | None = None
    landed: Landed = ()
    for event in recent:
        if isinstance(event, Offered):
            reveal, landed = None, ()
        elif isinstance(event, Called):
            reveal = event
        elif isinstance(event, Laid | Pocketed):
            landed += (event,)
    return _frame(ctx, view, _prompt(ctx, view), reveal, landed)._replace(advice=_advice(ctx.words, view))


def beats(ctx: RenderContext, view: View, events: Sequence[Event]) -> list[Beat]:
    call = events[0] if events and isinstance(events[0], Called) else None
    landed = tuple(event for event in events if isinstance(event, Laid | Pocketed))
    shown = []
    if call is not None:
        before = _undo(view, landed)._replace(phase="answer", to_move=call.seat, chain=call.chain)
        lines = [f"### {call_line(ctx, call)}", ctx.words("beat-turning")]
        shown.append(Beat(_frame(ctx, before, lines), SUSPENSE))
    # The table itself shows the last card to land, unless it has a result to show.
    drawn_out = any(event.source == "penalty" for event in landed) or bool(view.winners)
    for count in range(1, len(landed) + bool(view.winners)) if drawn_out else ():
        event = landed[count - 1]
        lines = [f"### {reveal_line(ctx, call) if call and count == 1 else tell(ctx, event)}"]
        if event.card in ROYALS:
            lines.append(ctx.words("beat-royal"))
        moment = _undo(view, landed[count:])._replace(phase="offer", to_move=event.seat, chain=())
        shown.append(Beat(_frame(ctx, moment, lines, call, landed[:count]), REVEAL if count == 1 else DRAW))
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
        return [f"### {words('prompt-forfeit', who=who, claim=claim)}"]
    if view.phase == "pass":
        return [f"### {words('prompt-pass', who=who)}", chain_line(ctx, view.chain)]
    risky = [word for word in ("believe", "doubt") if ctx.aids and call_can_lose(view, word == "believe")]
    danger = words(f"danger-{risky[0] if len(risky) == 1 else 'either'}") if risky else ""
    is_first = len(view.chain) == 1  # the question has already given the claim
    said = words("chain-says-so", who=ctx.by[view.chain[0].seat]) if is_first else chain_line(ctx, view.chain)
    return [f"### {words('prompt-answer', who=who, claim=claim)}", said, small(danger)]


def _advice(words: Translator, view: View) -> str:
    if view.phase == "answer" and not fresh_seats(view.chain, len(view.hand_sizes)):
        return words("advice-call")
    claim = name_of(words, view.chain[-1].claim) if view.chain else ""
    return words(f"advice-{view.phase}", claim=claim) if view.phase else ""


def _frame(
    ctx: RenderContext, view: View, prompt: list[str], reveal: Called | None = None, landed: Landed = ()
) -> Frame:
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
    open_card, forfeited = view.card if ctx.replaying else None, ctx.stand_ins if view.winners else ()
    scene = Picture.of(
        draw_table, RoachTable(ctx.names, view, reveal, landed, open_card, ctx.stand_ins, forfeited)
    )
    spoken = " / ".join([words("alt-roach-table", limit=limit), *alt, pile.replace("*", "")])
    return Frame(prompt, board, scene, spoken, picture_height=table_height(len(view.face_up)))


@lru_cache(maxsize=2048)
def _stacks(words: Translator, cards: tuple[Card, ...], limit: int) -> str:
    crowned = {CREATURE_OF[card] for card in cards if card in ROYALS}
    counts = sorted(
        ((count_of(creature, cards), creature) for creature in CREATURES), key=lambda pair: -pair[0]
    )
    alarms = {limit - 2: "⚠️", limit - 1: "🚨"}
    return " · ".join(
        f"{name_of(words, creature)}{'👑' * (creature in crowned)}"
        + (f"{NO_BREAK}**×{count}**" if count > 1 else "")
        + ("💀" if count >= limit else alarms.get(count, ""))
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
    cards = " · ".join(f"{name_of(words, card)} ×{count}" for card, count in held.items()) or words(
        "hand-empty"
    )
    alt = words.list([f"{word_for(words, card)} ×{count}" for card, count in held.items()])
    return Frame(
        prompt,
        [cards],
        Picture.of(draw_hand, RoachHand(own)),
        words("alt-hand", cards=alt or words("hand-empty")),
    )


def open_hand(ctx: RenderContext, view: View) -> str:
    assert view.seat is not None
    held = in_hand_order(view.hand)
    cards = " ".join(JOINER.join([*emoji_of(card), f"×{count}"]) for card, count in held.items())
    return ctx.words("open-hand", who=ctx.who[view.seat], cards=cards or "–")
