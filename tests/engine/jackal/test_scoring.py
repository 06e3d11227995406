"""The end of a round. `scored` fails unless scoring rolls exactly the dice in `throws`."""

from engine.jackal.cards import LUCKY8
from engine.jackal.events import FellShort, RolledOff, ScoringBegan, ValleyPaid, ValleyThrown, ValleyTook, Won
from tests.support.positions import jackal_table, pile, place, scored


def on_display(table):
    return [each.card for each in table.state.display]


class TestPiles:
    def test_scoring_waits_until_no_one_has_dice_left(self):
        table = jackal_table(5, 9, 10, roll=(5,), dice_left=(1, 1)).play(place(0, (5, 0)), dice=(2,))
        assert table.happened(ScoringBegan) == []
        table.play(place(1, (2, 1)), dice=(1, 1, 1))
        assert [began.display[1].dice for began in table.happened(ScoringBegan)] == [((), (2,))]

    def test_a_lone_exact_hit_wins_the_pile_without_a_throw(self):
        table = scored(pile(9, (4, 5), (8,)), 10, 11)
        assert table.happened(Won) == [Won(0, 0, 9, paws=2, swept=False)]
        assert (table.state.board.stacks, table.state.board.paws) == (((9,), ()), (2, 0))

    def test_dice_that_fall_short_go_to_the_valley(self):
        table = scored(pile(9, (3, 5)), pile(10, (1,)), pile(7, (), (7,)))
        assert table.happened(FellShort) == [FellShort(0, dice=3)]
        assert on_display(table)[:2] == [9, 10]

    def test_everyone_gets_their_dice_back(self):
        state = scored(pile(9, (3, 5)), 10, 11, valley_dice=(1, 0)).state
        assert (state.dice_left, state.valley_dice) == ((3, 3), (0, 0))
        assert {each.dice for each in state.display} == {((), ())}

    def test_take2s_go_to_whoever_gets_the_pile(self):
        table = scored(pile(5, (5,), take2=2), 10, 11)
        assert table.happened(Won) == [Won(0, 0, 5, paws=5, swept=False)]
        assert (table.state.board.take2s, table.state.board.paws) == ((2, 0), (5, 0))

    def test_ruling_a_rounds_cards_go_on_the_stack_highest_first(self):
        table = scored(pile(4, (4,)), pile(7, (7,)), pile(2, (2,)), stacks=((1,), ()))
        assert table.state.board.stacks[0] == (1, 7, 4, 2)


class TestRollOffs:
    def test_each_throws_the_dice_they_have_on_the_pile_and_the_highest_total_wins(self):
        table = scored(pile(7, (7,), (3, 4)), 10, 11, throws=(6, 2, 5))
        assert table.happened(RolledOff) == [RolledOff(0, 7, ((0, (6,)), (1, (2, 5))))]
        assert table.state.board.stacks == ((), (7,))

    def test_at_equal_totals_fewer_dice_win(self):
        assert scored(pile(7, (3, 4), (7,)), 10, 11, throws=(2, 4, 6)).state.board.stacks == ((), (7,))

    def test_only_those_still_level_roll_again(self):
        table = scored(pile(7, (7,), (7,), (7,)), 10, 11, 12, throws=(5, 4, 5, 3, 3, 1, 2))
        assert [[seat for seat, _ in event.throws] for event in table.happened(RolledOff)] == [
            [0, 1, 2],
            [0, 2],
            [0, 2],
        ]
        assert table.state.board.stacks == ((), (), (7,))

    def test_losing_one_does_not_send_you_to_the_valley(self):
        board = scored(pile(7, (7,), (7,)), 10, 11, throws=(8, 1), valley=20).state.board
        assert (board.stacks, board.valley) == (((7,), ()), 20)

    def test_they_run_from_left_to_right_and_before_the_valley(self):
        piles = pile(3, (3,), (3,)), pile(7, (7,), (7,)), pile(11, (1,), (1,))
        table = scored(*piles, throws=(8, 1, 1, 8, 5, 2), valley=20)
        assert (table.state.board.stacks, table.state.board.valley) == (((3, 20), ()), 7)


class TestTheLucky8:
    def test_its_winner_gets_every_pile_that_no_one_won(self):
        table = scored(20, pile(LUCKY8, (8,)), pile(5, (), (5,)), pile(12, (), (), (6,)))
        assert table.state.board.stacks == ((20, 12), (5,), ())
        assert [won.card for won in table.happened(Won) if won.swept] == [20, 12]

    def test_it_can_be_won_in_a_roll_off(self):
        table = scored(pile(LUCKY8, (8,), (8,)), 12, 20, throws=(1, 2))
        assert table.state.board.stacks == ((), (20, 12))

    def test_falling_short_of_it_sweeps_nothing(self):
        assert on_display(scored(pile(LUCKY8, (7,)), 12, 20)) == [LUCKY8, 12, 20]

    def test_swept_cards_are_stacked_in_order_with_those_hit(self):
        assert scored(pile(LUCKY8, (8,)), 3, pile(7, (7,)), 12).state.board.stacks[0] == (12, 7, 3)

    def test_ruling_take2s_come_along(self):
        board = scored(pile(LUCKY8, (8,), take2=1), pile(3, take2=2), 4).state.board
        assert (board.take2s, board.paws) == ((3, 0), (8, 0))

    def test_ruling_it_leaves_the_game_once_won(self):
        table = scored(pile(LUCKY8, (8,)), 3, 4, deck=[9, 10, 11])
        assert (table.state.board.stacks[0], on_display(table)) == ((4, 3), [9, 10, 11])


