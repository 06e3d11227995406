"""Cards, set-up, refills, turns and the end. Scoring has a file of its own."""

from collections import Counter
from random import Random

import pytest

from engine.dice import RandomDice
from engine.jackal import JACKAL
from engine.jackal.cards import DECK, LUCKY8, TAKE2, number_of, paws_of
from engine.jackal.events import Ended, Placed, Rolled, RoundBegan, Stranded
from engine.jackal.moves import GoToValley, Place, Reroll
from tests.support.positions import deal, jackal_table, pile, place, scored, stacked


def dealt(*top, players=2, **setup):
    return deal(JACKAL, players, deck=stacked(JACKAL, *top), dice=(3, 1, 2), **setup)


def shown(table):
    """The display as (card, Take2s under it)."""
    return [(each.card, each.take2) for each in table.state.display]


class TestCardsAndDice:
    def test_the_deck(self):
        pack = dict.fromkeys(range(1, 8), 2) | dict.fromkeys(range(9, 22), 1)
        assert Counter(DECK) == pack | {"take2": 4, "lucky8": 4}

    @pytest.mark.parametrize(("numbers", "paws"), [(range(1, 8), 1), (range(9, 17), 2), (range(17, 22), 3)])
    def test_a_pack_card_is_worth_the_fewest_dice_that_make_it(self, numbers, paws):
        assert {paws_of(number) for number in numbers} == {paws}

    def test_ruling_a_take2_is_worth_two_paws(self):
        assert paws_of(TAKE2) == 2

    def test_ruling_the_lucky8_is_an_eight_worth_nothing(self):
        assert (number_of(LUCKY8), paws_of(LUCKY8)) == (8, 0)

    def test_dice_have_eight_sides(self):
        assert set(RandomDice(Random(0)).roll(200)) == set(range(1, 9))


class TestSetUp:
    def test_the_first_pack_card_goes_to_the_valley_and_the_others_keep_their_order(self):
        table = dealt(LUCKY8, TAKE2, 12, 5, 9)
        assert table.state.board.valley == 12
        assert shown(table) == [(LUCKY8, 0), (5, 1), (9, 0)]

    def test_the_first_player_rolls_three_dice(self):
        table = dealt(players=3, first=2)
        assert table.events == [RoundBegan(1, 0), Rolled(2, (1, 2, 3), again=False)]
        assert (table.state.to_move, table.state.dice_left) == (2, (3, 3, 3))


class TestRefill:
    @pytest.mark.parametrize("players", [2, 3, 4, 5])
    def test_there_is_one_more_pile_than_players(self, players):
        assert len(dealt(players=players).state.display) == players + 1

    def test_old_piles_keep_their_order_and_take2s_and_new_ones_go_on_the_right(self):
        table = scored(pile(14, take2=1), pile(5, (5,)), 9, deck=[3, 4])
        assert shown(table) == [(14, 1), (9, 0), (3, 0)]

    def test_several_take2s_can_lie_under_one_card(self):
        assert shown(dealt(1, TAKE2, TAKE2, 5, 6, 7)) == [(5, 2), (6, 0), (7, 0)]

    def test_a_lucky8_covers_a_take2(self):
        assert shown(dealt(1, TAKE2, LUCKY8, 6, 7)) == [(LUCKY8, 1), (6, 0), (7, 0)]

    def test_a_second_lucky8_leaves_the_game_and_a_waiting_take2_gets_the_next_card(self):
        table = dealt(1, LUCKY8, TAKE2, LUCKY8, 6, 7)
        assert shown(table) == [(LUCKY8, 0), (6, 1), (7, 0)]
        assert table.happened(RoundBegan) == [RoundBegan(1, lucky8s_discarded=1)]
        assert table.state.board.deck.count(LUCKY8) == 2

    def test_a_lucky8_that_no_one_won_stays_and_keeps_others_out(self):
        table = scored(LUCKY8, pile(5, (5,)), 9, deck=[LUCKY8, 3])
        assert shown(table) == [(LUCKY8, 0), (9, 0), (3, 0)]


class TestTurnOrder:
    def test_turns_go_in_seat_order(self):
        table = dealt(1, 9, 10, 11, 12, players=3, first=2)
        assert table.play(place(2, (1, 0)), dice=(4, 4, 4)).state.to_move == 0
        assert table.play(place(0, (4, 0)), dice=(4, 4, 4)).state.to_move == 1

    def test_players_with_no_dice_are_skipped(self):
        table = jackal_table(9, 10, 11, 12, roll=(1, 2), dice_left=(2, 0, 2))
        assert table.play(place(0, (1, 0)), dice=(5, 5)).state.to_move == 2

    def test_the_only_player_with_dice_goes_again_and_rolls_them_afresh(self):
        table = jackal_table(9, 10, 11, roll=(1, 2, 3), dice_left=(3, 0))
        table.play(place(0, (1, 0)), dice=(8, 7))
        assert (table.state.to_move, table.state.roll) == (0, (7, 8))

    @pytest.mark.parametrize(("leader", "following"), [(0, 1), (1, 2), (2, 0)])
    def test_ruling_the_first_seat_moves_on_by_one_each_round(self, leader, following):
        state = scored(pile(5, (5,)), 9, 10, 11, leader=leader).state
        assert (state.board.round, state.board.leader, state.to_move) == (2, following, following)

    def test_no_one_moves_out_of_turn(self):
        assert jackal_table(9, 10, 11, roll=(1, 2, 3)).refusal(place(1, (1, 0))) == "out-of-turn"


