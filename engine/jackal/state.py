"""A position. Only the order of the deck is secret."""

from typing import NamedTuple

from engine.game import Json, Seat
from engine.jackal.cards import TAKE2_PAWS, Card, number_of, paws_of


class Pile(NamedTuple):
    card: Card
    take2: int
    dice: tuple[tuple[int, ...], ...]  # per seat, sorted

    @property
    def number(self) -> int:
        return number_of(self.card)

    @property
    def paws(self) -> int:
        return paws_of(self.card) + TAKE2_PAWS * self.take2

    def room(self, seat: Seat) -> int:
        """How far this seat's dice are from an exact hit."""
        return number_of(self.card) - sum(self.dice[seat])


class Board(NamedTuple):
    """What changes only between rounds."""

    last_die_rolls: int
    round: int
    leader: Seat  # who began this round
    deck: tuple[Card, ...]  # top first
    unseen: tuple[Card, ...]  # the same cards in a fixed order, which anyone could work out
    valley: int | None
    stacks: tuple[tuple[int, ...], ...]  # per seat, bottom first
    take2s: tuple[int, ...]
    paws: tuple[int, ...]


class State(NamedTuple):
    board: Board
    display: tuple[Pile, ...]
    dice_left: tuple[int, ...]  # unplaced dice per seat, the present roll included
    valley_dice: tuple[int, ...]  # per seat
    to_move: Seat | None
    roll: tuple[int, ...]  # sorted
    rerolls_left: int
    winners: tuple[Seat, ...]


def position(state: State) -> Json:
    return {
        "to_move": state.to_move,
        "round": state.board.round,
        "roll": list(state.roll),
        "display": [
            {"card": pile.card, "take2": pile.take2, "dice": [list(dice) for dice in pile.dice]}
            for pile in state.display
        ],
        "valley": state.board.valley,
        "stacks": [list(stack) for stack in state.board.stacks],
        "paws": list(state.board.paws),
        "winners": list(state.winners),
    }
