"""A stranger can read the table: what happened, what to do, and what each button does."""

from dataclasses import replace
from itertools import pairwise

import pytest

from benchmarks.phone_states import LONG_NAMES, named, played
from bot.games.jackal import JACKAL_UI as JACKAL
from bot.games.jackal.beats import THROW
from bot.games.jackal.captions import captions
from bot.games.jackal.highlights import highlight
from bot.games.jackal.news import last_round
from bot.games.jackal.pictures.layout import LAYOUTS
from bot.games.jackal.placements import effects_of, is_last_miss, ways_to_place, wordings
from bot.ui.blocks import Message
from bot.ui.context import RenderContext
from bot.ui.phone import SCREEN_HEIGHT, phone_height
from bot.ui.words import LANGUAGES, translator_for
from bot.views.guide import rules_page
from bot.views.story import last_news
from bot.views.table import beat_messages, table_message
from engine.jackal.coach.reasons import piles_to_hit
from engine.jackal.events import (
    Placed,
    Rolled,
    RolledOff,
    ScoringBegan,
    ValleyPaid,
    ValleyThrown,
    ValleyTook,
    Won,
)
from tests.support.positions import jackal_table, pile
from tests.support.tables import parts_of, words_of

ENGLISH = translator_for("en")
DUEL = replace(RenderContext.plain(["Ann", "Bo"], ENGLISH), aids=True, turn_id="1:0")
TIE = RolledOff(0, "lucky8", ((0, (8,)), (1, (6, 2))))


def buttons(blocks):
    return [part for part in parts_of(Message(blocks)) if "label" in part]


def labels(blocks):
    return [one["label"] for one in buttons(blocks)]


def scoring(*events):
    view = jackal_table(
        pile("lucky8", (8,), (3, 5)), pile(12), pile(4), roll=(1, 2, 3), stacks=((), (9,))
    ).view(None)
    began = ScoringBegan(view.display, (0, 0), 10, view.stacks, view.take2s, view.paws, 9)
    return view, [Placed(1, (5,), 0, "lucky8", 0), began, *events]


@pytest.mark.parametrize(
    ("events", "told"),
    [
        (
            [Won(0, 1, 12, 2, False), Won(0, 2, 4, 1, False)],
            "Ann won cards 12 and 4 by hitting them exactly.",
        ),
        ([TIE, Won(0, 0, "lucky8", 0, False)], "Ann won Lucky8 in a roll-off: a tie goes to fewer dice."),
        (
            [Won(1, 0, "lucky8", 0, False), Won(1, 1, 12, 2, True)],
            "Bo hit Lucky8, and so won card 12, which no one hit.",
        ),
        ([Won(1, 0, "lucky8", 0, False)], "Bo hit Lucky8, but no card was left over."),
        (
            [ValleyThrown(((0, (7,)), (1, (2,))), "all"), ValleyTook(0, 10), ValleyPaid(1, 9)],
            "Ann rolled highest in the valley, and won card 10. "
            "Bo rolled lowest in the valley, and lost card 9.",
        ),
        (
            [ValleyPaid(1, 9)],
            "Bo missed, found no card to win in the valley, and lost card 9 there.",
        ),
    ],
)
def test_a_round_ends_with_who_won_or_lost_which_card_and_why(events, told):
    view, told_of = scoring(*events)

    assert JACKAL.news(view, iter([(DUEL, told_of)])) == [f"Last round: {told}"]


def test_the_roll_after_a_tie_says_why_someone_is_missing_from_it():
    level = RolledOff(0, "lucky8", ((0, (4,)), (1, (4,))))
    view, events = scoring(level, TIE, Won(0, 0, "lucky8", 0, False))

    said = [beat.frame.prompt[1] for beat in JACKAL.beats(DUEL, view, events) if beat.seconds == THROW]

    assert [line.startswith("Only those who tied roll again:") for line in said] == [False, True]


def test_a_round_too_long_to_tell_keeps_the_loss_and_points_to_details():
    _, events = scoring(Won(0, 1, 12, 2, False), Won(1, 2, 4, 1, False), ValleyPaid(1, 3))

    assert last_round(DUEL, events, 30) == "Last round: **Bo** lost card 3 in the valley. More in Details."


