"""What one seat may know, and the moves that follow from it."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from engine.game import Seat, reusing
from engine.roach.cards import CLAIMS, KINDS, SPECIALS, Card, Claim, matches
from engine.roach.moves import Call, Forfeit, Move, Offer, Pass, Peek
from engine.roach.state import Link, Options, Phase, State


class View(NamedTuple):
    seat: Seat | None  # None for a spectator
    options: Options
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    face_up: tuple[tuple[Card, ...], ...]
    penalty_top: Card | None
    penalty_size: int
    to_move: Seat | None
    phase: Phase | None
    card: Card | None  # the face-down card, if this seat has seen it
    chain: tuple[Link, ...]
    winners: tuple[Seat, ...]


def view(state: State, seat: Seat | None) -> View:
    options, hands, face_up, penalty, _, to_move, phase, card, chain, winners = state
    if card is not None and not (phase == "pass" and seat == to_move) and not has_sent(chain, seat):
        card = None
    hand = () if seat is None else hands[seat]
    top = penalty[0] if penalty else None
    sizes = tuple(map(len, hands))
    return View(seat, options, hand, sizes, face_up, top, len(penalty), to_move, phase, card, chain, winners)


def has_sent(chain: tuple[Link, ...], seat: Seat | None) -> bool:
    for link in chain:  # noqa: SIM110 - `any` over a generator takes several times as long
        if link.seat == seat:
            return True
    return False


def may_peek(chain: tuple[Link, ...], players: int) -> bool:
    """Whether someone is left to pass the card to."""
    return len(chain) < players - 1


def fresh_seats(chain: tuple[Link, ...], players: int) -> list[Seat]:
    """Who the card can still be passed to: neither a sender nor its present holder."""
    involved = {chain[0].seat, *[link.to for link in chain]}
    return [seat for seat in range(players) if seat not in involved]


def forfeits(hand: tuple[Card, ...], claim: Claim) -> list[tuple[Card, ...]]:
    """Every way to pay from a sorted hand; none if it cannot be paid in full.

    Ruling: where several cards match, the player chooses.
    """
    matching: list[tuple[Card, ...]] = [(card,) for card in dict.fromkeys(hand) if matches(card, claim)]
    return matching or list(dict.fromkeys(combinations([c for c in hand if c not in SPECIALS], 2)))


def legal_moves(view: View) -> Sequence[Move]:
    seat, phase, players = view.seat, view.phase, len(view.hand_sizes)
    if seat is None or seat != view.to_move:
        return ()
    if phase == "answer":
        return _answers(seat, may_peek(view.chain, players))
    moves: list[Move] = []
    if phase == "offer":
        offers = _offers(seat, players)
        for card in dict.fromkeys(view.hand):
            moves += offers[card]
    elif phase == "pass":
        for to in fresh_seats(view.chain, players):
            moves += _passes(seat, to)
    else:
        moves += [_forfeit(seat, cards) for cards in forfeits(view.hand, view.chain[-1].claim)]
    return moves


# Each move is built once. Six seats and sixteen kinds of card bound these caches to about 10,000 moves.
_forfeit = reusing(Forfeit)


@cache
def _offers(seat: Seat, players: int) -> dict[Card, tuple[Move, ...]]:
    others = [to for to in range(players) if to != seat]
    return {card: tuple(Offer(seat, card, to, claim) for to in others for claim in CLAIMS) for card in KINDS}


@cache
def _answers(seat: Seat, with_peek: bool) -> tuple[Move, ...]:
    calls = (Call(seat, True), Call(seat, False))
    return (*calls, Peek(seat)) if with_peek else calls


@cache
def _passes(seat: Seat, to: Seat) -> tuple[Move, ...]:
    return tuple(Pass(seat, to, claim) for claim in CLAIMS)