def valley_after(dice_there, **position):
    """Score a round in which seat 0 hits a 5, and each seat has so many dice in the valley."""
    return scored(pile(5, (5,)), *range(9, 9 + len(dice_there)), valley_dice=dice_there, **position)


def throwers(table):
    return [(event.settles, [seat for seat, _ in event.throws]) for event in table.happened(ValleyThrown)]


class TestAloneInTheValley:
    def test_you_take_its_card_and_pay_nothing(self):
        board = valley_after((0, 2), valley=20, stacks=((), (3,))).state.board
        assert (board.stacks[1], board.valley, board.paws[1]) == ((3, 20), None, 4)

    def test_if_it_has_none_you_put_your_top_pack_card_in_it(self):
        board = valley_after((0, 2), stacks=((), (3, 20))).state.board
        assert (board.stacks[1], board.valley, board.paws[1]) == ((3,), 20, 1)

    def test_a_card_won_this_round_is_already_on_top(self):
        board = valley_after((1, 0), stacks=((20,), ())).state.board
        assert (board.stacks[0], board.valley) == ((20,), 5)

    def test_ruling_with_no_pack_card_you_pay_nothing_and_take2s_are_never_lost(self):
        table = valley_after((0, 1), take2s=(0, 2))
        assert table.happened(ValleyPaid) == [ValleyPaid(1, None)]
        assert (table.state.board.paws[1], table.state.board.valley) == (4, None)


class TestSeveralInTheValley:
    def test_the_highest_takes_the_card_then_the_lowest_pays(self):
        table = valley_after((1, 1, 1), throws=(4, 8, 2), valley=20, stacks=((), (1,), (2, 3)))
        assert table.happened(ValleyTook | ValleyPaid) == [ValleyTook(1, 20), ValleyPaid(2, 3)]
        assert (table.state.board.stacks, table.state.board.valley) == (((5,), (1, 20), (2,)), 3)

    def test_the_lowest_pays_even_if_there_was_nothing_to_take(self):
        table = valley_after((1, 1), throws=(2, 8))
        assert table.happened(ValleyTook | ValleyPaid) == [ValleyTook(1, None), ValleyPaid(0, 5)]

    def test_stranded_and_short_dice_are_thrown_together(self):
        table = scored(pile(9, (1, 2)), 10, 11, valley_dice=(1, 1), throws=(1, 2, 3, 4))
        assert table.happened(ValleyThrown) == [ValleyThrown(((0, (1, 2, 3)), (1, (4,))), "all")]

    def test_ruling_at_equal_totals_more_dice_rank_lower(self):
        table = valley_after((2, 3, 1), throws=(3, 3, 2, 2, 2, 6))
        assert table.happened(ValleyTook | ValleyPaid) == [ValleyTook(2, None), ValleyPaid(1, None)]

    def test_ruling_the_highest_is_settled_before_the_lowest(self):
        table = valley_after((1, 1, 1, 1), throws=(2, 7, 2, 7, 4, 4, 1, 3, 6, 6, 8, 5))
        assert throwers(table) == [
            ("all", [0, 1, 2, 3]),
            *[("highest", [1, 3])] * 2,
            *[("lowest", [0, 2])] * 2,
        ]
        assert table.happened(ValleyTook | ValleyPaid) == [ValleyTook(3, None), ValleyPaid(2, None)]

    def test_ruling_the_lowest_is_judged_by_first_throws(self):
        table = valley_after((1, 1, 1), throws=(7, 7, 6, 8, 1))
        assert table.happened(ValleyPaid) == [ValleyPaid(2, None)]

    def test_ruling_when_all_are_level_the_others_roll_again_for_lowest(self):
        table = valley_after((1, 1, 1), throws=(4, 4, 4, 8, 2, 1, 3, 6))
        assert throwers(table) == [("all", [0, 1, 2]), ("highest", [0, 1, 2]), ("lowest", [1, 2])]
        assert table.happened(ValleyPaid) == [ValleyPaid(1, None)]

    def test_of_two_who_are_level_the_loser_of_the_repeat_pays(self):
        table = valley_after((1, 1), throws=(4, 4, 1, 2), valley=20)
        assert (table.state.board.stacks, table.state.board.valley) == (((), (20,)), 5)

    def test_ruling_a_lowest_with_no_pack_card_leaves_the_valley_empty(self):
        board = valley_after((1, 1), throws=(8, 1), valley=20).state.board
        assert (board.stacks, board.valley) == (((5, 20), ()), None)

    def test_the_dice_are_thrown_even_when_no_card_can_move(self):
        table = valley_after((0, 1, 1), throws=(3, 3, 2, 1))
        assert throwers(table) == [("all", [1, 2]), ("highest", [1, 2])]
