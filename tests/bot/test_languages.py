"""What every language must pass, and the grammar that a translation can use."""

import pickle
import re
import unicodedata
from functools import cache
from unittest.mock import patch

import pytest

import bot.ui.words
from benchmarks.phone import LOCALES, estimated_height, tallest_looks
from bot.games.jackal.typed import read_placement
from bot.games.jackal.wording import the_card
from bot.games.roach import typed as roach_typed
from bot.games.roach.story import name_of, word_for
from bot.pictures.lettering import drawable
from bot.ui import matching
from bot.ui.context import RenderContext
from bot.ui.matching import folded, listed
from bot.ui.phone import SCREEN_HEIGHT
from bot.ui.words import LANGUAGES, language_for, translator_for
from engine.jackal.cards import LUCKY8
from engine.roach.cards import CLAIMS, KINDS, SPECIALS
from tests.bot.games.jackal.test_table import jackal_table, pile
from tests.bot.views.test_messages import assert_fits
from tests.support import catalogues
from tests.support.catalogues import (
    COMPLETE,
    catalogue,
    clashes,
    is_command_name,
    missing,
    mistakes,
    renderings,
)

each_language = pytest.mark.parametrize("language", LANGUAGES)
LINE = 22  # pixels: the estimate can be a line of text out
LIMITS = {  # characters
    r".*-about|term-.*|note-.*|level-.*|game-.*|pace-.*|speed-.*|period-.*|language-.*": 100,
    r"button-(offer|pass|forfeit)": 45,
    r"button-.*": 80,
    r"rules-.*|help|privacy": 3000,
}


@pytest.mark.parametrize("language", COMPLETE)
def test_english_and_japanese_are_complete(language):
    assert missing(language) == []


@each_language
def test_a_catalogue_has_no_mistakes(language):
    assert list(mistakes(language)) == []


@each_language
def test_fixed_texts_fit_where_they_go_uncut(language):
    too_long = [
        (key, limit)
        for key in catalogue(language).messages
        for pattern, limit in LIMITS.items()
        if re.fullmatch(pattern, key) and max(map(len, renderings(language, key))) > limit
    ]

    assert too_long == []


@each_language
async def test_commands_have_names_that_discord_accepts_and_can_tell_apart(language, club):
    commands = next(one.json for one in club.env.http_requests if one.method == "PUT")
    keys = [
        key for key in catalogue(language).messages if re.fullmatch(r"(command|option)-.*(?<!-about)", key)
    ]

    assert [key for key in keys if not is_command_name(translator_for(language)(key))] == []
    assert list(clashes(commands, LOCALES[language])) == []


def test_the_check_of_command_names_is_discords():
    twins = [
        {"name": "a", "name_localizations": {"de": "b"}},
        {"name": "b", "name_localizations": {"de": "c"}},
    ]

    assert all(map(is_command_name, ["खेलें", "เล่น", "règles", "aujourd'hui", "遊ぶ", "a-b_1"]))
    assert not any(map(is_command_name, ["", "Spiel", "a b", "a.b", "x" * 33, "🎲"]))
    assert list(clashes([{"name": "c", "options": twins}], "de")) == ["b"]


@each_language
def test_every_letter_of_a_caption_can_be_drawn(language):
    keys = [
        key for key in catalogue(language).messages if re.fullmatch(r"picture-.*|card-(?!.*-also).*", key)
    ]
    texts = {
        " ".join(unicodedata.normalize("NFKC", one).split())
        for key in keys
        for one in renderings(language, key)
    }

    assert [text for text in texts if drawable(text) != text] == []


def test_the_font_has_the_letters_of_western_europe():
    letters = "äöüßÄÖÜ éèêëàâçœŒÉîïôùû ñÑ¿¡áíóú ãõÃ «»„“’"

    assert drawable(letters) == letters


@each_language
def test_no_typed_name_means_two_cards(language):
    for card in (*CLAIMS, *SPECIALS):
        names = [word_for(translator_for(language), card), *listed(f"card-{card}-also", language)]
        for other in {*KINDS, *CLAIMS} - {card}:
            assert not {*map(folded, names)} & roach_typed._foreign(other), (card, other)


@cache
def tallest(language):
    looks = tallest_looks([("roach", 6), ("jackal", 5)], 1, language, long_names=(True,))
    return {case[:2]: (message, round(estimated_height(message))) for case, message in looks.items()}


@each_language
def test_the_tallest_screens_fit_discord_and_a_phone(language):
    """The estimate runs high on some screens, where the English, which a browser measures, is the limit."""
    too_tall = []
    for case, (message, height) in tallest(language).items():
        if message.blocks:
            assert_fits(message)
        limit = max(SCREEN_HEIGHT, tallest("en").get(case, (None, 0))[1]) + LINE
        too_tall += [f"{case}: {height} px, at most {limit}"] * (height > limit)

    assert too_tall == []


