"""Ways to place dice, and words for what each leads to."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from bot.games.jackal.wording import added, name_of, percent, the_card
from bot.ui.context import RenderContext
from engine.dice import SIDES
from engine.jackal.cards import LUCKY8
from engine.jackal.moves import Placement
from engine.jackal.odds import finish_odds
from engine.jackal.view import View, placements

_PUT_ON = {1: "put-on-one", 2: "put-on-two", 3: "put-on-three"}  # cards


class Effect(NamedTuple):
    """What a placement does to one pile."""

    pile: int
    dice: tuple[int, ...]
    room: int  # what is then left; 0 is a hit
    paws: int  # what it would win as the table lies, if it hits
    outcome: Literal["exact", "sweeps", "contested", "to-go", "short"]  # contested: a rival has hit it too


def ways_to_place(view: View) -> list[Placement]:
    assert view.to_move is not None
    return placements(view.roll, [pile.room(view.to_move) for pile in view.display])


def falls_short(room: int, dice_left: int) -> bool:
    """For certain: even the highest rolls could not make up the difference."""
    return room > SIDES * dice_left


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

    def effect(index: int, dice: tuple[int, ...]) -> Effect:
        if room := rooms[index]:
            is_short = falls_short(room, len(view.roll) - len(way))
            return Effect(index, dice, room, 0, "short" if is_short else "to-go")
        if hit_by(view, index):
            return Effect(index, dice, 0, worth(index), "contested")
        return Effect(
            index, dice, 0, worth(index), "sweeps" if view.display[index].card == LUCKY8 else "exact"
        )

    return [effect(index, dice) for index, dice in by_pile.items()]


def _abandoned_by(view: View, way: Placement) -> list[int]:
    """The piles with dice from an earlier turn that this placement leaves too few dice to finish."""
    seat, rolled = view.to_move, len(view.roll)
    assert seat is not None
    return [
        index
        for index, pile in enumerate(view.display)
        if pile.dice[seat] and all(at != index for _, at in way)
        if falls_short(pile.room(seat), rolled - len(way)) and not falls_short(pile.room(seat), rolled)
    ]


def is_last_miss(view: View, way: Placement) -> bool:
    assert view.to_move is not None
    return len(view.roll) == 1 and view.display[way[0][1]].room(view.to_move) != view.roll[0]


def hit_by(view: View, index: int) -> list[int]:
    return [seat for seat in range(len(view.paws)) if view.display[index].room(seat) == 0]


def side_of(view: View, index: int) -> str:
    """`l` or `r` where the display holds two cards of this number."""
    cards = [pile.card for pile in view.display]
    return "" if cards.count(cards[index]) == 1 else "l" if cards.index(cards[index]) == index else "r"


def code_of(view: View, index: int) -> str:
    return f"{view.display[index].number}{side_of(view, index)}"


def written(view: View, way: Placement) -> str:
    return " ".join(f"{die}>{code_of(view, index)}" for die, index in way)


def the_pile(ctx: RenderContext, view: View, index: int) -> str:
    return the_card(ctx.words, view.display[index].card, side_of(view, index))


def bare_pile(ctx: RenderContext, view: View, index: int) -> str:
    card, side = view.display[index].card, side_of(view, index)
    return ctx.words(f"bare-card-{side}", card=card) if side else name_of(card)


def odds_of_finishing(view: View, effect: Effect, way: Placement) -> int:
    """In percent, with the dice that `way` leaves."""
    return percent(finish_odds(effect.room, len(view.roll) - len(way), view.last_die_rolls))


def outcome_of(ctx: RenderContext, effect: Effect) -> str:
    return ctx.words(f"outcome-{effect.outcome}", room=effect.room, count=effect.paws)


def put_on(ctx: RenderContext, view: View, way: Placement) -> str:
    """The placement alone, without what it leads to."""
    return _put_on(ctx, view, effects_of(view, way), the_pile)


def _put_on(
    ctx: RenderContext, view: View, effects: list[Effect], named: Callable[[RenderContext, View, int], str]
) -> str:
    facts = {f"dice{at}": added(one.dice) for at, one in enumerate(effects, 1)}
    facts |= {f"card{at}": named(ctx, view, one.pile) for at, one in enumerate(effects, 1)}
    return ctx.words(_PUT_ON[len(effects)], **facts, count=sum(len(one.dice) for one in effects))


class Wording(NamedTuple):
    label: str
    warning: str = ""  # goes under the button


def wordings(ctx: RenderContext, view: View, way: Placement) -> Iterator[Wording]:
    """Ways for a button to say what it does, the best first. None leaves out a cost."""
    words, effects, abandoned = ctx.words, effects_of(view, way), _abandoned_by(view, way)
    warning = words("warn-last-miss") if is_last_miss(view, way) else _warning(ctx, view, effects, abandoned)
    for named in (the_pile, bare_pile):
        move, outcomes = _put_on(ctx, view, effects, named), []
        if abandoned and all(one.outcome != "short" for one in effects):
            outcomes = [
                words("outcome-gives-up", cards=words.all_of([named(ctx, view, at) for at in abandoned]))
            ]
        elif len(effects) == 1:
            outcomes = [outcome_of(ctx, one) for one in (effects[0], effects[0]._replace(paws=0))]
        elif all(one.outcome in ("exact", "sweeps") for one in effects):
            outcomes = [words("outcome-all-exact")]
        if warning:
            yield Wording(move, warning)
        yield from (Wording(words("put-with-outcome", move=move, outcome=one)) for one in outcomes)
        if not warning:
            yield Wording(move)


def _warning(ctx: RenderContext, view: View, effects: list[Effect], abandoned: list[int]) -> str:
    """What a placement can cost: a visit to the valley, or else a roll-off."""
    words = ctx.words
    if short := sorted([*abandoned, *[one.pile for one in effects if one.outcome == "short"]]):
        return words("warn-short", cards=words.all_of([the_pile(ctx, view, index) for index in short]))
    contested = [one.pile for one in effects if one.outcome == "contested"]
    if not contested:
        return ""
    cards = words.all_of([the_pile(ctx, view, index) for index in contested])
    rival, *others = {seat for index in contested for seat in hit_by(view, index)}
    key = "warn-rivals" if others else "warn-rival"
    return words(key, who=ctx.who[rival], cards=cards, count=len(contested))


def long_label(ctx: RenderContext, view: View, way: Placement) -> tuple[str, str]:
    """For a list of suggestions: each card's outcome, and a note with the odds."""
    effects, left = effects_of(view, way), len(view.roll) - len(way)
    labels = [
        ctx.words(
            "dice-on-card",
            dice=added(one.dice),
            card=the_pile(ctx, view, one.pile),
            outcome=outcome_of(ctx, one),
        )
        for one in effects
    ]
    notes = [
        ctx.words(
            "odds-finish",
            card=the_pile(ctx, view, one.pile),
            percent=odds_of_finishing(view, one, way),
        )
        for one in effects
        if ctx.aids and one.outcome == "to-go"
    ]
    return " / ".join(labels), " · ".join([*notes, *[ctx.words("dice-kept", count=left)] * bool(left)])