@pytest.mark.parametrize("seats", range(2, 6))
def test_every_card_won_or_lost_is_told_beside_the_advice_at_any_table(seats):
    names = ("Ann", "Dr. Weevil", "Mothilda", "Sir Slug", "Newton")
    rounds = 0
    for table in played("jackal", seats, 0, "normal")[:-1]:
        shown = words_of(table_message(named(table, names, "en").public, round))
        rounds += "Last round" in shown
        assert "More in Details" not in shown
        assert JACKAL.frame(RenderContext.of(table.public), table.match.view(None), []).advice in shown
    assert rounds > 10


def test_the_last_move_says_which_of_two_like_cards_was_played_on():
    view = jackal_table(pile(5), pile(9), pile(5, (), (2,)), roll=(1, 2, 3)).view(None)

    assert JACKAL.news(view, iter([(DUEL, [Placed(1, (2,), 2, 5, 3)])])) == [
        "Last move: Bo put 2 on right card 5."
    ]


def test_the_last_round_is_told_on_everyones_first_turn_and_then_gives_way_to_the_last_move():
    for table in played("jackal", 3, 0, "normal")[1:-1]:
        view, news = table.match.view(None), last_news(table.public, RenderContext.of(table.public, ENGLISH))
        is_first_turn = view.round > 1 and len(view.roll) == 3
        assert news[0].startswith("Last round" if is_first_turn else "Last move")


def test_a_roll_off_stays_long_enough_to_read_and_says_why_a_tie_was_won():
    _, roll_off = JACKAL.beats(DUEL, *scoring(TIE, Won(0, 0, "lucky8", 0, False)))

    assert (
        "Ann rolls 8, Bo rolls 6+2 = 8. The totals tie, and a tie goes to fewer dice."
        in roll_off.frame.prompt[1]
    )
    assert roll_off.seconds >= 3


def test_the_verdict_says_who_won_why_and_how_the_last_round_went():
    end = played("jackal", 3, 0, "normal")[-1]
    heading, final_round, why, *_ = words_of(table_message(end.public, round)).splitlines()

    assert heading.endswith(f"with {max(end.match.view(None).paws)} paws!")
    assert (final_round[:10], why) == ("Last round", "The deck ran out. Most paws wins.")


@pytest.mark.parametrize(("dice_left", "is_short"), [(1, True), (2, False)])
def test_dice_that_can_no_longer_reach_their_card_are_said_to_be_short(dice_left, is_short):
    table = jackal_table(pile(15, (), (2,)), pile(9), pile(4), roll=(1, 2, 3), dice_left=(3, dice_left))

    assert ("missed by 13" in JACKAL.frame(DUEL, table.view(None), []).board[0]) == is_short


@pytest.mark.parametrize(
    ("roll", "advice"),
    [
        ((2, 3), "dice that you leave are rolled again next turn."),
        ((4,), "It hits card 4 exactly."),
        ((3,), "you may reroll a last die. You need 4: 33% likely in 3 rolls."),
    ],
)
def test_the_table_says_what_to_do_with_a_roll(roll, advice):
    view = jackal_table(pile(15), pile(9), pile(4), roll=roll).view(None)

    assert advice in JACKAL.frame(DUEL, view, []).advice


def test_a_last_die_that_hits_two_cards_names_both():
    view = jackal_table(pile(5), pile(9), pile(5, take2=1), roll=(5,)).view(None)

    assert JACKAL.frame(DUEL, view, []).advice.startswith("It hits left card 5 or right card 5 exactly.")


def test_a_game_that_ended_early_has_no_one_to_move_and_says_that_it_is_over():
    view = jackal_table(pile(15), pile(9), pile(4), roll=(2, 3)).view(None)

    frame = JACKAL.frame(replace(DUEL, ended=True, winners=(1,)), view, [])

    (scene,) = frame.picture.arguments
    assert (scene.view.to_move, scene.view.roll, scene.captions.corner) == (None, (), "Game over")
    assert [line[0] for line in frame.board if "Ann" in line or "Bo" in line] == ["A", "🏆"]


