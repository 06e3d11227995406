"""The end of a round: piles, roll-offs, the Lucky8 and the valley."""

from collections.abc import Sequence

from engine.dice import Dice
from engine.game import Seat, reusing
from engine.jackal.cards import LUCKY8, TAKE2_PAWS, number_of, paws_of
from engine.jackal.events import (
    Event,
    FellShort,
    RolledOff,
    ScoringBegan,
    Throws,
    ValleyPaid,
    ValleyThrown,
    ValleyTook,
    Won,
)
from engine.jackal.state import Board, Pile

_pile, _fell_short = reusing(Pile), reusing(FellShort)
_valley_took, _valley_paid = reusing(ValleyTook), reusing(ValleyPaid)


def score_round(
    board: Board, display: tuple[Pile, ...], valley_dice: tuple[int, ...], dice: Dice, events: list[Event]
) -> tuple[Board, list[Pile]]:
    """The board after scoring, and the piles that stay."""
    events.append(
        ScoringBegan(
            display, valley_dice, board.valley, board.stacks, board.take2s, board.paws, len(board.deck)
        )
    )
    in_valley = list(valley_dice)
    hits: list[list[Seat]] = []
    for pile in display:
        hits.append([])
        number = number_of(pile.card)
        for seat, placed in enumerate(pile.dice):
            if not placed:
                continue
            if sum(placed) == number:
                hits[-1].append(seat)
            else:
                in_valley[seat] += len(placed)
    events += [
        _fell_short(seat, now - was) for seat, was in enumerate(valley_dice) if (now := in_valley[seat]) > was
    ]

    owners = _owners(display, hits, dice, events)
    stacks, take2s = list(board.stacks), list(board.take2s)
    # Ruling: a round's cards go on highest first. Take2s are kept apart, and a won Lucky8 leaves the game.
    for index in sorted(owners, key=lambda index: -display[index].number):
        seat, (card, take2, _) = owners[index], display[index]
        take2s[seat] += take2
        if isinstance(card, int):
            stacks[seat] += (card,)
    valley = _settle_valley(board.valley, stacks, in_valley, dice, events)

    paws = tuple([sum(map(paws_of, stack)) + TAKE2_PAWS * take2s[seat] for seat, stack in enumerate(stacks)])
    cleared = ((),) * len(stacks)
    staying = [
        _pile(card, take2, cleared) for index, (card, take2, _) in enumerate(display) if index not in owners
    ]
    return board._replace(valley=valley, stacks=tuple(stacks), take2s=tuple(take2s), paws=paws), staying


def _owners(
    display: tuple[Pile, ...], hits: list[list[Seat]], dice: Dice, events: list[Event]
) -> dict[int, Seat]:
    owners: dict[int, Seat] = {}
    sweeper = None
    for index, rivals in enumerate(hits):
        if not rivals:
            continue
        pile = display[index]
        while len(rivals) > 1:
            throws = _throw(rivals, [len(placed) for placed in pile.dice], dice)
            events.append(RolledOff(index, pile.card, throws))
            rivals = highest(throws)
        owners[index] = rivals[0]
        events.append(Won(rivals[0], index, pile.card, pile.paws, swept=False))
        if pile.card == LUCKY8:
            sweeper = rivals[0]
    if sweeper is not None:
        for index, pile in enumerate(display):
            if index not in owners:
                # Ruling: Take2s come along.
                owners[index] = sweeper
                events.append(Won(sweeper, index, pile.card, pile.paws, swept=True))
    return owners


def _settle_valley(
    card: int | None, stacks: list[tuple[int, ...]], counts: list[int], dice: Dice, events: list[Event]
) -> int | None:
    """Move cards between `stacks` and the valley, and return the valley's new card."""
    visitors = [seat for seat, count in enumerate(counts) if count]
    if not visitors:
        return card
    taker: Seat | None
    payer: Seat | None
    if len(visitors) > 1:
        taker, payer = _rank_visitors(visitors, counts, dice, events)
    else:
        taker, payer = (None, visitors[0]) if card is None else (visitors[0], None)
    if taker is not None:
        events.append(_valley_took(taker, card))
        if card is not None:
            stacks[taker] += (card,)
        card = None
    if payer is not None:
        # Ruling: a player with no pack card pays nothing.
        if stacks[payer]:
            card, stacks[payer] = stacks[payer][-1], stacks[payer][:-1]
        events.append(_valley_paid(payer, card))
    return card


def _rank_visitors(
    visitors: list[Seat], counts: list[int], dice: Dice, events: list[Event]
) -> tuple[Seat, Seat]:
    # Ruling: settle the highest first, then the lowest among the others by their first throws.
    first = _throw(visitors, counts, dice)
    events.append(ValleyThrown(first, "all"))
    top = highest(first)
    while len(top) > 1:
        throws = _throw(top, counts, dice)
        events.append(ValleyThrown(throws, "highest"))
        top = highest(throws)
    bottom = lowest(tuple([throw for throw in first if throw[0] != top[0]]))
    while len(bottom) > 1:
        throws = _throw(bottom, counts, dice)
        events.append(ValleyThrown(throws, "lowest"))
        bottom = lowest(throws)
    return top[0], bottom[0]


def _throw(seats: Sequence[Seat], counts: Sequence[int], dice: Dice) -> Throws:
    return tuple([(seat, dice.roll(counts[seat])) for seat in seats])


def _ranks(throws: Throws) -> dict[Seat, tuple[int, int]]:
    # At equal totals fewer dice rank higher. Ruling: so too in the valley.
    return {seat: (sum(rolled), -len(rolled)) for seat, rolled in throws}


def highest(throws: Throws) -> list[Seat]:
    ranks = _ranks(throws)
    best = max(ranks.values())
    return [seat for seat, rank in ranks.items() if rank == best]


def lowest(throws: Throws) -> list[Seat]:
    ranks = _ranks(throws)
    worst = min(ranks.values())
    return [seat for seat, rank in ranks.items() if rank == worst]
