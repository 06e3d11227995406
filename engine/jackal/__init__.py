"""Jackal & High."""

from engine.game import Game
from engine.jackal import cards, habits, moves, players, rules, state, view

JACKAL = Game(
    name="jackal",
    player_counts=range(2, 6),
    option_values=rules.OPTION_VALUES,
    deck=cards.DECK,
    uses_dice=True,
    start=rules.start,
    apply=rules.apply,
    view=view.view,
    legal_moves=view.legal_moves,
    read_move=moves.read_move,
    write_move=moves.write_move,
    position=state.position,
    players=players.PLAYERS,
    scores=habits.scores,
    habits=habits.tally,
)
