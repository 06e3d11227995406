from itertools import islice, pairwise

import pytest

from engine import coach
from engine.game import Reason
from engine.jackal import JACKAL
from engine.jackal.coach.chances import advise, judge
from engine.jackal.coach.reasons import explain
from engine.jackal.events import ValleyPaid
from engine.jackal.moves import GoToValley, Reroll
from tests.support.positions import jackal_table, pile, place, random_game
from training.coach_check import play

FOUR_ROLLS = pytest.approx(1 - (7 / 8) ** 4)


def view_of(*piles, **position):
    return JACKAL.view(jackal_table(*piles, **position).state, 0)


def test_the_order_of_the_deck_does_not_change_a_hint():
    for match in islice(random_game(JACKAL, 2, seed=1), 8):
        seat, state = match.to_move, match.state
        twin = state._replace(board=state.board._replace(deck=state.board.deck[::-1]))

        assert coach.hint(JACKAL, JACKAL.view(twin, seat), []) == coach.hint(JACKAL, match.view(seat), [])


def test_a_last_miss_is_called_forced_only_once_the_rerolls_are_gone():
    def codes(rerolls):
        view = view_of(15, 9, 4, roll=(3,), dice_left=(1, 0))._replace(rerolls_left=rerolls)
        return {reason.code for reason in explain(view, [], place(0, (3, 0)))}

    assert "last-miss" in codes(0)
    assert not {"last-miss", "nothing-hits"} & codes(2)


def test_reasons_give_the_odds_and_paws_of_the_position():
    view = view_of(13, pile(5, (), (5,), take2=1), "lucky8", roll=(5, 8), dice_left=(2, 0), valley=20)
    sure_prize = Reason("for", "valley-alone", {"number": 20, "count": 3})

    assert explain(view, [], place(0, (8, 0))) == (
        Reason("for", "finish", {"pile": 0, "count": 2, "room": 5, "odds": FOUR_ROLLS}),
        sure_prize,
        Reason("risk", "gives-up", {"pile": 0, "count": 2}),
    )
    assert explain(view, [], place(0, (5, 1))) == (
        Reason("for", "hit", {"pile": 1, "count": 3}),
        Reason("for", "keep", {"dice": 1, "pile": 2, "count": 2, "odds": FOUR_ROLLS}),
        Reason("risk", "roll-off", {"pile": 1, "odds": pytest.approx(0.5)}),
    )
    assert explain(view, [], place(0, (5, 0), (8, 2))) == (
        Reason("for", "lucky8", {"pile": 2, "count": 2}),
        sure_prize,
    )


def test_chasing_a_card_names_the_top_card_that_it_risks_and_what_it_can_win():
    view = view_of(19, 20, 21, roll=(1, 6, 8), stacks=((3, 12), ()))

    assert explain(view, [], place(0, (6, 0), (8, 0))) == (
        Reason("for", "finish", {"pile": 0, "count": 3, "room": 5, "odds": FOUR_ROLLS}),
        Reason("risk", "valley-top-card", {"way": "maybe", "number": 12, "count": 2}),
    )


def test_chasing_a_card_that_a_rival_has_hit_says_so():
    view = view_of(pile(13, (), (6, 7)), 20, 21, roll=(4, 6, 8))

    assert Reason("risk", "rival-there", {"pile": 0}) in explain(view, [], place(0, (8, 0)))


def test_passing_up_a_hit_says_what_that_costs_or_why_it_is_worth_little():
    free = view_of(3, 12, 11, roll=(1, 2, 7))
    contested = view_of(pile(3, (), (1, 2)), 12, 11, roll=(1, 2, 7))

    assert Reason("risk", "gives-up", {"pile": 0, "count": 1}) in explain(free, [], place(0, (1, 1)))
    assert Reason("for", "waits", {}) in explain(free, [], place(0, (1, 1)))
    assert Reason("for", "waits", {}) not in explain(free, [], place(0, (1, 1), (2, 1)))
    assert "contested" in [one.code for one in explain(contested, [], place(0, (1, 1)))]


