"""Ways to place dice, and words for what each leads to."""

from typing import NamedTuple

from bot.games.jackal.story import added, name_of, percent
from bot.ui.context import RenderContext
from engine.dice import SIDES
from engine.jackal.cards import LUCKY8
from engine.jackal.moves import Placement
from engine.jackal.odds import finish_odds
from engine.jackal.view import View, placements


class Effect(NamedTuple):
    """What a placement does to one pile."""

    pile: int
    dice: tuple[int, ...]
    room: int  # what is then left; 0 is a hit
    paws: int  # what it would win as the table lies, if it hits


def ways_to_place(view: View) -> list[Placement]:
    assert view.to_move is not None
    return placements(view.roll, [pile.room(view.to_move) for pile in view.display])


def effects_of(view: View, way: Placement) -> list[Effect]:
    seat = view.to_move
    assert seat is not None
    by_pile = {index: tuple(die for die, at in way if at == index) for index in sorted({at for _, at in way})}
    rooms = {index: view.display[index].room(seat) - sum(dice) for index, dice in by_pile.items()}

    def worth(index: int) -> int:
        if view.display[index].card != LUCKY8:
            return view.display[index].paws
        return sum(
            pile.paws
            for at, pile in enumerate(view.display)
            if at == index or (rooms.get(at) != 0 and all(sum(dice) != pile.number for dice in pile.dice))
        )

    return [
        Effect(index, dice, rooms[index], 0 if rooms[index] else worth(index))
        for index, dice in by_pile.items()
    ]


def side_of(view: View, index: int) -> str:
    """`l` or `r` where the display holds two cards of this number."""
    cards = [pile.card for pile in view.display]
    return "" if cards.count(cards[index]) == 1 else "l" if cards.index(cards[index]) == index else "r"


def code_of(view: View, index: int) -> str:
    return f"{view.display[index].number}{side_of(view, index)}"


def written(view: View, way: Placement) -> str:
    return " ".join(f"{die}>{code_of(view, index)}" for die, index in way)


def short_label(ctx: RenderContext, view: View, effects: list[Effect], only_pile: int | None = None) -> str:
    """For a button. Where piles or buttons are many, each outcome is only a sign."""
    left = len(view.roll) - sum(len(effect.dice) for effect in effects)
    parts = []
    for index, dice, room, paws in effects:
        card = "🍀8" if view.display[index].card == LUCKY8 else code_of(view, index).upper()
        kind, sign = (
            ("exact", "✅") if room == 0 else ("short", "🦅") if room > SIDES * left else ("to-go", "")
        )
        if room == 0 and any(view.display[index].room(seat) == 0 for seat in range(len(view.paws))):
            kind = "contested"  # a rival has hit it too, so the paws take a roll-off
        in_words = len(effects) == 1 and only_pile is None
        outcome = ctx.words(f"label-{kind}", room=room, count=paws) if in_words else sign
        if only_pile in (None, index):
            parts.append(f"{added(dice)}→{card}{outcome}")
    return " / ".join(parts)


def long_label(ctx: RenderContext, view: View, way: Placement) -> tuple[str, str]:
    """The whole of it, and a note with the odds."""
    words, left = ctx.words, len(view.roll) - len(way)
    labels, notes = [], []
    for index, dice, room, paws in effects_of(view, way):
        pile, side = view.display[index], side_of(view, index)
        card = words(f"twin-{side}", card=pile.card) if side else name_of(pile.card)
        hit = "choice-lucky8" if pile.card == LUCKY8 else "choice-exact"
        key = hit if room == 0 else "choice-short" if room > SIDES * left else "choice-to-go"
        labels.append(words(key, dice=added(dice), card=card, room=room, count=paws))
        if ctx.aids and key == "choice-to-go":
            notes.append(
                words("odds-finish", card=card, percent=percent(finish_odds(room, left, view.last_die_rolls)))
            )
    return " / ".join(labels), " · ".join([*notes, *[words("dice-kept", count=left)] * bool(left)])
