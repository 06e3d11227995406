"""The table's sentences: outcomes, the chain and warnings."""

from dataclasses import replace

import pytest

from benchmarks.phone_states import played
from bot.games.roach import board, notes, recap, story
from bot.ui.blocks import NO_BREAK
from bot.ui.context import RenderContext
from bot.ui.words import LANGUAGES, translator_for
from bot.views.table import table_message
from engine.roach.cards import CLAIMS
from engine.roach.moves import Forfeit, Offer, Pass, Peek
from engine.roach.state import Link
from tests.support.positions import challenge, roach_table
from tests.support.tables import ids_of, words_of

CTX = replace(RenderContext.plain(("Ann", "Bo", "Cy"), translator_for("en")), aids=True)


def news_after(table, *moves):
    steps = [(CTX, table.play(move).events) for move in moves]
    return "".join(story.news(table.view(None), reversed(steps))).removeprefix("> **Previous card:** ")


def plain(line):
    """Without the emoji that stand beside words."""
    return " ".join(word.rpartition(NO_BREAK)[2] for word in line.split(" "))


@pytest.mark.parametrize(
    ("offer", "told"),
    [
        ("rat rat believe", "It really was a rat. Bo rightly believed it, so its sender Ann had to take it."),
        ("rat rat doubt", "It really was a rat. Bo wrongly doubted Ann, and had to take it."),
        ("rat bat doubt", "It was a rat, not a bat. Bo caught the lie, so Ann had to take it."),
        ("rat royal believe", "It was a rat, not a royal. Bo fell for a lie by Ann, and had to take it."),
        (
            "royal-bat bat doubt",
            "It was a royal bat, so “bat” was true. Bo wrongly doubted Ann, and had to take it. "
            "The royal also cost a penalty card: a scorpion.",
        ),
        (
            "joker rat doubt",
            "It was the joker, a wild card, so “rat” was true. Bo wrongly doubted Ann, "
            "and had to take it. A joker is never laid face up: it goes into Bo's hand, "
            "and costs a forfeit.",
        ),
    ],
)
def test_an_outcome_says_what_the_card_was_who_was_right_and_who_took_it(offer, told):
    table = roach_table("rat royal-bat joker fly", "toad toad")

    assert news_after(table, *challenge(*offer.split())) == told


@pytest.mark.parametrize(
    ("claim", "cards", "told"),
    [
        (
            "toad",
            ("toad",),
            "The blank goes into the hand, so Bo had to lay a real toad instead, as a forfeit.",
        ),
        (
            "rat",
            ("fly", "toad"),
            "The blank goes into the hand, "
            "and Bo had no real rat to lay instead, so forfeited a fly and a toad.",
        ),
    ],
)
def test_a_forfeit_says_what_it_was_paid_with_and_why(claim, cards, told):
    table = roach_table("blank bat", "toad fly bat")

    assert news_after(table, *challenge("blank", claim, "believe"), Forfeit(1, cards)) == (
        f"It was not a {claim} but the blank card, which makes any claim a lie. "
        f"Bo fell for a lie by Ann, and had to take it. {told}"
    )


def test_whoever_owes_a_forfeit_is_told_what_to_lay_in_full_size():
    table = roach_table("blank bat", "toad fly bat")
    for move in challenge("blank", "royal", "believe"):
        table.play(move)

    assert board.frame(CTX, table.view(None), table.events).prompt == [
        "### Bo, pay a forfeit",
        "Add what was claimed, a royal (any crowned card), from your hand to your taken cards. "
        "With no royal, add any two.",
    ]


def test_an_outcome_stays_through_the_next_challenge_and_none_is_told_before_the_first():
    def after(count):
        moves = (*challenge("rat", "bat", "doubt"), Offer(0, "fly", 1, "fly"), Peek(1), Pass(1, 2, "toad"))
        return news_after(roach_table("rat fly", "toad", "toad"), *moves[:count])

    assert after(1) == ""
    assert "caught the lie" in after(2) == after(5)


def test_a_chain_is_in_words_and_a_long_one_leaves_out_the_earlier_names():
    chain = (Link(0, 1, "rat"), Link(1, 2, "bat"))
    wordy = RenderContext.plain(("W" * 20,) * 3, CTX.words)

    assert story.chain_line(CTX, chain) == "Ann said “rat”. Bo peeked and now says “bat”."
    assert story.chain_line(wordy, chain) == f"Earlier claims: rat. {'W' * 20} peeked and now says “bat”."


