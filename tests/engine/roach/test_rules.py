from collections import Counter
from random import Random

import pytest

from engine.errors import BadRecord
from engine.game import witnessed
from engine.roach import ROACH
from engine.roach.cards import CLAIMS, CREATURES, DECK, is_true
from engine.roach.events import Called, Laid, Lost, Offered, Passed, Peeked, Pocketed, Saw
from engine.roach.moves import Call, Forfeit, Offer, Pass, Peek
from engine.roach.state import Link
from tests.support.positions import cards, challenge, deal, roach_table

SHUFFLED = tuple(Random(1).sample(DECK, len(DECK)))


class TestCards:
    def test_seven_creatures_have_eight_plain_cards_and_a_royal_beside_two_specials(self):
        creatures = ["bat", "cockroach", "fly", "rat", "scorpion", "stinkbug", "toad"]
        singles = [f"royal-{creature}" for creature in creatures] + ["joker", "blank"]
        assert Counter(DECK) == dict.fromkeys(creatures, 8) | dict.fromkeys(singles, 1)

    @pytest.mark.parametrize(
        ("card", "true_claims"),
        [("rat", {"rat"}), ("royal-rat", {"rat", "royal"}), ("joker", set(CREATURES)), ("blank", set())],
    )
    def test_which_claims_are_true(self, card, true_claims):
        assert {claim for claim in CLAIMS if is_true(card, claim)} == true_claims


class TestSetUp:
    def test_the_top_seven_cards_form_the_penalty_pile_and_one_shows(self):
        table = deal(ROACH, 3, deck=SHUFFLED)
        assert table.state.penalty == SHUFFLED[:7]
        assert (table.view(None).penalty_top, table.view(None).penalty_size) == (SHUFFLED[0], 7)

    @pytest.mark.parametrize(
        ("players", "sizes", "boxed"),
        [
            (2, (29, 29), 0),
            (3, (19, 20, 19), 0),
            (4, (14, 15, 14, 14), 1),
            (5, (11, 12, 11, 11, 11), 2),
            (6, (9, 10, 9, 9, 9, 9), 3),
        ],
    )
    def test_the_first_player_gets_one_left_over_card_and_the_rest_leave(self, players, sizes, boxed):
        table = deal(ROACH, players, first=1)
        assert table.view(None).hand_sizes == sizes
        assert len(table.state.boxed) == boxed

    def test_each_seat_gets_one_run_of_the_deck(self):
        hands = deal(ROACH, 4, deck=SHUFFLED, first=2).state.hands
        runs = [SHUFFLED[7:21], SHUFFLED[21:35], (*SHUFFLED[35:49], SHUFFLED[63]), SHUFFLED[49:63]]
        assert hands == tuple(tuple(sorted(run)) for run in runs)

    def test_the_first_player_leads(self):
        state = deal(ROACH, 4, first=2).state
        assert (state.to_move, state.phase) == (2, "offer")

    def test_the_deck_and_the_first_player_are_random(self):
        setups = [ROACH.shuffle(4, {}, Random(seed)) for seed in range(40)]
        assert {setup.first for setup in setups} == {0, 1, 2, 3}
        assert len({setup.deck for setup in setups}) == 40


class TestOffer:
    def test_the_card_leaves_the_hand_and_the_receiver_answers(self):
        table = roach_table("bat rat", "fly", "fly").play(Offer(0, "rat", 2, "toad"))
        assert table.state.hands[0] == ("bat",)
        assert (table.state.to_move, table.state.phase) == (2, "answer")
        assert table.events == [Offered(0, 2, "toad"), Saw(0, "rat")]

    def test_any_card_may_go_to_any_other_player_with_any_claim(self):
        assert len(roach_table("bat bat joker", "fly", "fly").legal_moves()) == 2 * 2 * 8

    @pytest.mark.parametrize(
        ("move", "code"),
        [
            (Offer(1, "fly", 0, "fly"), "out-of-turn"),
            (Offer(0, "fly", 1, "fly"), "card-not-held"),
            (Offer(0, "bat", 0, "fly"), "to-self"),
            (Offer(0, "bat", 2, "fly"), "no-such-player"),
            (Offer(0, "bat", -1, "fly"), "no-such-player"),
            (Offer(0, "bat", 1, "joker"), "no-such-claim"),
            (Offer(0, "bat", 1, "royal-bat"), "no-such-claim"),
            (Call(0, True), "must-offer"),
        ],
    )
    def test_refusals(self, move, code):
        assert roach_table("bat", "fly").refusal(move) == code


