"""What speaks for a move, and what it can cost, as facts that are true of the position."""

from collections.abc import Iterator, Sequence

from engine.dice import SIDES
from engine.game import Reason, Seat
from engine.jackal.cards import LUCKY8, paws_of
from engine.jackal.coach.chances import advise, placed
from engine.jackal.events import Event
from engine.jackal.moves import Move, Place, Reroll
from engine.jackal.odds import finish_odds, roll_off_odds
from engine.jackal.view import View, placements


def explain(view: View, history: Sequence[Event], move: Move) -> tuple[Reason, ...]:
    """Up to two things that the move can win, and up to two that it can cost."""
    if isinstance(move, Reroll):
        facts = [*_reroll(view, move.seat)]
    elif isinstance(move, Place):
        facts = [*_placement(view, move)]
    else:
        facts = [Reason("for", "nothing-fits", {}), *_valley(placed(view, move), move.seat)]
    pros, risks = ([one for one in facts if one.bearing == way] for way in ("for", "risk"))
    if not pros and move == advise(view, history):
        pros = [Reason("for", "no-better", {})]
    return (*pros[:2], *risks[-2:])  # the valley's risk comes last, and is never left out


def piles_to_hit(view: View) -> list[int]:
    """The piles that the roll of the seat to move can hit at once."""
    if view.to_move is None:
        return []
    sums: set[int] = set()
    for die in view.roll:
        sums |= {die, *[die + other for other in sums]}
    return [index for index, pile in enumerate(view.display) if pile.room(view.to_move) in sums]


def _reroll(view: View, seat: Seat) -> Iterator[Reason]:
    (die,) = view.roll
    hits = {
        index: placed(view, Place(seat, ((room, index),)))
        for index, pile in enumerate(view.display)
        if 0 < (room := pile.room(seat)) <= SIDES
    }

    def promise(index: int) -> tuple[bool, float]:
        """A hit that finishes the seat's last short pile comes first, and then the paws to expect."""
        after = hits[index]
        saves = _is_short(view, seat) and not _is_short(after, seat) and view.valley is None
        return saves, _worth(after, index) * _roll_off_odds(after, seat, index)

    in_hand = max((at for at in hits if view.display[at].room(seat) == die), key=promise, default=None)
    others = [at for at in hits if view.display[at].room(seat) != die]
    if in_hand is not None:
        # With dice short and a card in the valley, even a lesser hit can come on top of that card.
        lesser = others if _is_short(view, seat) and view.valley is not None else []
        others = [at for at in others if promise(at) > promise(in_hand)] or lesser
        if (odds := _roll_off_odds(hits[in_hand], seat, in_hand)) < 1:
            yield Reason("for", "contested", {"pile": in_hand, "odds": odds})
    if others:
        target = max(others, key=promise)
        facts = {
            "pile": target,
            "count": _worth(hits[target], target),
            "face": view.display[target].room(seat),
        }
        yield Reason("for", "gamble", facts | {"odds": _in_rolls(1, view.rerolls_left)})
        if (odds := _roll_off_odds(hits[target], seat, target)) < 1:
            yield Reason("risk", "roll-off", {"pile": target, "odds": odds})
        if _is_short(view, seat) and not _is_short(hits[target], seat):
            yield Reason("for", "gamble-saves", {"pile": target})
        elif (faces := len({view.display[at].room(seat) for at in others})) > 1:
            yield Reason("for", "other-hits", {"odds": _in_rolls(faces, view.rerolls_left)})
    if in_hand is not None:
        yield Reason("risk", "gives-up", {"pile": in_hand, "count": _worth(hits[in_hand], in_hand)})
    yield from _valley(view, seat, is_sought=in_hand is not None)
    if in_hand is None:
        yield Reason("for", "no-hit-yet", {"face": die})


