"""The buttons, list and form through which dice are placed. Each choice says what it leads to."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.errors import Refusal
from bot.games.jackal.story import added, faces, name_of, percent
from bot.ui.blocks import OPTION_LIMIT, Form, Style, button, field, option, row, rows, select, text
from bot.ui.context import RenderContext
from bot.words import Translator
from engine.game import Json
from engine.jackal.cards import LUCKY8, Card
from engine.jackal.moves import GoToValley, Move, Place, Placement, Reroll
from engine.jackal.odds import finish_odds
from engine.jackal.view import View, placements

KEEP = "keep"
_TYPED = re.compile(r"(\d)\s*(?:on|>|→|を)\s*(?:lucky\s*)?(\d{1,2})([lr]?)に?")


class _Target(NamedTuple):
    """A pile as the seat to move sees it."""

    card: Card
    side: str  # "l" or "r" where the display holds two of this number
    code: str  # how it is typed
    room: int
    paws: int


def _targets(view: View) -> list[_Target]:
    assert view.to_move is not None
    cards = [pile.card for pile in view.display]
    targets = []
    for index, pile in enumerate(view.display):
        side = "" if cards.count(pile.card) == 1 else "l" if cards.index(pile.card) == index else "r"
        targets.append(_Target(pile.card, side, f"{pile.number}{side}", pile.room(view.to_move), pile.paws))
    return targets


def controls(ctx: RenderContext, view: View) -> list[Json]:
    words, targets = ctx.words, _targets(view)
    ways = placements(view.roll, [target.room for target in targets])
    reroll = [button(words("button-reroll", count=view.rerolls_left), ctx.control("reroll"), Style.PRIMARY)]
    others = reroll if view.rerolls_left else []
    if not ways:
        return [row(*others, button(words("button-valley"), ctx.control("valley"), Style.NO))]
    if len(view.roll) == 1:
        buttons = []
        for ((die, index),) in _best_first(ways, targets):
            label, _ = _describe(words, (die,), targets[index], 0, 0)
            style = Style.YES if die == targets[index].room else Style.PLAIN
            buttons.append(button(label, ctx.control("place", f"{die}>{targets[index].code}"), style))
        return rows([*buttons, *others], 4)
    if len(ways) > OPTION_LIMIT:
        others = [row(button(words("button-split"), ctx.control("form")))]
    options = [_option(ctx, view, targets, way) for way in _shortlist(ways, targets)]
    return [
        row(select(ctx.control("pick"), words("choose-placement", dice=faces(view.roll)), options)),
        *others,
    ]


def decide(
    ctx: RenderContext, view: View, action: Sequence[str], values: Mapping[str, Sequence[str]]
) -> Move | Form:
    assert view.seat is not None
    match action:
        case ["reroll"]:
            return Reroll(view.seat)
        case ["valley"]:
            return GoToValley(view.seat)
        case ["form"]:
            return _split_form(ctx, view)
        case ["place", written]:
            return read_placement(view, written)
        case ["pick" | "split"]:
            chosen = [value for picked in values.values() for value in picked if value != KEEP]
            return read_placement(view, " ".join(chosen))
    raise Refusal("stale")


def read_placement(view: View, written: str) -> Place:
    """From a choice's value, or as a player would type it: `5 on 13, 8 on 13`."""
    assert view.seat is not None
    written = unicodedata.normalize("NFKC", written).lower()
    if re.search(r"[^\s,、]", _TYPED.sub("", written)):
        raise Refusal("placement-form")
    codes = [target.code for target in _targets(view)]
    dice = []
    for die, number, side in _TYPED.findall(written):
        if number + side not in codes:
            raise Refusal("which-twin" if f"{number}l" in codes else "illegal-no-such-pile", card=number)
        dice.append((int(die), codes.index(number + side)))
    return Place(view.seat, tuple(sorted(dice)))