class TestCall:
    @pytest.mark.parametrize(
        ("claim", "call", "taker"),
        [("rat", "believe", 0), ("bat", "doubt", 0), ("rat", "doubt", 1), ("bat", "believe", 1)],
    )
    def test_the_sender_takes_the_card_on_a_right_call_and_the_caller_on_a_wrong_one(
        self, claim, call, taker
    ):
        table = roach_table("rat fly", "fly").play(*challenge("rat", claim, call))
        assert (table.state.face_up[taker], table.state.face_up[1 - taker]) == (("rat",), ())

    def test_the_card_is_shown_and_the_taker_leads(self):
        table = roach_table("rat fly", "fly").play(*challenge("rat", "rat", "doubt"))
        shown = Called(1, False, "rat", (Link(0, 1, "rat"),), taker=1)
        assert table.events[-2:] == [shown, Laid(1, "rat", "challenge")]
        assert (table.state.to_move, table.state.phase) == (1, "offer")

    def test_only_the_last_claim_and_the_last_sender_count(self):
        table = roach_table("rat fly", "fly", "fly")
        table.play(Offer(0, "rat", 1, "rat"), Peek(1), Pass(1, 2, "bat"), Call(2, believe=False))
        assert table.state.face_up == ((), ("rat",), ())

    def test_the_receiver_cannot_offer_a_card_instead(self):
        table = roach_table("rat", "fly").play(Offer(0, "rat", 1, "rat"))
        assert table.refusal(Offer(1, "fly", 0, "fly")) == "must-answer"


class TestPeekAndPass:
    @pytest.fixture
    def table(self):
        return roach_table("rat bat", "fly", "fly", "fly").play(Offer(0, "rat", 1, "bat"))

    def test_the_receiver_does_not_see_the_card_before_peeking(self, table):
        assert [table.view(seat).card for seat in (0, 1, 2, 3, None)] == ["rat", None, None, None, None]

    def test_peeking_shows_the_card_to_the_receiver_alone(self, table):
        table.play(Peek(1))
        assert [table.view(seat).card for seat in (0, 1, 2, 3, None)] == ["rat", "rat", None, None, None]
        assert witnessed(table.events, 1) == [Peeked(1), Saw(1, "rat")]
        assert witnessed(table.events, 2) == witnessed(table.events, None) == [Peeked(1)]

    def test_there_is_no_passing_without_a_peek(self, table):
        assert table.refusal(Pass(1, 2, "bat")) == "must-answer"

    def test_there_is_no_calling_after_a_peek(self, table):
        assert table.play(Peek(1)).refusal(Call(1, True)) == "must-pass"

    def test_the_card_is_passed_on_with_any_claim(self, table):
        table.play(Peek(1))
        assert set(table.legal_moves()) == {Pass(1, to, claim) for to in (2, 3) for claim in CLAIMS}
        assert table.play(Pass(1, 3, "royal")).events == [Passed(1, 3, "royal")]
        assert (table.state.to_move, table.state.phase) == (3, "answer")

    @pytest.mark.parametrize("seat", [0, 1])
    def test_the_card_never_returns_to_someone_who_saw_it(self, table, seat):
        table.play(Peek(1), Pass(1, 2, "rat"), Peek(2))
        assert table.refusal(Pass(2, seat, "rat")) == "already-seen"

    def test_the_last_player_must_call(self, table):
        table.play(Peek(1), Pass(1, 2, "rat"), Peek(2), Pass(2, 3, "rat"))
        assert table.refusal(Peek(3)) == "must-call"

    def test_two_players_never_pass(self):
        table = roach_table("rat", "fly").play(Offer(0, "rat", 1, "rat"))
        assert table.legal_moves() == [Call(1, True), Call(1, False)]


