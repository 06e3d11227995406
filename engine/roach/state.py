"""A position, secrets and all."""

from typing import Literal, NamedTuple

from engine.game import Json, Seat
from engine.roach.cards import Card, Claim

Phase = Literal["offer", "answer", "pass", "forfeit"]


class Options(NamedTuple):
    empty_hand_at_once: bool
    losing_count: int  # this many of one creature, face up, lose the game


class Link(NamedTuple):
    """One step in the chain of claims."""

    seat: Seat
    to: Seat
    claim: Claim


class State(NamedTuple):
    options: Options
    hands: tuple[tuple[Card, ...], ...]  # each sorted
    face_up: tuple[tuple[Card, ...], ...]  # each sorted
    penalty: tuple[Card, ...]  # top first
    boxed: tuple[Card, ...]
    to_move: Seat | None
    phase: Phase | None
    card: Card | None  # face down, on its way
    chain: tuple[Link, ...]  # kept through a forfeit, which depends on the last claim
    winners: tuple[Seat, ...]


def position(state: State) -> Json:
    return {
        "to_move": state.to_move,
        "phase": state.phase,
        "hands": [list(hand) for hand in state.hands],
        "face_up": [list(cards) for cards in state.face_up],
        "penalty": list(state.penalty),
        "winners": list(state.winners),
    }