def placement_options(ctx: RenderContext, view: View, typed: str) -> list[Json]:
    """For autocomplete. Typing pairs of die and card narrows the list, down to any legal placement."""
    targets = _targets(view)
    ways = placements(view.roll, [target.room for target in targets])
    numbers = [int(number) for number in re.findall(r"\d{1,2}", typed)]
    if not numbers:
        return [_option(ctx, view, targets, way) for way in _shortlist(ways, targets)]

    def fits(way: Placement) -> bool:
        pairs = [(die, view.display[index].number) for die, index in way]
        for pair in zip(numbers[::2], numbers[1::2], strict=False):
            if pair not in pairs:
                return False
            pairs.remove(pair)
        return len(numbers) % 2 == 0 or any(numbers[-1] in pair for pair in pairs)

    found = sorted(filter(fits, _best_first(ways, targets)), key=len)
    return [_option(ctx, view, targets, way) for way in found[:OPTION_LIMIT]]


def _by_pile(way: Placement) -> dict[int, tuple[int, ...]]:
    grouped: dict[int, tuple[int, ...]] = {}
    for die, index in way:
        grouped[index] = (*grouped.get(index, ()), die)
    return grouped


def _best_first(ways: list[Placement], targets: list[_Target]) -> list[Placement]:
    """Clean hits by their worth, then single dice, then the rest."""

    def rank(way: Placement) -> tuple[int, int, int]:
        piles = _by_pile(way)
        for index, dice in piles.items():
            if sum(dice) != targets[index].room:
                return (1 if len(way) == 1 else 1 + len(piles), 0, len(way))
        return (0, -sum(targets[index].paws for index in piles), len(way))

    return sorted(ways, key=rank)


def _shortlist(ways: list[Placement], targets: list[_Target]) -> list[Placement]:
    return _best_first(ways, targets)[:OPTION_LIMIT]


def _option(ctx: RenderContext, view: View, targets: list[_Target], way: Placement) -> Json:
    left, rolls = len(view.roll) - len(way), view.last_die_rolls if ctx.aids else 0
    parts = [_describe(ctx.words, dice, targets[index], left, rolls) for index, dice in _by_pile(way).items()]
    value = " ".join([f"{die}>{targets[index].code}" for die, index in way])
    notes = [note for _, note in parts if note] + ([ctx.words("dice-kept", count=left)] if left else [])
    return option(" / ".join([label for label, _ in parts]), value, " · ".join(notes))


@lru_cache(maxsize=8192)
def _describe(
    words: Translator, dice: tuple[int, ...], target: _Target, left: int, rolls: int
) -> tuple[str, str]:
    """A label and a note. `rolls` is the last die's allowance, or 0 to give no odds."""
    card = words(f"twin-{target.side}", card=target.card) if target.side else name_of(target.card)
    room = target.room - sum(dice)
    if room == 0:
        key = "choice-lucky8" if target.card == LUCKY8 else "choice-exact"
        return words(key, dice=added(dice), card=card, count=target.paws), ""
    label = words("choice-to-go" if left else "choice-short", dice=added(dice), card=card, room=room)
    if not (rolls and left):
        return label, ""
    odds = finish_odds(room, left, rolls)
    return label, words("odds-finish", card=card, percent=percent(odds)) if odds else words(
        "odds-none", card=card
    )


def _split_form(ctx: RenderContext, view: View) -> Form:
    words, targets = ctx.words, _targets(view)
    blocks = [text(words("split-advice"))]
    for number, die in enumerate(view.roll):
        rest = view.roll[:number] + view.roll[number + 1 :]
        options = [option(words("keep-die"), KEEP, chosen=True)]
        for target in targets:
            if die <= target.room:
                label, _ = _describe(words, (die,), target, len(rest), 0)
                clashes = sorted({other for other in rest if other <= target.room < die + other})
                note = words("too-much-with", dice=words.list(list(map(str, clashes)))) if clashes else ""
                options.append(option(label, f"{die}>{target.code}", note))
        if len(options) > 1:
            blocks.append(field(words("field-die", die=die), f"die{number}", words("keep-die"), options))
    return Form(words("button-split"), ctx.control("split"), blocks)