class TestRoyals:
    def take_a_royal(self, penalty):
        table = roach_table("royal-rat bat", "fly", penalty=penalty)
        return table.play(*challenge("royal-rat", "royal", "doubt"))

    def test_a_royal_brings_the_top_penalty_card_and_the_next_one_shows(self):
        table = self.take_a_royal("toad bat")
        assert table.happened(Laid) == [Laid(1, "royal-rat", "challenge"), Laid(1, "toad", "penalty")]
        assert table.view(None).penalty_top == "bat"

    def test_a_plain_card_brings_none(self):
        table = roach_table("rat", "fly", penalty="toad").play(*challenge("rat", "rat", "doubt"))
        assert table.state.penalty == ("toad",)

    def test_drawing_goes_on_while_the_penalty_card_is_a_royal(self):
        state = self.take_a_royal("royal-fly royal-bat toad rat").state
        assert state.face_up[1] == cards("royal-rat royal-fly royal-bat toad")
        assert state.penalty == ("rat",)

    def test_the_last_penalty_card_can_be_drawn(self):
        view = self.take_a_royal("toad").view(None)
        assert (view.penalty_top, view.penalty_size) == (None, 0)

    @pytest.mark.parametrize("special", ["joker", "blank"])
    def test_ruling_a_special_penalty_card_goes_into_the_hand_and_costs_nothing(self, special):
        table = self.take_a_royal(f"{special} toad")
        assert table.events[-1] == Pocketed(1, special, "penalty")
        assert table.state.hands[1] == cards(f"fly {special}")
        assert (table.state.phase, table.state.penalty) == ("offer", ("toad",))


def owing(hand, claim, **position):
    """Seat 1, holding `hand`, has believed a claim about the blank."""
    return roach_table("blank bat", hand, **position).play(*challenge("blank", claim, "believe"))


def ways_to_pay(table):
    return {" ".join(move.cards) for move in table.legal_moves()}


class TestSpecialCards:
    @pytest.mark.parametrize(("special", "call"), [("joker", "doubt"), ("blank", "believe")])
    def test_the_taker_pockets_the_card_and_owes_a_forfeit(self, special, call):
        table = roach_table(f"{special} bat", "rat").play(*challenge(special, "rat", call))
        assert (table.state.hands[1], table.state.face_up[1]) == (cards(f"{special} rat"), ())
        assert (table.state.to_move, table.state.phase) == (1, "forfeit")
        assert table.refusal(Offer(1, "rat", 0, "rat")) == "must-forfeit"

    def test_a_sender_who_is_caught_takes_the_card_back_and_pays(self):
        table = roach_table("joker rat", "fly").play(*challenge("joker", "rat", "believe"))
        assert table.legal_moves() == [Forfeit(0, ("rat",))]

    def test_the_forfeit_is_laid_face_up_and_the_payer_leads(self):
        state = owing("rat fly", "rat").play(Forfeit(1, ("rat",))).state
        assert (state.hands[1], state.face_up[1]) == (cards("blank fly"), ("rat",))
        assert (state.to_move, state.phase) == (1, "offer")

    @pytest.mark.parametrize("paid", ["", "fly", "bat fly", "fly rat", "rat rat"])
    def test_whoever_holds_a_match_pays_exactly_that(self, paid):
        assert owing("rat rat fly bat", "rat").refusal(Forfeit(1, cards(paid))) == "forfeit-match"

    def test_without_a_match_any_two_cards_pay(self):
        table = owing("bat fly fly toad", "rat")
        assert ways_to_pay(table) == {"bat fly", "bat toad", "fly fly", "fly toad"}
        assert table.refusal(Forfeit(1, ("fly",))) == "forfeit-two"
        assert table.refusal(Forfeit(1, cards("bat fly toad"))) == "forfeit-two"
        assert table.refusal(Forfeit(1, ("bat", "bat"))) == "card-not-held"
        assert table.play(Forfeit(1, ("toad", "bat"))).state.face_up[1] == ("bat", "toad")

    def test_the_match_is_with_the_last_claim(self):
        table = roach_table("blank bat", "fly", "rat toad")
        table.play(Offer(0, "blank", 1, "rat"), Peek(1), Pass(1, 2, "toad"), Call(2, believe=True))
        assert ways_to_pay(table) == {"toad"}

    def test_ruling_a_royal_matches_its_creature(self):
        assert ways_to_pay(owing("royal-rat fly bat", "rat")) == {"royal-rat"}

    def test_ruling_any_royal_matches_the_claim_royal(self):
        assert ways_to_pay(owing("royal-rat royal-fly bat", "royal")) == {"royal-rat", "royal-fly"}

    def test_ruling_the_player_chooses_among_matches(self):
        assert ways_to_pay(owing("rat royal-rat bat", "rat")) == {"rat", "royal-rat"}

    def test_ruling_special_cards_are_never_laid(self):
        table = owing("joker fly bat", "rat")
        assert ways_to_pay(table) == {"bat fly"}
        assert table.refusal(Forfeit(1, ("joker",))) == "special-forfeit"
        assert table.refusal(Forfeit(1, ("blank", "fly"))) == "special-forfeit"

    def test_ruling_each_royal_in_a_forfeit_draws_a_penalty_card(self):
        table = owing("royal-bat royal-fly", "rat", penalty="toad scorpion rat")
        table.play(Forfeit(1, ("royal-bat", "royal-fly")))
        assert table.state.face_up[1] == cards("royal-bat royal-fly toad scorpion")

    @pytest.mark.parametrize("hand", ["", "fly", "joker", "fly joker"])
    def test_ruling_whoever_cannot_pay_in_full_loses_and_lays_nothing(self, hand):
        table = owing(hand, "rat")
        assert table.events[-1] == Lost(1, "cannot-pay")
        assert (table.state.hands[1], table.state.face_up[1]) == (cards(f"{hand} blank"), ())


