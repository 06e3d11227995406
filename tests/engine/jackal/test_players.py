"""What the players choose."""

import os
import subprocess
import sys
from functools import cache
from random import Random

import pytest

from engine.arena import Contest, play_game, tally
from engine.dice import RandomDice
from engine.jackal import JACKAL
from engine.jackal.cards import DECK, LUCKY8, paws_of
from engine.jackal.moves import GoToValley, Place, Reroll
from engine.jackal.players import PLAYERS
from engine.jackal.state import Pile
from engine.jackal.view import View
from engine.players import LEVELS, choose

THINKERS = [name for name in PLAYERS if name != "random"]


@cache
def positions(line_up, last_die_rolls=4, seed=0):
    """Each position of one game, with the move made in it."""
    rng = Random(f"{line_up} {seed}")
    dice = RandomDice(rng)
    state, _ = JACKAL.start(JACKAL.shuffle(len(line_up), {"last_die_rolls": last_die_rolls}, rng), dice)
    played = []
    while state.to_move is not None:
        move = PLAYERS[line_up[state.to_move]](JACKAL.view(state, state.to_move), (), rng)
        played.append((state, move))
        state, _ = JACKAL.apply(state, move, dice)
    return played


def table(cards, roll, *, placed=None, dice_left=None, rerolls=0, valley=None, stacks=None, unseen=DECK[:20]):
    """Seat 0 is to move. `placed` maps (seat, card) to dice. Rivals' other dice are in the valley."""
    seats, placed = range(len(cards) - 1), placed or {}
    display = tuple(Pile(card, 0, tuple(placed.get((seat, card), ()) for seat in seats)) for card in cards)
    left = (len(roll), *(dice_left or [0 for _ in seats[1:]]))
    stacks = stacks or tuple(() for _ in seats)
    return View(
        seat=0,
        last_die_rolls=4,
        round=3,
        leader=0,
        unseen=unseen,
        valley=valley,
        stacks=stacks,
        take2s=tuple(0 for _ in seats),
        paws=tuple(sum(map(paws_of, stack)) for stack in stacks),
        display=display,
        dice_left=left,
        valley_dice=tuple(3 - left[seat] - sum(len(pile.dice[seat]) for pile in display) for seat in seats),
        to_move=0,
        roll=roll,
        rerolls_left=rerolls,
        winners=(),
    )


def move_of(name, view):
    return PLAYERS[name](view, (), Random(0))


def cards_hit(name, view):
    move = move_of(name, view)
    return {
        pile.card
        for index, pile in enumerate(view.display)
        if 0 < pile.room(0) == sum(die for die, where in move.dice if where == index)
    }


@pytest.mark.parametrize("last_die_rolls", [3, 4])
@pytest.mark.parametrize("players", JACKAL.player_counts)
def test_every_choice_is_legal(players, last_die_rolls):
    # The random player leads the others into positions that sound play never reaches.
    game = positions(("random", "easy", "greedy", "planner", "normal")[:players], last_die_rolls)
    for state, _ in game[:25] + game[-25:]:
        view = JACKAL.view(state, state.to_move)
        for name in PLAYERS:
            assert move_of(name, view) in JACKAL.legal_moves(view)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 4])
def test_the_order_of_the_deck_does_not_change_a_choice(level, players):
    for state, _ in positions(("normal",) * players)[::7]:
        reordered = state._replace(board=state.board._replace(deck=state.board.deck[::-1]))
        first, second = (choose(JACKAL, level, JACKAL.view(s, s.to_move), (), 1) for s in (state, reordered))
        assert first == second


def test_a_choice_does_not_depend_on_earlier_calls():
    for state, move in reversed(positions(("hard",) * 3)):
        assert move_of("hard", JACKAL.view(state, state.to_move)) == move


def test_choices_do_not_depend_on_hash_randomisation():
    script = """
from itertools import count
from engine.arena import Contest, play_game
contest = Contest("jackal", ("easy", "normal", "hard"), {}, 0)
print(play_game(contest, (tick * tick for tick in count()).__next__, 0))
"""
    # This clock gives each decision a time of its own, so the output shows who moved when.
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second