def test_a_hit_on_the_lucky8_comes_first_with_what_it_would_sweep():
    view = jackal_table(pile(17), pile(10), pile("lucky8"), roll=(1, 3, 8)).view(None)

    assert labels(JACKAL.controls(DUEL, view))[0] == "Put the 8 on Lucky8: up to 5 paws"


def test_a_button_that_leads_to_a_roll_off_or_the_valley_has_that_under_it():
    def under(label, *piles, **rest):
        parts = parts_of(
            Message(JACKAL.controls(DUEL, jackal_table(*piles, **rest).view(None)._replace(round=2)))
        )
        return next(below["content"] for above, below in pairwise(parts) if above.get("label") == label)

    contested = under("Put the 4 on card 4", pile(4, (), (4,)), pile(1), pile(2), roll=(4, 8))
    short = under("Put 3 on card 3 and 8 on card 20", pile(3), pile(1), pile(20), roll=(3, 8))

    abandoning = under("Put the 2 on card 2", pile(20, (6,)), pile(2), pile(1), roll=(2, 7), dice_left=(2, 3))

    assert contested.endswith("Ties Bo on card 4: you roll for it.")
    assert short.endswith("Misses card 20: to the valley.")
    assert abandoning.endswith("Misses card 20: to the valley.")


def test_with_no_room_for_a_warning_the_button_itself_says_what_is_given_up():
    view = jackal_table(pile(20, (6,)), pile(2), pile(1), roll=(2, 7), dice_left=(2, 3)).view(None)

    assert [one.label for one in wordings(DUEL, view, ((2, 1),)) if not one.warning] == [
        "Put the 2 on card 2: gives up card 20",
        "Put the 2 on 2: gives up 20",
    ]


def test_a_last_die_that_misses_has_one_button_for_all_its_cards():
    view = jackal_table(pile(15), pile(9), pile(4), roll=(3,)).view(None)

    assert labels(JACKAL.controls(DUEL, view)) == [
        "Put the 3 on card 15",
        "Reroll this die (3 left)",
        "Make my own move…",
    ]


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_a_last_miss_says_in_a_sentence_where_it_leads(seats):
    tables = played("jackal", seats, 0, "normal")[:-1]
    views = [table.match.view(None) for table in tables]
    missing = [
        view for view in views if len(view.roll) == 1 and ways_to_place(view) and not piles_to_hit(view)
    ]

    said = {words_of(Message(JACKAL.controls(RenderContext.of(tables[0].public), view))) for view in missing}

    assert said == {"-# ↑ It falls short, so you go to the valley."}


@pytest.mark.parametrize("seats", [2, 5])
def test_a_roll_that_can_hit_a_card_always_has_a_button_that_does(seats):
    views = [table.match.view(table.to_move) for table in played("jackal", seats, 0, "normal")[:-1]]
    ctx = RenderContext.of(played("jackal", seats, 0, "normal")[0].public)
    for view in filter(piles_to_hit, views):
        ids = [
            one["custom_id"] for one in buttons(JACKAL.controls(ctx, view)) if ":place:" in one["custom_id"]
        ]
        ways = [JACKAL.decide(ctx, view, one.split(":")[3:], {}).dice for one in ids]
        assert any(not effect.room for way in ways for effect in effects_of(view, way))


