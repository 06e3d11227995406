"""Builders that put either game into the position a test is about."""

from collections import Counter
from random import Random

import pytest

from engine.dice import RandomDice, RecordedDice
from engine.errors import BadRecord, IllegalMove
from engine.game import Setup
from engine.jackal import JACKAL
from engine.jackal.cards import TAKE2_PAWS, paws_of
from engine.jackal.moves import Place
from engine.jackal.state import Pile
from engine.match import Match
from engine.roach import ROACH
from engine.roach.moves import Call, Offer


class Table:
    """A position that moves on as a test plays. `events` holds what the last `play` caused."""

    def __init__(self, game, state, events=()):
        self.game, self.state, self.events = game, state, list(events)

    def play(self, *moves, dice=()):
        """Make the moves, which must roll exactly these dice."""
        source = RecordedDice(dice)
        self.events = []
        for move in moves:
            self.state, events = self.game.apply(self.state, move, source)
            self.events += events
        assert not _has_more(source), "some of the dice were not rolled"
        return self

    def refusal(self, move):
        """The code with which the rules refuse `move`."""
        assert move not in self.legal_moves()
        with pytest.raises(IllegalMove) as caught:
            self.game.apply(self.state, move, RecordedDice(()))
        return caught.value.code

    def view(self, seat):
        return self.game.view(self.state, seat)

    def legal_moves(self):
        return list(self.game.legal_moves(self.view(self.state.to_move)))

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def _has_more(dice):
    try:
        dice.roll(1)
    except BadRecord:
        return False
    return True


def stacked(game, *top):
    """The game's whole deck, with these cards on top."""
    return (*top, *(Counter(game.deck) - Counter(top)).elements())


def deal(game, players, *, deck=None, first=0, dice=(), **options):
    setup = Setup(players, game.full_options(options, players), first, tuple(deck or game.deck))
    return Table(game, *game.start(setup, RecordedDice(dice)))


def random_game(game, players, seed, **options):
    """The match after the deal and after each move of a random game."""
    rng = Random(seed)
    dice = RandomDice(rng)
    match = Match.begin(game, game.shuffle(players, options, rng), dice)
    yield match
    while match.to_move is not None:
        match = match.play(rng.choice(game.legal_moves(match.view(match.to_move))), dice)
        yield match


def cards(names):
    """Roach cards as the engine keeps them: `cards("toad bat")` is `("bat", "toad")`."""
    return tuple(sorted(names.split()))


def roach_table(*hands, face_up=None, penalty="scorpion stinkbug cockroach", **options):
    """Seat 0 is about to lead. `face_up` maps seats to cards, and `penalty` reads from the top."""
    state = deal(ROACH, len(hands), **options).state._replace(
        hands=tuple(cards(hand) for hand in hands),
        face_up=tuple(cards((face_up or {}).get(seat, "")) for seat in range(len(hands))),
        penalty=tuple(penalty.split()),
        boxed=(),
    )
    return Table(ROACH, state)


def challenge(card, claim, call):
    """Seat 0 offers a card to seat 1, who calls "believe" or "doubt"."""
    return Offer(0, card, 1, claim), Call(1, {"believe": True, "doubt": False}[call])


def pile(card, *dice, take2=0):
    """A jackal pile, with the dice of seat 0, seat 1 and so on: `pile(9, (), (4, 5))`."""
    return Pile(card, take2, dice)


def place(seat, *dice):
    """`place(0, (5, 2))`: seat 0 puts a 5 on pile 2."""
    return Place(seat, tuple(sorted(dice)))


def jackal_table(*piles, roll, dice_left=None, valley_dice=None, deck=None, **board):
    """Seat 0 has just rolled. There is one player fewer than piles, and a pile may be a bare card.

    `board` sets fields of the `Board`. Unless it says otherwise, the valley is empty.
    """
    players = len(piles) - 1
    piles = [each if isinstance(each, Pile) else pile(each) for each in piles]
    state = deal(JACKAL, players, dice=(1, 1, 1)).state
    deck = (21, 20, 19, 18, 17, 16, 15) if deck is None else tuple(deck)
    board = state.board._replace(**{"valley": None, "deck": deck, "unseen": deck, **board})
    paws = [
        sum(map(paws_of, stack)) + TAKE2_PAWS * take2s
        for stack, take2s in zip(board.stacks, board.take2s, strict=True)
    ]
    state = state._replace(
        board=board._replace(paws=tuple(paws)),
        display=tuple(each._replace(dice=(*each.dice, *[()] * players)[:players]) for each in piles),
        dice_left=dice_left or (len(roll), *[3] * (players - 1)),
        valley_dice=valley_dice or (0,) * players,
        roll=tuple(sorted(roll)),
        rerolls_left=board.last_die_rolls - 1 if len(roll) == 1 else 0,
    )
    return Table(JACKAL, state)


def scored(*piles, throws=(), ends=False, **position):
    """The table after a round that finished with the dice lying as in `piles`.

    Seat 0's last die is lifted off and put back. `throws` are the dice that scoring must roll.
    """
    players = len(piles) - 1
    table = jackal_table(*piles, roll=(1,), dice_left=(1, *[0] * (players - 1)), **position)
    display = list(table.state.display)
    index = max(index for index, each in enumerate(display) if each.dice[0])
    (*staying, die), *others = display[index].dice
    display[index] = display[index]._replace(dice=(tuple(staying), *others))
    table.state = table.state._replace(display=tuple(display), roll=(die,))
    next_roll = () if ends else (1, 1, 1)
    return table.play(place(0, (die, index)), dice=(*throws, *next_roll))