def test_a_die_thrown_away_is_not_said_to_bring_its_card_nearer():
    view = view_of(16, pile(14, (6,)), 19, roll=(2, 2), dice_left=(2, 3))

    assert explain(view, [], place(0, (2, 0)))[0] == (
        Reason("for", "still-open", {"pile": 1, "count": 2, "room": 8, "odds": FOUR_ROLLS})
    )


def test_re_rolling_a_sure_hit_for_the_valleys_card_names_the_hit_that_can_come_on_top():
    view = view_of(15, pile(11, (4, 5)), 3, roll=(2,), dice_left=(1, 0), valley=14)

    assert [one.code for one in explain(view, [], Reroll(0))] == ["gamble", "valley-alone", "gives-up"]


def test_re_rolling_a_sure_hit_says_what_it_can_win_and_what_it_gives_up():
    view = view_of(3, pile(19, (6, 8)), 21, roll=(3,), dice_left=(1, 0), stacks=((12,), ()))

    assert explain(view, [], Reroll(0)) == (
        Reason("for", "gamble", {"pile": 1, "count": 3, "face": 5, "odds": 1 - (7 / 8) ** 3}),
        Reason("for", "gamble-saves", {"pile": 1}),
        Reason("risk", "gives-up", {"pile": 0, "count": 1}),
        Reason("risk", "valley-top-card", {"way": "maybe", "number": 12, "count": 2}),
    )


def test_a_re_roll_for_a_card_that_a_rival_has_hit_names_the_roll_off():
    view = view_of(14, pile(12, (5, 5), (5, 3, 4)), 21, roll=(5,), dice_left=(1, 0))

    assert Reason("risk", "roll-off", {"pile": 1, "odds": pytest.approx(0.5)}) in explain(view, [], Reroll(0))


def test_a_last_die_is_told_what_its_re_rolls_can_hit():
    view = view_of(2, 3, 3, roll=(8,), dice_left=(1, 0))._replace(rerolls_left=2)

    assert explain(view, [], Reroll(0))[:2] == (
        Reason("for", "gamble", {"pile": 0, "count": 1, "face": 2, "odds": 1 - (7 / 8) ** 2}),
        Reason("for", "other-hits", {"odds": 1 - 0.75**2}),
    )
    assert [reason.code for reason in explain(view, [], GoToValley(0))] == ["nothing-fits", "valley-free"]


@pytest.mark.parametrize("players", [2, 3])
def test_no_hint_is_silent_on_the_valley_when_a_card_can_be_lost_there(players):
    losses = 0
    for number in range(6):
        game = play(JACKAL, ["hint", *["normal"] * (players - 1)], f"valley {number}")
        for before, after in pairwise(game):
            if before.to_move == 0:
                reasons = explain(before.view(0), [], after.moves[-1])
            if any(type(one) is ValleyPaid and one.seat == 0 and one.card for one in after.steps[-1].events):
                assert reasons[-1].code in ("valley-top-card", "valley-new-card")
                losses += 1
    assert losses > 5


@pytest.mark.parametrize("players", [2, 3])
def test_a_last_die_that_decides_the_game_has_the_exact_chance(players):
    # The deck is empty. Seat 0 wins with a 5, and otherwise pays its 9 to the valley and loses.
    def hit(card, seat, dice):
        return pile(card, *[dice if other == seat else () for other in range(players)])

    piles = [pile(5, take2=1), hit(9, 0, (4, 5)), *[hit(3, rival, (1, 1, 1)) for rival in range(1, players)]]
    view = view_of(
        *piles,
        roll=(2,),
        dice_left=(1, *[0] * (players - 1)),
        deck=(),
        take2s=(0, 1, *[0] * (players - 2)),
    )._replace(rerolls_left=3)
    chance, loss = judge(view, [], place(0, (2, 0)))

    assert advise(view, []) == Reroll(0)
    assert chance + loss == pytest.approx(1 - (7 / 8) ** 3, abs=0.01)
    assert chance == pytest.approx(0, abs=0.01)
