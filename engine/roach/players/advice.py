"""Hard's judgement of a position and of every move in it, from what one seat has seen."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.roach.events import Event
from engine.roach.moves import Move, Offer, Pass
from engine.roach.players.challenge import solved
from engine.roach.players.counting import CLAIM_OF, KIND_OF, count_table
from engine.roach.players.hard import AdaptiveTurn
from engine.roach.players.network import shipped_network
from engine.roach.players.position import table_kind
from engine.roach.view import View, fresh_seats, legal_moves


class MoveEstimate(NamedTuple):
    win_chance: float
    probability: float  # that hard makes this move


def estimate_moves(view: View, history: Sequence[Event]) -> dict[Move, MoveEstimate]:
    """Every legal move of the view's seat; none if it is not to move.

    Rivals are expected to act between the equilibrium and their habits so far. Hard must stay
    unreadable, so it does not always make the move with the best chance.
    """
    moves = legal_moves(view)
    if not moves:
        return {}
    turn = AdaptiveTurn(view, history)
    if view.phase == "answer":
        losses = turn.answer_losses()
    elif view.phase == "forfeit":
        losses = turn.forfeit_losses()
    else:
        losses = {}
        for move in moves:
            assert isinstance(move, Offer | Pass)
            card = move.card if isinstance(move, Offer) else view.card
            assert card is not None
            losses[move] = turn.sending_loss(KIND_OF[card], (move.to, CLAIM_OF[move.claim]))
    odds = turn.move_odds()
    return {move: MoveEstimate(_win(losses[move]), odds.get(move, 0.0)) for move in moves}


def win_chance(view: View, history: Sequence[Event]) -> float:
    """The chance that the view's seat wins, whoever is to move. On its own turn it plays as hard does."""
    if view.to_move is None:
        return float(view.seat in view.winners)
    if view.to_move == view.seat:
        return sum(chance * share for chance, share in estimate_moves(view, history).values())
    table = count_table(view, history)
    challenge = solved(table, shipped_network(table_kind(table)))
    if view.phase == "offer":
        return _win(challenge.outcomes.before_offer())
    sender, holder, name = view.chain[-1]
    if view.phase == "forfeit":
        return _win(challenge.outcomes.if_forfeiting(view.to_move, CLAIM_OF[name]))
    odds = {KIND_OF[view.card]: 1.0} if view.card else dict(enumerate(challenge.plain_odds(view.chain)))
    if view.phase == "pass":
        onward = tuple(fresh_seats(view.chain, len(view.hand_sizes)))
        return _win(sum(p * challenge.if_passed_on(holder, kind, onward) for kind, p in odds.items() if p))
    if table.seat == sender and len(view.chain) == 1:
        belief = challenge.offers[holder, CLAIM_OF[name]].belief
        (payoff,) = challenge.sending_payoffs((), list(odds), holder, CLAIM_OF[name])
        return _win(payoff.at(belief))
    # A call between others is taken to be a coin toss.
    if_taken, claim = challenge.outcomes.if_taken, CLAIM_OF[name]
    return _win(
        sum(p / 2 * if_taken(s, kind, claim) for kind, p in odds.items() if p for s in (sender, holder))
    )


def _win(loss: float) -> float:
    return min(max(1 - loss, 0.0), 1.0)  # sums of chances can round to just outside