GERMAN = """
-bot = Salon
done = Fertig im { -bot }.
card-rat = Ratte
    .acc = eine { ICON() }Ratte
    .gender = f
card-scorpion = Skorpion
    .acc = einen { ICON() }Skorpion
    .gender = m
card-toad = Kröte
    .acc = eine { ICON() }Kröte
    .gender = f
card-royal-of = Königs-{ $creature }
    .acc = { FORM($creature, "gender") ->
        [m] einen
       *[f] eine
    } { ICON() }Königs-{ $creature }
    .gender = { FORM($creature, "gender") }
danger-laying = { CAP(FORM($cards, "acc")) } zu legen, ist riskant.
the-card = die { $card }
    .dat = der { $card }
the-lucky8 = die Lucky8
    .dat = der Lucky8
all-of = { $others } und { $last }
warn-short = Du scheiterst an { FORM($cards, "dat") }.
habit-hits = { NUMBER($average, minimumFractionDigits: 1) } Treffer
typed-articles = die, eine, einen
typed-and = und
typed-on = auf
typed-left = linke
typed-fillers = leg
"""


@pytest.fixture
def german(tmp_path):
    """Makes this text the whole of a language, beside English."""
    files, caches = (
        bot.ui.words.catalogue_files,
        (translator_for, catalogue, catalogues._nouns, roach_typed._any),
    )

    def sample_files(language):
        return [tmp_path / "sample.ftl"] if language == "de-AT" else files(language)

    def speaking(text=GERMAN):
        (tmp_path / "sample.ftl").write_text(text, encoding="utf-8")
        return translator_for("de-AT")

    with (
        patch.multiple(bot.ui.words, catalogue_files=sample_files, LANGUAGES=(*LANGUAGES, "de-AT")),
        patch.multiple(catalogues, catalogue_files=sample_files),
        patch.multiple(roach_typed, LANGUAGES=(*LANGUAGES, "de-AT")),
    ):
        roach_typed._any.cache_clear()
        yield speaking
    for one in caches:
        one.cache_clear()


def test_a_sentence_picks_the_form_of_a_card_through_its_emoji_its_crown_and_a_list(german):
    words = german()
    cards = words.list([name_of(words, card) for card in ("rat", "royal-scorpion")])

    assert cards.replace("\u00a0", " ") == "🐀 Ratte, 👑\u2060🦂 Königs-Skorpion"
    assert (
        words("danger-laying", cards=cards).replace("\u00a0", " ")
        == "Eine 🐀 Ratte, einen 👑\u2060🦂 Königs-Skorpion zu legen, ist riskant."
    )
    assert words("danger-laying", cards=word_for(words, "rat")) == "Eine Ratte zu legen, ist riskant."
    assert words("danger-laying", cards="Ratte") == "Ratte zu legen, ist riskant."
    assert pickle.loads(pickle.dumps(cards)) == cards


def test_jackals_cards_keep_their_case_in_a_list_and_decimals_are_the_languages(german):
    words = german()
    cards = words.all_of([the_card(words, card) for card in (5, 13, LUCKY8)])

    assert words("warn-short", cards=cards) == "Du scheiterst an der 5, der 13 und der Lucky8."
    assert words("habit-hits", average=1.0) == "1,0 Treffer"


def test_what_is_not_translated_is_said_in_english(german):
    words = german()

    assert [words("done"), words("join")] == ["Fertig im Salon.", "Join"]
    assert list(mistakes("de-AT")) == []
    assert "join" in missing("de-AT")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("no-such-key = x", "no such message"),
        ("removed = { $whom }", "is not given"),
        ('removed = { FORM($who, "gen") }', "no word has the form gen"),
        ("removed = { $who", "bad syntax"),
        ("done = Fertig", "written twice"),
        ("card-fly = Fliege", "lacks the forms"),
        ("paws = { $count ->\n [one] { -pfote }\n *[other] Pfoten\n}", "cannot be formatted"),
        ("recap-call = { $call ->\n [glauben] a\n *[doubt] b\n}", "is never"),
    ],
)
def test_a_translators_mistake_is_found(german, text, said):
    german(GERMAN + text)
    (mistake,) = mistakes("de-AT")

    assert said in mistake


def test_moves_are_read_in_the_typists_language_and_in_english(german):
    ctx = RenderContext.plain("ab", german())
    view = jackal_table(pile(5), pile(12), pile(5), roll=(2, 3, 7)).view(0)

    for typed in ("eine Kröte und einen Skorpion", "krote skorpion", "a toad and a scorpion"):
        assert roach_typed._named_cards(ctx, typed) == ["scorpion", "toad"]
    for typed in ("Leg 2 und 3 auf die linke 5 und die 7 auf 12: genau", "2+3 on the left 5, 7 on 12"):
        assert read_placement(view, typed, "de-AT").dice == ((2, 0), (3, 0), (7, 1))


def test_part_of_a_foreign_name_picks_nothing():
    roach = matching.Choice("cockroach", "cockroach", foreign=frozenset(["barata", "ごきぶり"]))

    assert [matching.pick([roach], typed) for typed in ("Barata", "ごき", "ba")] == [*["cockroach"] * 2, None]


def test_a_locale_falls_back_to_the_nearest_language():
    with patch.object(bot.ui.words, "LANGUAGES", ("en", "es", "pt-BR")):
        found = [language_for(locale) for locale in ("es-ES", "es-419", "pt-BR", "en-GB", "ko", None)]

    assert found == ["es", "es", "pt-BR", "en", "en", "en"]