class TestLosing:
    def test_four_of_a_creature_lose_and_everyone_else_wins(self):
        table = roach_table("rat bat", "fly", "fly", face_up={1: "rat rat rat"})
        table.play(*challenge("rat", "rat", "doubt"))
        assert table.events[-1] == Lost(1, "set", "rat")
        assert (table.state.to_move, table.state.phase, table.state.winners) == (None, None, (0, 2))
        assert table.refusal(Offer(1, "fly", 0, "fly")) == "game-over"

    def test_three_of_several_creatures_do_not(self):
        table = roach_table("rat bat", "fly", face_up={1: "rat rat fly fly fly"})
        assert table.play(*challenge("rat", "rat", "doubt")).state.winners == ()

    def test_a_royal_counts_as_its_creature(self):
        table = roach_table("rat bat", "fly", face_up={1: "rat rat royal-rat"})
        assert table.play(*challenge("rat", "rat", "doubt")).state.winners == (0,)

    def test_four_different_royals_are_no_set(self):
        table = roach_table("royal-rat bat", "fly", face_up={1: "royal-bat royal-fly royal-toad"})
        assert table.play(*challenge("royal-rat", "rat", "doubt")).state.winners == ()

    def test_all_cards_are_laid_before_the_check(self):
        table = roach_table("royal-rat bat", "fly", face_up={1: "rat rat rat"}, penalty="toad")
        table.play(*challenge("royal-rat", "rat", "doubt"))
        assert table.events[-2:] == [Laid(1, "toad", "penalty"), Lost(1, "set", "rat")]

    def test_a_forfeit_can_complete_a_set(self):
        table = owing("fly fly", "rat", face_up={1: "fly fly"}).play(Forfeit(1, ("fly", "fly")))
        assert table.events[-1] == Lost(1, "set", "fly")

    def test_a_taker_with_no_card_to_lead_loses(self):
        table = roach_table("rat", "fly").play(*challenge("rat", "rat", "believe"))
        assert table.events[-1] == Lost(0, "empty-hand")

    def test_a_special_card_is_a_card_to_lead(self):
        table = owing("rat", "rat").play(Forfeit(1, ("rat",)))
        assert {move.card for move in table.legal_moves()} == {"blank"}

    def test_a_special_penalty_card_saves_an_empty_hand(self):
        table = roach_table("royal-rat", "fly", penalty="joker")
        table.play(*challenge("royal-rat", "rat", "believe"))
        assert (table.state.to_move, table.state.hands[0]) == (0, ("joker",))

    def test_an_empty_hand_can_still_receive_pass_and_call(self):
        table = roach_table("rat bat fly", "", "fly")
        table.play(*challenge("bat", "bat", "believe"))
        table.play(Offer(0, "rat", 1, "rat"), Peek(1), Pass(1, 2, "rat"), Call(2, believe=False))
        assert (table.state.to_move, table.state.winners) == (2, ())