def _placement(view: View, move: Place) -> Iterator[Reason]:
    seat, after = move.seat, placed(view, move)
    piles, kept = sorted({index for _, index in move.dice}), after.dice_left[seat]
    hit = [index for index in piles if not after.display[index].room(seat)]
    for index in hit:
        code = "lucky8" if after.display[index].card == LUCKY8 else "hit"
        yield Reason("for", code, {"pile": index, "count": _worth(after, index)})
        if (odds := _roll_off_odds(after, seat, index)) < 1:
            yield Reason("risk", "roll-off", {"pile": index, "odds": odds})

    within_reach = [
        at for at, pile in enumerate(after.display) if pile.room(seat) and _finishing(after, seat, at)
    ]
    if within_reach:
        begun = [at for at in within_reach if after.display[at].dice[seat]]
        target = max(begun or within_reach, key=lambda at: _finishing(after, seat, at) * _worth(after, at))
        facts = {"pile": target, "count": _worth(after, target), "odds": _finishing(after, seat, target)}
        if begun:
            code = "finish" if target in piles else "still-open"
            yield Reason("for", code, facts | {"room": after.display[target].room(seat)})
        else:
            yield Reason("for", "keep", facts | {"dice": kept})
        if any(not after.display[target].room(rival) for rival in range(len(view.paws))):
            yield Reason("risk", "rival-there", {"pile": target})
    elif not (hit or piles_to_hit(view) or view.rerolls_left):
        yield Reason("for", "last-miss" if len(view.roll) == 1 else "nothing-hits", {})
    if not hit:
        yield from _passed_up(view, move)
    if kept or _is_short(after, seat):
        yield from _valley(after, seat)
    else:
        yield Reason("for", "no-valley", {})


def _passed_up(view: View, move: Place) -> Iterator[Reason]:
    """The best hit that the roll could have made, which a player will want to hear about."""
    seat, hits = move.seat, []
    for way in placements(view.roll, [pile.room(seat) for pile in view.display]):
        index = way[0][1]
        if all(at == index for _, at in way) and sum(die for die, _ in way) == view.display[index].room(seat):
            after = placed(view, Place(seat, way))
            hits.append((_roll_off_odds(after, seat, index), _worth(after, index), index, len(way)))
    if hits:
        odds, count, index, dice = max(hits, key=lambda hit: hit[0] * hit[1])
        if odds < 1:
            yield Reason("for", "contested", {"pile": index, "odds": odds})
        else:
            yield Reason("risk", "gives-up", {"pile": index, "count": count})
            if len(move.dice) < dice and len(view.roll) - len(move.dice) > 1:  # one to finish, one to spare
                yield Reason("for", "waits", {})


def _valley(view: View, seat: Seat, *, is_sought: bool = False) -> Iterator[Reason]:
    """What dice that miss can win there, and what they can lose."""
    is_sure = not view.dice_left[seat] or any(
        pile.dice[seat] and not _finishing(view, seat, index) for index, pile in enumerate(view.display)
    )
    if view.valley is not None:
        prize = {"number": view.valley, "count": paws_of(view.valley)}
        rivals = [other for other in range(len(view.paws)) if other != seat]
        if not any(view.dice_left[one] or view.valley_dice[one] or _is_short(view, one) for one in rivals):
            yield Reason("for", "valley-alone", prize)
            return
        if is_sure or is_sought:
            yield Reason("for", "valley-prize", prize)
    way, stack = "sure" if is_sure else "maybe", view.stacks[seat]
    # A round's cards go on the stack before the valley is settled.
    if any(not pile.room(seat) for pile in view.display) or (view.dice_left[seat] and not stack):
        yield Reason("risk", "valley-new-card", {"way": way})
    elif stack:
        yield Reason(
            "risk", "valley-top-card", {"way": way, "number": stack[-1], "count": paws_of(stack[-1])}
        )
    else:
        yield Reason("for", "valley-free", {})


def _is_short(view: View, seat: Seat) -> bool:
    return any(pile.dice[seat] and pile.room(seat) for pile in view.display)


def _in_rolls(faces: int, rolls: int) -> float:
    return 1 - (1 - faces / SIDES) ** rolls


def _roll_off_odds(after: View, seat: Seat, index: int) -> float:
    """That the seat's hit wins the pile, as the dice lie."""
    pile = after.display[index]
    rivals = [len(dice) for other, dice in enumerate(pile.dice) if other != seat and not pile.room(other)]
    return roll_off_odds(len(pile.dice[seat]), tuple(sorted(rivals))) if rivals else 1.0


def _worth(view: View, index: int) -> int:
    """The paws that the pile's winner gets as the dice lie."""
    pile = view.display[index]
    unhit = [other for other in view.display if all(sum(dice) != other.number for dice in other.dice)]
    return pile.paws + (pile.card == LUCKY8) * sum(other.paws for other in unhit if other.card != LUCKY8)


def _finishing(after: View, seat: Seat, index: int) -> float:
    return float(finish_odds(after.display[index].room(seat), after.dice_left[seat], after.last_die_rolls))