@pytest.mark.parametrize(
    "line_up", [("easy",) * 2, ("easy",) * 5, ("normal",) * 2, ("hard",) * 2, ("hard",) * 3, LEVELS]
)
def test_no_line_up_stalls(line_up):
    last, _ = positions(line_up)[-1]
    assert last.board.round < 40


def test_normal_beats_easy_and_easy_beats_random():
    for line_up in (("normal", "easy"), ("easy", "random")):
        contest = Contest("jackal", line_up, {}, 0)
        better, _ = tally(contest, (play_game(contest, float, number) for number in range(50)))
        assert better.interval[0] > 0.5


@pytest.mark.parametrize("name", THINKERS)
def test_the_last_die_is_rolled_again_until_it_hits(name):
    def last_die(roll):
        return table((13, 20, 21), roll, placed={(0, 13): (3, 4)}, rerolls=2)

    assert move_of(name, last_die((2,))) == Reroll(0)
    assert move_of(name, last_die((6,))) == Place(0, ((6, 0),))


@pytest.mark.parametrize("name", PLAYERS)
def test_a_roll_that_fits_nowhere_goes_to_the_valley(name):
    assert move_of(name, table((1, 2, 3), (6, 7, 8))) == GoToValley(0)


def test_only_a_beginner_overlooks_the_sweep_of_the_lucky8():
    view = table((LUCKY8, 13, 21), (8,), placed={(0, 13): (2, 3)})
    assert cards_hit("easy", view) == {13}
    for name in ("greedy", "planner", "normal", "hard"):
        assert cards_hit(name, view) == {LUCKY8}


def test_greedy_grabs_a_small_card_where_the_planner_builds_a_big_one():
    view = table((2, 21, 12), (2, 7, 8))
    small, big, other = view.display
    view = view._replace(display=(small, big._replace(take2=2), other))
    assert move_of("greedy", view) == Place(0, ((2, 0),))
    assert move_of("planner", view) == Place(0, ((7, 1), (8, 1)))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_roll_off_is_entered_with_more_dice(level):
    view = table((LUCKY8, 20, 21), (3, 5, 8), placed={(1, LUCKY8): (8,)})
    assert {(3, 0), (5, 0)} <= set(move_of(level, view).dice)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_rich_valley_is_worth_missing_a_small_card(level):
    def last_die(**valley):
        placed = {(0, 9): (4, 5), (1, 20): (6, 6, 8)}
        return table((3, 9, 20), (3,), placed=placed, **valley)

    assert cards_hit(level, last_die(valley=21)) == set()
    assert cards_hit(level, last_die(valley=None)) == {3}


@pytest.mark.parametrize("cards", [(5, 9), (5, 9, 20, 21)])
@pytest.mark.parametrize("threatened", [0, 1])
def test_hard_fears_dice_that_are_not_yet_placed(cards, threatened):
    # Two 5s lie side by side, and a rival is one die from hitting one of them.
    idle = [0] * (len(cards) - 2)
    view = table((*cards, 19), (5,), placed={(0, 9): (4, 5), (1, 5): (1, 2)}, dice_left=(1, *idle))
    contested, *others, empty = view.display
    fives = [empty._replace(card=5)]
    fives.insert(threatened, contested)
    assert move_of("hard", view._replace(display=(*fives, *others))) == Place(0, ((5, 1 - threatened),))


@pytest.mark.parametrize("cards", [(4, 11, 21), (4, 11, 21, 20)])
def test_hard_gambles_when_a_safe_paw_would_lose_the_game(cards):
    # The deck is empty and the rival will end on 3 paws. The 4 makes 2 paws; the 11 would make 3.
    placed = {(0, 11): (1, 4), (1, 21): (7, 7, 7)}
    stacks = ((1,), *(() for _ in cards[2:]))
    view = table(cards, (4,), placed=placed, rerolls=1, stacks=stacks, unseen=())
    assert move_of("hard", view) == Reroll(0)
    assert move_of("normal", view) == Place(0, ((4, 0),))
