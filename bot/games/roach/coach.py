"""The coach's words: moves, reasons, and the lessons of a first game."""

from collections.abc import Set

from bot.games.roach.controls import action_for
from bot.games.roach.story import name_of, upshot
from bot.ui.coach_ui import CoachUi, Due
from bot.ui.context import RenderContext
from bot.ui.names import escaped, shortened
from engine.coach import Judged
from engine.roach.cards import KINDS, ROYALS, SPECIALS
from engine.roach.moves import Call, Forfeit, Move, Offer, Pass, Peek
from engine.roach.view import View, may_peek


def _plain_name(ctx: RenderContext, seat: int) -> str:
    """Without its mark or bold type: a move is set in bold, and a hint names one rival again and again."""
    return escaped(shortened(ctx.names[seat]))


def _move(ctx: RenderContext, view: View, move: Move) -> str:
    words = ctx.words
    names = [_plain_name(ctx, seat) for seat in range(len(ctx.names))]
    match move:
        case Offer(_, card, to, claim):
            return words("do-offer", card=name_of(words, card), who=names[to], claim=name_of(words, claim))
        case Pass(_, to, claim):
            return words("do-pass", who=names[to], claim=name_of(words, claim))
        case Call(_, believe):
            return words("button-believe") if believe else words("button-doubt")
        case Peek():
            return words("button-peek")
        case Forfeit(_, cards):
            return words("do-forfeit", cards=words.all_of([name_of(words, card) for card in cards]))


def _situation(ctx: RenderContext, view: View) -> str:
    if view.phase == "pass" and view.card:
        return ctx.words("situation-roach-pass", card=name_of(ctx.words, view.card))
    if view.phase != "answer":
        return ctx.words("situation-roach-forfeit") if view.phase == "forfeit" else ""
    last = view.chain[-1]
    return ctx.words(
        "situation-roach-answer", who=_plain_name(ctx, last.seat), claim=name_of(ctx.words, last.claim)
    )


def _fact(ctx: RenderContext, view: View, name: str, fact: str | int) -> str | int:
    if name == "who":
        return _plain_name(ctx, int(fact))
    return name_of(ctx.words, fact) if isinstance(fact, str) else fact


def _lessons(view: View, taught: Set[str]) -> dict[str, Due]:
    """A call can bring any card, and an offer any card in hand. Either can cost before the next choice."""
    phase, can_peek = view.phase, may_peek(view.chain, len(view.hand_sizes))
    answering = phase == "answer"
    at_stake = KINDS if answering else (view.card,) if phase == "pass" else view.hand
    royal = any(card in ROYALS for card in at_stake)
    return {
        "goal": Due.NOW,
        "offer": Due.of(now=phase == "offer"),
        "call": Due.of(now=answering),
        "peek": Due.of(now=answering and can_peek),
        "pass": Due.of(now=phase == "pass"),
        "last": Due.of(soon=answering and not can_peek and "peek" in taught),
        "royal": Due.of(now=royal),
        "penalty": Due.of(now=royal and (view.penalty_top in ROYALS or phase == "forfeit")),
        "special": Due.of(now=any(card in SPECIALS for card in at_stake)),
        "forfeit": Due.of(now=phase == "forfeit"),
        "empty-hand": Due.of(now=sum(card not in SPECIALS for card in view.hand) <= 3),
        "lead": Due.of(soon=answering and any(view.face_up)),
        "deck": Due.of(soon=answering),
        "penalty-special": Due.of(soon=view.penalty_top in SPECIALS and {"royal", "special"} <= taught),
    }


def _tip(judged: Judged) -> str:
    made, best = ({one.code for one in reasons} for reasons in (judged.move_reasons, judged.reasons))
    if any(code in made - best for code in ("call-can-lose", "return-can-lose", "forfeit-can-lose")):
        return "danger"
    if isinstance(judged.best, Call):
        return "count" if best & {"surely-false", "scarce", "plenty"} else "stakes"
    if "threat" in best - made and not best & {"hurts", "finishes"}:
        return "threat"
    return {Peek: "peek", Forfeit: "forfeit", Pass: "target"}.get(type(judged.best), "card")


COACH_UI = CoachUi(
    "roach",
    move=_move,
    situation=_situation,
    upshot=upshot,
    action=action_for,
    fact=_fact,
    tip_for=_tip,
    rules=_lessons,
    terms=lambda view: {"count": view.options.losing_count},
)