def test_with_aids_off_the_buttons_go_from_left_to_right_and_not_best_first():
    view = jackal_table(pile(10), pile(9), pile(3), roll=(3, 3)).view(None)

    def cards(ctx):
        return [one["custom_id"].partition(">")[2] for one in buttons(JACKAL.controls(ctx, view))[:3]]

    assert cards(DUEL)[0] == "3"
    assert cards(replace(DUEL, aids=False)) == ["10", "9", "3"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_three_or_four_placements_fit_a_phone_with_five_long_names_and_each_can_be_typed(language):
    (place,) = [move for move in JACKAL.typed_moves if move.name == "place"]
    for table in [named(one, LONG_NAMES, language) for one in played("jackal", 5, 0, "normal")[:-1]]:
        ctx, view = RenderContext.of(table.public, translator_for(language)), table.match.view(table.to_move)
        offered = [one for one in buttons(JACKAL.controls(ctx, view)) if ":place:" in one["custom_id"]]
        outcomes = [way for way in ways_to_place(view) if not is_last_miss(view, way)] or ways_to_place(view)[
            :1
        ]
        assert min(3, len(outcomes)) <= len(offered) <= 4
        for one in offered:
            pressed = JACKAL.decide(ctx, view, one["custom_id"].split(":")[3:], {})
            assert place.read(ctx, view, {"dice": one["label"]}) == pressed
        for message in (
            table_message(table.public, round),
            *[beat for beat, _ in beat_messages(table.public)],
        ):
            assert phone_height(message.blocks, LAYOUTS[5].height) <= SCREEN_HEIGHT


@pytest.mark.parametrize("roll", [(2, 5, 7), (4, 4, 4), (3, 3), (5,)])
def test_the_panel_reaches_every_placement_and_a_second_tap_lands_on_a_grey_button(roll):
    view = jackal_table(pile(5), pile(12), pile(5), roll=roll).view(0)
    steps, reached = [""], set()
    for step in steps:
        blocks = JACKAL.panel(DUEL, view, step)
        for spot, one in enumerate(buttons(blocks)):
            verb, _, _, kind, *rest = one["custom_id"].split(":")
            if (verb, kind) == ("move", "place"):
                reached.add(JACKAL.decide(DUEL, view, [kind, *rest], {}).dice)
            elif verb == "move":
                steps.append(rest[0])
                after = JACKAL.panel(DUEL, view, rest[0])
                assert buttons(after)[spot]["disabled"]
                assert phone_height(after) == pytest.approx(phone_height(blocks), abs=3)

    assert reached == set(ways_to_place(view))


def test_the_panel_says_what_becomes_of_each_die():
    view = jackal_table(pile(9), pile(20), pile(2), roll=(5, 6)).view(0)

    assert words_of(Message(JACKAL.panel(DUEL, view, "5>9"))).splitlines()[1:] == [
        "-# 5 on card 9: needs 4 (41% chance)",
        "-# The 6 is rolled again on your next turn.",
    ]


def test_a_beat_comes_between_two_moves_of_one_seat_so_a_double_tap_makes_only_one():
    view = jackal_table(pile(9), pile(20), pile(2), roll=(5, 6)).view(None)

    def beats_after(seat):
        return JACKAL.beats(DUEL, view, [Placed(seat, (2,), 2, 2, 0), Rolled(0, (5, 6), False)])

    assert (len(beats_after(0)), len(beats_after(1))) == (1, 0)


@pytest.mark.parametrize(("language", "word"), [("en", "Ruling"), ("ja", "裁定")])
def test_the_rules_pages_have_no_rulings(language, word):
    for page in range(len(JACKAL.illustrations)):
        assert word not in words_of(rules_page(translator_for(language), "jackal", page, pictures=False))


def test_the_picture_says_under_each_seats_dice_what_they_still_need():
    view = jackal_table(pile(10, (3,), (4, 6)), pile(20, (2,)), pile(5), roll=(1,), dice_left=(1, 1)).view(
        None
    )

    assert captions(ENGLISH, view).progress == (("needs 7", "exact"), ("fell short", ""), ("", ""))
    assert captions(ENGLISH, view._replace(dice_left=(1, 0))).dice_left == ("1 die to place", "no dice left")


def test_the_picture_says_why_a_card_is_worth_more_than_its_twin():
    view = (
        jackal_table(pile(4), pile(4, take2=2), pile(9), roll=(1, 2, 3)).view(None)._replace(unseen=(3,) * 20)
    )

    assert captions(ENGLISH, view).note == "Right card 4 pays 5 paws: it has a 4-paw bonus."


def test_no_one_cheers_a_roll_off_and_then_pays_the_valley():
    won = [TIE, Won(0, 0, "lucky8", 0, False)]

    assert highlight(won) == (0, (1,))
    assert highlight([*won, ValleyPaid(0, 9)]) is None
