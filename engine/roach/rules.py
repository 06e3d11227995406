"""The rules of Cockroach Poker Royal."""

from collections.abc import Mapping

from engine.dice import Dice
from engine.errors import BadRecord, IllegalMove
from engine.game import OptionValue, Seat, Setup, check_turn, replaced, reusing
from engine.roach.cards import CLAIMS, CREATURE_OF, ROYALS, SPECIALS, Card, count_of, is_true
from engine.roach.events import Called, Event, Laid, Lost, Offered, Passed, Peeked, Pocketed, Saw, Source
from engine.roach.moves import Call, Forfeit, Move, Offer, Pass, Peek
from engine.roach.state import Link, Options, Phase, State
from engine.roach.view import forfeits, has_sent, may_peek

OPTION_VALUES: dict[str, tuple[OptionValue, ...]] = {
    "leftovers": ("box", "penalty"),
    "empty_hand": ("on_lead", "at_once"),
    "long_duel": (False, True),
}

Hands = tuple[tuple[Card, ...], ...]
Result = tuple[State, tuple[Event, ...]]

_link, _saw, _laid = reusing(Link), reusing(Saw), reusing(Laid)
_offered, _peeked, _passed = reusing(Offered), reusing(Peeked), reusing(Passed)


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
    after = _in_play(state, hands, to, "answer", card, (_link(seat, to, claim),))
    return after, (_offered(seat, to, claim), _saw(seat, card))


def _peek(state: State, move: Peek) -> Result:
    seat, card = move.seat, state.card
    assert card is not None
    if not may_peek(state.chain, len(state.hands)):
        raise IllegalMove("must-call")
    return _in_play(state, state.hands, seat, "pass", card, state.chain), (_peeked(seat), _saw(seat, card))


def _pass(state: State, move: Pass) -> Result:
    seat, to, claim = move.seat, move.to, move.claim
    _check_claim(state, move)
    if has_sent(state.chain, to):
        raise IllegalMove("already-seen")
    chain = (*state.chain, _link(seat, to, claim))
    return _in_play(state, state.hands, to, "answer", state.card, chain), (_passed(seat, to, claim),)


def _in_play(
    state: State, hands: Hands, to_move: Seat, phase: Phase, card: Card | None, chain: tuple[Link, ...]
) -> State:
    """`state` a step further into a challenge. Spelled out because `_replace` is slow."""
    return State(
        state.options, hands, state.face_up, state.penalty, state.boxed, to_move, phase, card, chain, ()
    )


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
    called = Called(move.seat, move.believe, card, state.chain, seat)
    if card in SPECIALS:
        return _pocket(state, seat, card, called)
    return _lay(state, state.hands, seat, (card,), "challenge", [called])


def _pocket(state: State, seat: Seat, card: Card, called: Called) -> Result:
    hands = _holding(state.hands, seat, card)
    after = _in_play(state, hands, seat, "forfeit", None, state.chain)
    events = (called, Pocketed(seat, card, "challenge"))
    if forfeits(hands[seat], state.chain[-1].claim):
        return after, events
    # Ruling: whoever cannot pay in full loses at once, keeps the special card and lays nothing.
    return _over(after, seat), (*events, Lost(seat, "cannot-pay"))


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
    return _lay(state, replaced(state.hands, move.seat, hand), move.seat, cards, "forfeit", [])


def _lay(
    state: State, hands: Hands, seat: Seat, cards: tuple[Card, ...], source: Source, events: list[Event]
) -> Result:
    """End the challenge: `seat` lays `cards` and what their royals draw, then leads unless someone lost."""
    penalty = state.penalty
    laid = []
    for card in cards:
        laid.append(card)
        events.append(_laid(seat, card, source))
        while card in ROYALS:
            # Seven royals draw at most seven cards, so the pile cannot run dry.
            card, penalty = penalty[0], penalty[1:]
            if card in SPECIALS:
                # Ruling: it goes into the hand, and nothing more happens.
                hands = _holding(hands, seat, card)
                events.append(Pocketed(seat, card, "penalty"))
            else:
                laid.append(card)
                events.append(_laid(seat, card, "penalty"))
    face_up = replaced(state.face_up, seat, tuple(sorted((*state.face_up[seat], *laid))))
    after = State(state.options, hands, face_up, penalty, state.boxed, seat, "offer", None, (), ())
    if lost := _loss(after, seat, laid):
        return _over(after, lost.seat), (*events, lost)
    return after, tuple(events)


def _loss(state: State, taker: Seat, laid: list[Card]) -> Lost | None:
    for card in laid:
        if count_of(CREATURE_OF[card], state.face_up[taker]) >= state.options.losing_count:
            return Lost(taker, "set", CREATURE_OF[card])
    if not state.hands[taker]:
        return Lost(taker, "empty-hand")
    if state.options.empty_hand_at_once and () in state.hands:
        return Lost(state.hands.index(()), "empty-hand")
    return None


def _over(state: State, loser: Seat) -> State:
    winners = tuple(seat for seat in range(len(state.hands)) if seat != loser)
    return state._replace(to_move=None, phase=None, chain=(), winners=winners)


def _holding(hands: Hands, seat: Seat, card: Card) -> Hands:
    return replaced(hands, seat, tuple(sorted((*hands[seat], card))))


def _without(hand: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    rest = list(hand)
    try:
        rest.remove(card)
    except ValueError:
        raise IllegalMove("card-not-held") from None
    return tuple(rest)
