"""The rules of Cockroach Poker Royal."""

from collections.abc import Mapping

from engine.dice import Dice
from engine.errors import BadRecord, IllegalMove
from engine.game import OptionValue, Seat, Setup, check_turn, replaced
from engine.roach.cards import CLAIMS, CREATURE_OF, ROYALS, SPECIALS, Card, Claim, count_of, is_true
from engine.roach.events import Called, Event, Laid, Lost, Offered, Passed, Peeked, Pocketed, Saw, Source
from engine.roach.moves import Call, Forfeit, Move, Offer, Pass, Peek
from engine.roach.state import Link, Options, State
from engine.roach.view import forfeits, fresh_seats

OPTION_VALUES: dict[str, tuple[OptionValue, ...]] = {
    "leftovers": ("box", "penalty"),
    "empty_hand": ("on_lead", "at_once"),
    "long_duel": (False, True),
}

Result = tuple[State, tuple[Event, ...]]


def check_options(options: Mapping[str, OptionValue], players: int) -> None:
    if options["long_duel"] and players > 2:
        raise BadRecord("long-duel-needs-two")


def start(setup: Setup, dice: Dice) -> Result:
    pile_size, losing_count = (16, 5) if setup.options["long_duel"] else (7, 4)
    penalty, rest = setup.deck[:pile_size], setup.deck[pile_size:]
    share = len(rest) // setup.players
    hands = [rest[seat * share : (seat + 1) * share] for seat in range(setup.players)]
    left_over = rest[share * setup.players :]
    hands[setup.first] += left_over[:1]
    spare = left_over[1:]
    if setup.options["leftovers"] == "penalty":
        penalty, spare = penalty + spare, ()
    options = Options(setup.options["empty_hand"] == "at_once", losing_count)
    dealt = tuple(tuple(sorted(hand)) for hand in hands)
    return State(
        options, dealt, ((),) * setup.players, penalty, spare, setup.first, "offer", None, (), ()
    ), ()


def apply(state: State, move: Move, dice: Dice) -> Result:
    check_turn(state, move.seat)
    phase = state.phase
    if phase == "offer" and isinstance(move, Offer):
        return _offer(state, move)
    if phase == "answer" and isinstance(move, Call):
        return _call(state, move)
    if phase == "answer" and isinstance(move, Peek):
        return _peek(state, move)
    if phase == "pass" and isinstance(move, Pass):
        return _pass(state, move)
    if phase == "forfeit" and isinstance(move, Forfeit):
        return _forfeit(state, move)
    raise IllegalMove(f"must-{phase}")


def _offer(state: State, move: Offer) -> Result:
    seat, card, to, claim = move.seat, move.card, move.to, move.claim
    _check_claim(state, move)
    hands = replaced(state.hands, seat, _without(state.hands[seat], card))
    chain = (Link(seat, to, claim),)
    after = State(
        state.options, hands, state.face_up, state.penalty, state.boxed, to, "answer", card, chain, ()
    )
    return after, (Offered(seat, to, claim), Saw(seat, card))


def _peek(state: State, move: Peek) -> Result:
    assert state.card is not None
    if not fresh_seats(state.chain, len(state.hands)):
        raise IllegalMove("must-call")
    return state._replace(phase="pass"), (Peeked(move.seat), Saw(move.seat, state.card))


def _pass(state: State, move: Pass) -> Result:
    _check_claim(state, move)
    if move.to not in fresh_seats(state.chain, len(state.hands)):
        raise IllegalMove("already-seen")
    chain = (*state.chain, Link(move.seat, move.to, move.claim))
    after = state._replace(to_move=move.to, phase="answer", chain=chain)
    return after, (Passed(move.seat, move.to, move.claim),)


def _check_claim(state: State, move: Offer | Pass) -> None:
    if move.to == move.seat:
        raise IllegalMove("to-self")
    if not 0 <= move.to < len(state.hands):
        raise IllegalMove("no-such-player")
    if move.claim not in CLAIMS:
        raise IllegalMove("no-such-claim")


def _call(state: State, move: Call) -> Result:
    card, last = state.card, state.chain[-1]
    assert card is not None
    seat = last.seat if move.believe == is_true(card, last.claim) else move.seat
    taker = _Taker(state, seat, state.hands[seat])
    taker.events.append(Called(move.seat, move.believe, card, state.chain, seat))
    taker.take(card, "challenge")
    return taker.owe_forfeit(last.claim) if card in SPECIALS else taker.finish()


def _forfeit(state: State, move: Forfeit) -> Result:
    hand = state.hands[move.seat]
    ways = forfeits(hand, state.chain[-1].claim)
    for card in move.cards:
        if card in SPECIALS:
            raise IllegalMove("special-forfeit")
        hand = _without(hand, card)
    cards = tuple(sorted(move.cards))
    if cards not in ways:
        raise IllegalMove("forfeit-match" if len(ways[0]) == 1 else "forfeit-two")
    taker = _Taker(state, move.seat, hand)
    for card in cards:
        taker.take(card, "forfeit")
    return taker.finish()


def _without(hand: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    if card not in hand:
        raise IllegalMove("card-not-held")
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]


class _Taker:
    """Scratch space for the cards that land on one player at the end of a challenge."""

    __slots__ = ("events", "face_up", "hand", "laid", "penalty", "seat", "state")

    def __init__(self, state: State, seat: Seat, hand: tuple[Card, ...]) -> None:
        self.state, self.seat, self.hand = state, seat, hand
        self.face_up, self.penalty = state.face_up[seat], state.penalty
        self.laid: list[Card] = []
        self.events: list[Event] = []

    def take(self, card: Card, source: Source) -> None:
        if card in SPECIALS:
            # Ruling: drawn from the penalty pile, it goes into the hand too, and nothing more happens.
            self.hand = tuple(sorted((*self.hand, card)))
            self.events.append(Pocketed(self.seat, card, source))
            return
        self.face_up = tuple(sorted((*self.face_up, card)))
        self.laid.append(card)
        self.events.append(Laid(self.seat, card, source))
        if card in ROYALS:
            # Seven royals draw at most seven cards, so the pile cannot run dry.
            top, self.penalty = self.penalty[0], self.penalty[1:]
            self.take(top, "penalty")

    def owe_forfeit(self, claim: Claim) -> Result:
        if not forfeits(self.hand, claim):
            # Ruling: whoever cannot pay in full loses at once, keeps the special card and lays nothing.
            return self._result(Lost(self.seat, "cannot-pay"))
        after, events = self._result(None)
        return after._replace(phase="forfeit", chain=self.state.chain), events

    def finish(self) -> Result:
        options = self.state.options
        for card in self.laid:
            if count_of(CREATURE_OF[card], self.face_up) >= options.losing_count:
                return self._result(Lost(self.seat, "set", CREATURE_OF[card]))
        if not self.hand:
            return self._result(Lost(self.seat, "empty-hand"))
        if options.empty_hand_at_once:
            for seat, hand in enumerate(self.state.hands):
                if not hand and seat != self.seat:
                    return self._result(Lost(seat, "empty-hand"))
        return self._result(None)

    def _result(self, lost: Lost | None) -> Result:
        state, seat = self.state, self.seat
        hands, face_up = replaced(state.hands, seat, self.hand), replaced(state.face_up, seat, self.face_up)
        after = State(state.options, hands, face_up, self.penalty, state.boxed, seat, "offer", None, (), ())
        if lost is None:
            return after, tuple(self.events)
        winners = tuple(other for other in range(len(hands)) if other != lost.seat)
        return after._replace(to_move=None, phase=None, winners=winners), (*self.events, lost)