@pytest.mark.parametrize(
    ("hand", "face_up", "warning"),
    [
        (
            "fly",
            "toad toad toad",
            "Either call, if wrong, can lose the game. This card could be your fourth toad.",
        ),
        (
            "fly",
            "toad toad",
            "A wrong **Believe** can lose the game. A royal and its penalty could give you a fourth toad.",
        ),
        (
            "fly",
            "toad toad toad rat rat rat",
            "Either call, if wrong, can lose the game. "
            "More than one creature could bring you to 4 of a kind.",
        ),
        ("", "", "Either call, if wrong, can lose the game. You would have no card left to offer."),
        ("fly", "toad", ""),
    ],
)
def test_a_warning_says_why_it_applies(hand, face_up, warning):
    table = roach_table("rat rat", hand, face_up={1: face_up}, penalty="toad fly")
    view = table.play(Offer(0, "rat", 1, "bat")).view(None)

    assert plain(notes.calling_danger(CTX, view)).removeprefix("🚨 ") == warning
    assert notes.calling_danger(replace(CTX, aids=False), view) == ""


def test_where_the_advice_does_not_fit_one_line_still_says_what_a_peek_is():
    tables = [one for game in range(3) for one in played("roach", 3, game, "normal")[:-1]]
    shown = [table_message(one.public, round) for one in tables]
    asking = [words_of(one) for one in shown if any(id_.endswith(":peek") for id_ in ids_of(one, "move:"))]

    assert {("Or peek at it" in one, "Peek to look" in one) for one in asking} == {
        (True, False),
        (False, True),
    }


def test_a_warning_about_a_card_names_it_and_the_set():
    view = roach_table("royal-bat fly", "rat", face_up={0: "toad toad toad"}, penalty="toad fly").view(0)

    assert plain(notes.sending_danger(CTX, view, "royal-bat", CLAIMS)) == (
        "🚨 The royal bat can lose you the game. A royal and its penalty could give you a fourth toad."
    )
    assert notes.sending_danger(CTX, view, "fly", CLAIMS) == ""


def test_the_verdict_says_who_lost_and_how():
    table = roach_table("toad fly", "rat", face_up={1: "toad toad toad"})
    table.play(*challenge("toad", "bat", "believe"))

    assert [*map(plain, recap.verdict(CTX, table.view(None), table.events))] == [
        "### 💀 Bo loses by taking a fourth toad",
        "🏆 Ann wins!",
        "**The final card:** It was a toad, not a bat. Bo fell for a lie by Ann, and had to take it.",
    ]


def test_the_beats_of_a_royal_tell_the_call_and_then_the_card():
    table = roach_table("royal-bat fly", "rat").play(Offer(0, "royal-bat", 1, "bat"))
    table.play(challenge("royal-bat", "bat", "doubt")[1])

    call, reveal = board.beats(CTX, table.view(None), table.events)

    assert plain(call.frame.prompt[0]).startswith("### Bo doubts")
    assert reveal.frame.prompt[1:] == [
        "Bo wrongly doubted Ann, and had to take it.",
        "👑 A royal is a crowned card, and this one counts as a bat. "
        "Next it brings an extra card, as a penalty…",
    ]


def test_the_beat_of_a_royal_forfeit_says_what_a_forfeit_is():
    table = roach_table("blank fly", "royal-bat rat")
    for move in (*challenge("blank", "bat", "believe"), Forfeit(1, ("royal-bat",))):
        table.play(move)

    [laid] = board.beats(CTX, table.view(None), table.events)

    assert [*map(plain, laid.frame.prompt)][:2] == [
        "### Bo pays the forfeit with a royal bat.",
        "Whoever takes the joker or the blank keeps it, "
        "and lays what was claimed from their own hand, or else any two cards.",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_pages_have_no_footnotes_on_rulings(language):
    pages = [translator_for(language)(f"rules-roach-{page}") for page in ("royals", "specials", "cover")]

    assert [page for page in pages if "Ruling" in page or "裁定" in page] == []
