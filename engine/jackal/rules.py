"""The rules of Jackal & High: set-up, refills and turns."""

from engine.dice import Dice
from engine.errors import IllegalMove
from engine.game import OptionValue, Seat, Setup, check_turn, replaced, reusing
from engine.jackal.cards import DECK, DICE_EACH, LUCKY8, TAKE2, Card, number_of
from engine.jackal.events import Ended, Event, Placed, Rolled, RoundBegan, Stranded
from engine.jackal.moves import Move, Place, Reroll
from engine.jackal.scoring import score_round
from engine.jackal.state import Board, Pile, State

OPTION_VALUES: dict[str, tuple[OptionValue, ...]] = {"last_die_rolls": (4, 3)}

Result = tuple[State, tuple[Event, ...]]

_rolled = reusing(Rolled)

_FIXED_ORDER = {card: index for index, card in enumerate(DECK)}


def start(setup: Setup, dice: Dice) -> Result:
    index = next(index for index, card in enumerate(setup.deck) if isinstance(card, int))
    deck, zeros = setup.deck[:index] + setup.deck[index + 1 :], (0,) * setup.players
    board = Board(
        last_die_rolls=int(setup.options["last_die_rolls"]),
        round=0,
        leader=setup.first,
        deck=deck,
        unseen=_unordered(deck),
        valley=setup.deck[index],
        stacks=((),) * setup.players,
        take2s=zeros,
        paws=zeros,
    )
    return _begin_round(board, [], setup.first, dice, [])


def apply(state: State, move: Move, dice: Dice) -> Result:
    check_turn(state, move.seat)
    if isinstance(move, Place):
        return _place(state, move, dice)
    if isinstance(move, Reroll):
        return _reroll(state, move.seat, dice)
    return _go_to_valley(state, move.seat, dice)


def _place(state: State, move: Place, dice: Dice) -> Result:
    seat = move.seat
    if not move.dice:
        raise IllegalMove("place-one")
    unplaced = list(state.roll)
    by_pile: dict[int, tuple[int, ...]] = {}
    for die, index in sorted(move.dice):  # as a record would, so that a replay tells the same story
        if die not in unplaced:
            raise IllegalMove("die-not-rolled", die=die)
        if not 0 <= index < len(state.display):
            raise IllegalMove("no-such-pile")
        unplaced.remove(die)
        by_pile[index] = (*by_pile[index], die) if index in by_pile else (die,)
    display = list(state.display)
    events: list[Event] = []
    for index, added in by_pile.items():
        card, take2, placed = display[index]
        own = tuple(sorted(placed[seat] + added)) if placed[seat] else added
        room = number_of(card) - sum(own)
        if room < 0:
            raise IllegalMove("over-the-number", number=number_of(card))
        display[index] = Pile(card, take2, replaced(placed, seat, own))
        events.append(Placed(seat, added, index, card, room))
    dice_left = replaced(state.dice_left, seat, len(unplaced))
    return _end_turn(state.board, tuple(display), dice_left, state.valley_dice, seat, dice, events)


def _reroll(state: State, seat: Seat, dice: Dice) -> Result:
    if not state.rerolls_left:
        raise IllegalMove("no-rerolls-left" if len(state.roll) == 1 else "reroll-needs-last-die")
    roll = dice.roll(1)
    after = State(
        state.board, state.display, state.dice_left, state.valley_dice, seat, roll, state.rerolls_left - 1, ()
    )
    return after, (_rolled(seat, roll, again=True),)


def _go_to_valley(state: State, seat: Seat, dice: Dice) -> Result:
    if any(state.roll[0] <= pile.room(seat) for pile in state.display):
        raise IllegalMove("a-die-fits")
    # Ruling: all of the roll's dice go.
    valley_dice = replaced(state.valley_dice, seat, len(state.roll))
    dice_left = replaced(state.dice_left, seat, 0)
    return _end_turn(
        state.board, state.display, dice_left, valley_dice, seat, dice, [Stranded(seat, state.roll)]
    )


def _end_turn(
    board: Board,
    display: tuple[Pile, ...],
    dice_left: tuple[int, ...],
    valley_dice: tuple[int, ...],
    seat: Seat,
    dice: Dice,
    events: list[Event],
) -> Result:
    players = len(dice_left)
    for step in range(1, players + 1):
        if dice_left[following := (seat + step) % players]:
            return _begin_turn(board, display, dice_left, valley_dice, following, dice, events)
    board, staying = score_round(board, display, valley_dice, dice, events)
    # Ruling: the first seat moves on by one each round.
    return _begin_round(board, staying, (board.leader + 1) % players, dice, events)


def _begin_turn(
    board: Board,
    display: tuple[Pile, ...],
    dice_left: tuple[int, ...],
    valley_dice: tuple[int, ...],
    seat: Seat,
    dice: Dice,
    events: list[Event],
) -> Result:
    roll = tuple(sorted(dice.roll(dice_left[seat])))
    rerolls = board.last_die_rolls - 1 if len(roll) == 1 else 0
    events.append(_rolled(seat, roll, again=False))
    return State(board, display, dice_left, valley_dice, seat, roll, rerolls, ()), tuple(events)


def _begin_round(board: Board, display: list[Pile], leader: Seat, dice: Dice, events: list[Event]) -> Result:
    players = len(board.stacks)
    deck, discarded = _refill(display, board.deck, players)
    unseen = board.unseen if len(deck) == len(board.deck) else _unordered(deck)
    zeros = (0,) * players
    if len(display) <= players:
        best = max(board.paws)
        # Ruling: equal scores share the win.
        winners = tuple(seat for seat, paws in enumerate(board.paws) if paws == best)
        over = State(
            board._replace(deck=deck, unseen=unseen), tuple(display), zeros, zeros, None, (), 0, winners
        )
        return over, (*events, Ended(winners, best))
    board = board._replace(round=board.round + 1, leader=leader, deck=deck, unseen=unseen)
    events.append(RoundBegan(board.round, discarded))
    return _begin_turn(board, tuple(display), (DICE_EACH,) * players, zeros, leader, dice, events)


def _refill(display: list[Pile], deck: tuple[Card, ...], players: int) -> tuple[tuple[Card, ...], int]:
    """Add piles to `display`. Returns the rest of the deck, and how many Lucky8s left the game."""
    drawn = waiting = discarded = 0
    while len(display) <= players and drawn < len(deck):
        card = deck[drawn]
        drawn += 1
        if card == TAKE2:
            waiting += 1
        elif card == LUCKY8 and any(pile.card == LUCKY8 for pile in display):
            discarded += 1
        else:
            display.append(Pile(card, waiting, ((),) * players))
            waiting = 0
    return deck[drawn:], discarded


def _unordered(deck: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(deck, key=_FIXED_ORDER.__getitem__))