class TestTableOptions:
    def test_the_defaults(self):
        assert ROACH.full_options({}, 2) == {"leftovers": "box", "empty_hand": "on_lead", "long_duel": False}

    def test_leftovers_penalty_puts_spare_cards_under_the_pile_in_order(self):
        state = deal(ROACH, 6, deck=SHUFFLED, leftovers="penalty").state
        assert (state.penalty, state.boxed) == (SHUFFLED[:7] + SHUFFLED[-3:], ())
        assert len(state.hands[0]) == 10

    @pytest.mark.parametrize(("empty_hand", "winners"), [("on_lead", ()), ("at_once", (1, 2))])
    def test_empty_hand_decides_whether_giving_away_the_last_card_loses(self, empty_hand, winners):
        table = roach_table("rat", "fly", "fly", empty_hand=empty_hand)
        assert table.play(*challenge("rat", "rat", "doubt")).state.winners == winners

    def test_empty_hand_at_once_spares_the_leader_when_the_taker_loses(self):
        table = roach_table("rat", "fly", face_up={1: "rat rat rat"}, empty_hand="at_once")
        assert table.play(*challenge("rat", "rat", "doubt")).state.winners == (0,)

    def test_empty_hand_at_once_waits_for_the_forfeit(self):
        table = roach_table("blank", "rat", empty_hand="at_once").play(*challenge("blank", "rat", "believe"))
        assert table.state.phase == "forfeit"
        assert table.play(Forfeit(1, ("rat",))).events[-1] == Lost(0, "empty-hand")

    def test_long_duel_has_a_penalty_pile_of_sixteen(self):
        view = deal(ROACH, 2, first=1, long_duel=True).view(None)
        assert (view.penalty_size, view.hand_sizes) == (16, (24, 25))

    @pytest.mark.parametrize(("rats", "winners"), [(3, ()), (4, (0,))])
    def test_long_duel_takes_five_of_a_creature_to_lose(self, rats, winners):
        table = roach_table("rat bat", "fly", face_up={1: "rat " * rats}, long_duel=True)
        assert table.play(*challenge("rat", "rat", "doubt")).state.winners == winners

    def test_long_duel_is_for_two(self):
        with pytest.raises(BadRecord, match="long-duel-needs-two"):
            deal(ROACH, 3, long_duel=True)


class TestWithThreeToadsFaceUp:
    def loses(self, seat, card, claim, call, penalty="scorpion"):
        """Whether `seat`, who has three toads and holds a fourth, loses by this challenge."""
        hands = (f"{card} toad bat", "toad bat fly")
        table = roach_table(*hands, face_up={seat: "toad toad toad"}, penalty=penalty)
        table.play(*challenge(card, claim, call))
        if table.state.phase == "forfeit":
            table.play(table.legal_moves()[0])
        return table.state.winners == (1 - seat,)

    def fatal_cards(self, call, **position):
        return {card for card in set(DECK) if self.loses(1, card, "toad", call, **position)}

    def test_offering_a_toad_loses_if_the_call_is_right(self):
        assert self.loses(0, "toad", "toad", "believe")
        assert self.loses(0, "toad", "bat", "doubt")
        assert not self.loses(0, "toad", "toad", "doubt")

    def test_doubting_a_toad_claim_loses_whenever_it_is_true(self):
        assert self.fatal_cards("doubt") == {"toad", "royal-toad", "joker"}

    def test_believing_a_toad_claim_loses_only_to_the_blank(self):
        assert self.fatal_cards("believe") == {"blank"}

    def test_believing_it_also_loses_to_another_royal_while_a_toad_tops_the_penalty_pile(self):
        other_royals = {f"royal-{creature}" for creature in CREATURES if creature != "toad"}
        assert self.fatal_cards("believe", penalty="toad") == {"blank", *other_royals}

    @pytest.mark.parametrize("creature", CREATURES)
    def test_taking_any_royal_loses_while_a_toad_tops_the_penalty_pile(self, creature):
        assert self.loses(1, f"royal-{creature}", "royal", "doubt", penalty="toad")

    def test_the_danger_starts_at_two_toads(self):
        table = roach_table("royal-toad bat", "fly", face_up={1: "toad toad"}, penalty="toad")
        assert table.play(*challenge("royal-toad", "toad", "doubt")).events[-1] == Lost(1, "set", "toad")