class TestPlacing:
    def test_dice_may_be_spread_over_several_piles(self):
        table = jackal_table(9, 10, 11, roll=(2, 4, 5)).play(place(0, (4, 0), (5, 0), (2, 2)), dice=(1, 1, 1))
        assert [each.dice[0] for each in table.state.display] == [(4, 5), (), (2,)]
        assert table.happened(Placed) == [Placed(0, (2,), 2, 11, room=9), Placed(0, (4, 5), 0, 9, room=0)]
        assert table.state.dice_left == (0, 3)

    def test_the_order_of_the_dice_changes_nothing_so_a_replay_tells_the_same_story(self):
        dice = ((2, 2), (4, 0), (5, 0))
        one, other = (
            jackal_table(9, 10, 11, roll=(2, 4, 5)).play(Place(0, order), dice=(1, 1, 1))
            for order in (dice, dice[::-1])
        )
        assert (one.state, one.events) == (other.state, other.events)

    @pytest.mark.parametrize(
        ("dice", "code"),
        [
            ([], "place-one"),
            ([(3, 0)], "die-not-rolled"),
            ([(2, 0), (2, 1)], "die-not-rolled"),
            ([(2, 3)], "no-such-pile"),
            ([(2, -1)], "no-such-pile"),
            ([(5, 0)], "over-the-number"),
            ([(2, 0), (4, 0)], "over-the-number"),
            ([(4, 1), (5, 1)], "over-the-number"),
        ],
    )
    def test_refusals(self, dice, code):
        assert jackal_table(4, LUCKY8, 11, roll=(2, 4, 5)).refusal(place(0, *dice)) == code

    def test_own_dice_from_earlier_turns_count_toward_the_number(self):
        table = jackal_table(pile(9, (6,)), 1, 2, roll=(3, 4))
        assert table.legal_moves() == [place(0, (3, 0))]
        assert table.refusal(place(0, (4, 0))) == "over-the-number"

    def test_other_players_dice_neither_count_nor_block(self):
        table = jackal_table(pile(7, (), (7,)), 1, 2, roll=(7, 8, 8), dice_left=(3, 2))
        assert table.play(place(0, (7, 0)), dice=(1, 1)).state.display[0].dice == ((7,), (7,))


class TestTheLastDie:
    def down_to_one_die(self, **options):
        table = dealt(1, 9, 10, 11, **options)
        table.play(place(0, (1, 0), (2, 0)), dice=(1, 1, 1))
        return table.play(place(1, (1, 0)), dice=(5,))

    @pytest.mark.parametrize(
        ("options", "rerolls"), [({}, 3), ({"last_die_rolls": 4}, 3), ({"last_die_rolls": 3}, 2)]
    )
    def test_the_table_option_limits_the_rerolls(self, options, rerolls):
        table = self.down_to_one_die(**options).play(*[Reroll(0)] * rerolls, dice=[6] * rerolls)
        assert table.refusal(Reroll(0)) == "no-rerolls-left"

    def test_the_last_roll_stands(self):
        table = self.down_to_one_die().play(Reroll(0), dice=(2,))
        assert table.events == [Rolled(0, (2,), again=True)]
        assert table.refusal(place(0, (5, 1))) == "die-not-rolled"
        assert place(0, (2, 1)) in table.legal_moves()

    def test_two_dice_cannot_be_rolled_again(self):
        table = self.down_to_one_die().play(place(0, (5, 1)), dice=(3, 4))
        assert table.refusal(Reroll(1)) == "reroll-needs-last-die"


class TestWhenNothingFits:
    def test_ruling_the_whole_roll_goes_to_the_valley(self):
        table = jackal_table(1, 2, 3, roll=(4, 5, 8))
        assert table.legal_moves() == [GoToValley(0)]
        table.play(GoToValley(0), dice=(1, 1, 1))
        assert table.happened(Stranded) == [Stranded(0, (4, 5, 8))]
        assert (table.state.valley_dice, table.state.dice_left) == ((3, 0), (0, 3))

    def test_a_player_with_rerolls_left_may_use_them_or_go(self):
        table = jackal_table(1, 2, pile(9, (3, 4)), roll=(3,))
        assert set(table.legal_moves()) == {GoToValley(0), Reroll(0)}
        assert table.play(GoToValley(0), dice=(1, 1, 1)).state.valley_dice == (1, 0)

    def test_no_one_goes_by_choice_while_a_die_fits(self):
        assert jackal_table(1, 2, 3, roll=(3, 8, 8)).refusal(GoToValley(0)) == "a-die-fits"


class TestTheEnd:
    def test_a_refill_that_takes_the_last_card_is_played(self):
        state = scored(pile(5, (5,)), 9, 10, deck=[3]).state
        assert (state.board.deck, state.to_move, state.winners) == ((), 1, ())

    def test_the_game_ends_when_the_display_cannot_be_filled(self):
        table = scored(pile(5, (5,)), pile(9, (), (4, 5)), 21, deck=[20], ends=True)
        assert table.events[-1] == Ended(winners=(1,), paws=2)
        assert (table.state.to_move, table.state.roll, table.state.board.round) == (None, (), 1)
        assert table.refusal(Reroll(0)) == "game-over"

    def test_a_bare_take2_or_a_second_lucky8_fills_no_pile(self):
        table = scored(pile(5, (5,)), LUCKY8, 21, deck=[TAKE2, LUCKY8], ends=True)
        assert shown(table) == [(LUCKY8, 0), (21, 0)]

    def test_cards_on_the_table_score_nothing(self):
        table = scored(pile(5, (5,)), pile(20, take2=2), 21, valley=19, deck=[], ends=True)
        assert table.state.board.paws == (1, 0)

    def test_ruling_equal_scores_share_the_win(self):
        position = {"stacks": ((1,), (2,), ()), "take2s": (0, 0, 1)}
        assert scored(pile(5, (5,)), 9, 10, 11, deck=[], ends=True, **position).state.winners == (0, 2)
