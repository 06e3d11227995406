"""Critters' remarks and habits, and people's avatars, as the table and the review show them."""

import re
from dataclasses import replace
from itertools import combinations, groupby, product
from random import Random

import discord
import pytest

from benchmarks.made_up import edited
from benchmarks.phone_states import played
from bot.model.parts import Player
from bot.model.table import Luck
from bot.ui.blocks import button, row, text
from bot.ui.context import RenderContext
from bot.ui.phone import SCREEN_HEIGHT, phone_height
from bot.ui.words import LANGUAGES, translator_for
from bot.views.faces import LINES, remark_of
from bot.views.habits import habit_lines, has_habits
from bot.views.lobby import computer_names
from bot.views.story import frame_of
from bot.views.table import table_message
from engine.critters import CRITTERS, HABITS
from engine.critters.habit import Evidence
from engine.critters.jackal import Quirk
from engine.dice import RecordedDice
from engine.errors import IllegalMove
from engine.match import Match
from engine.roach.cards import CLAIMS, is_true
from engine.roach.events import Called
from tests.support.tables import parts_of, words_of

each_table = pytest.mark.parametrize(
    ("game", "seats"), [("roach", 2), ("roach", 6), ("jackal", 2), ("jackal", 5)]
)


def among_critters(game, seats, table_id=1, language="en", level="easy"):
    """A game's tables, with one person who has an avatar."""
    tables, cast = played(game, seats, 0, "easy"), computer_names(language, table_id)
    critters = [Player(name, level=level, critter=one) for one, name in cast.items()]
    players = (replace(tables[0].players[0], avatar="abc"), *critters[: seats - 1])
    return [edited(table, players=players, id=table_id, language=language) for table in tables]


def thumbnails(message):
    return [part["media"]["url"] for part in parts_of(message) if part["type"] == 11]


@each_table
def test_remarks_come_now_and_then_and_none_comes_twice(game, seats):
    heard = 0
    for table_id in range(6):
        tables = among_critters(game, seats, table_id)
        said = [remark for remark, _ in groupby(remark_of(table.public) for table in tables) if remark]
        assert len(said) == len(set(said)) < len(tables) / 3
        assert said[-1].mood in ("won", "lost")
        heard += len(said) - 1
    assert heard >= 6


@each_table
def test_no_hidden_card_luck_key_or_seed_changes_a_remark(game, seats):
    rng, compared = Random(1), 0
    for table in [one for table_id in range(4) for one in among_critters(game, seats, table_id)[:40]]:
        match, seen = table.match, table.match.history(None)
        if (remark := remark_of(table.public)) is None:
            continue
        for _ in range(4):
            deck = list(match.setup.deck)
            one, other = rng.sample(range(len(deck)), 2)
            deck[one], deck[other] = deck[other], deck[one]
            dice = RecordedDice([*(die for step in match.steps for die in step.dice), *[1] * 99])
            twin = Match.begin(match.game, replace(match.setup, deck=tuple(deck)), dice)
            try:
                for move in match.moves[:-1]:
                    twin = twin.play(move, dice)
                last = match.moves[-1]
                if hasattr(last, "card"):  # and another card lies face down
                    last = replace(last, card=rng.choice(twin.view(last.seat).hand))
                twin = twin.play(last, dice)
            except IllegalMove:
                continue
            if twin.history(None) == seen and twin.setup != match.setup:
                compared += 1
                assert remark_of(replace(table, match=twin, luck=Luck("another", 5)).public) == remark
    assert compared >= 3


@each_table
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_face_or_a_remark_shows_only_where_it_fits_and_displaces_nothing(game, seats, language):
    added = 0
    for table in among_critters(game, seats, language=language)[-60:]:
        bare = edited(table, players=tuple(replace(one, avatar=None, critter=None) for one in table.players))
        message, plain = table_message(table.public, round), table_message(bare.public, round)
        lines, plain_lines = words_of(message).splitlines(), words_of(plain).splitlines()
        extra = [line for line in lines if line not in plain_lines]
        lost = [line for line in plain_lines if line not in lines]

        assert lost == []
        assert all(re.match(r"-# .🤖\xa0\*\*.+[“「«„]", line) for line in extra)
        if extra or thumbnails(message):
            added += 1
            height = frame_of(table.public, RenderContext.of(table.public), table.public.sight).picture_height
            assert phone_height(message.blocks, height) <= SCREEN_HEIGHT
    assert added or seats > 2


def test_a_remark_shows_the_portrait_once_it_is_uploaded():
    table = among_critters("roach", 2)[-1]
    art = {f"critter-{table.players[1].critter}": discord.PartialEmoji(name="face", id=5)}
    message = table_message(table.public, round)

    assert "<:face:5>" in str(message.view(with_picture=True, art=art).to_components())
    assert message.uses_art(art)


def test_an_avatar_shows_when_its_owner_catches_a_bluff_or_gets_one_through():
    shown = 0
    for table in among_critters("roach", 2)[1:-1]:
        if isinstance(call := table.match.steps[-1].events[0], Called):
            is_theirs = call.taker == 1 and not is_true(call.card, call.chain[-1].claim)
            urls = thumbnails(table_message(table.public, round))
            assert urls == [f"{discord.Asset.BASE}/avatars/1/abc.png?size=256"] * is_theirs
            assert not thumbnails(table_message(edited(table, pictures=False).public, round))
            assert not thumbnails(table_message(edited(table, stood_in=(table.turn - 1,)).public, round))
            shown += is_theirs
    assert shown


def test_the_result_shows_the_winners_avatar():
    table = played("jackal", 2, 0, "easy")[-1]
    table = edited(table, players=tuple(replace(one, avatar=one.name) for one in table.players))
    winner = table.players[table.match.winners[0]]

    (url,) = thumbnails(table_message(table.public, round))
    assert f"/avatars/{winner.user_id}/{winner.name}.png" in url


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_is_a_critters_own_and_names_no_claim(language):
    words = translator_for(language)
    moods = [f"{mood}-{line}" for mood, count in LINES.items() for line in range(count)]
    lines = [words(f"voice-{critter}-{mood}") for critter, mood in product(CRITTERS, moods)]
    taboo = [*[words(f"card-{claim}") for claim in CLAIMS], words("button-believe"), words("button-doubt")]

    assert len(set(lines)) == len(lines)
    assert not [
        line for line in lines if any(re.search(rf"(?<![a-z]){word}(?![a-z])", line, re.I) for word in taboo)
    ]


@each_table
def test_the_review_names_a_habit_only_where_the_game_bears_it_out(game, seats):
    words, named = translator_for("en"), set()
    for table in [among_critters(game, seats, table_id)[-1] for table_id in range(12)]:
        lines = habit_lines(table.public, words)
        for seat, player in list(enumerate(table.players))[1:]:
            seen = HABITS[game][player.critter].evidence(table.match.history(None), seat)
            (line,) = [line for line in lines if player.name in line]
            assert re.findall(r" (\d+)", line) == [str(seen.cases), str(seen.total)] * seen.bears_out
            named.add(seen.bears_out)
    assert False in named
    assert True in named or seats == 2
    assert not has_habits(among_critters(game, seats, level="hard")[-1].public)


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_four_jackal_habits_fit_a_phone_above_three_lines_of_tabs(language, monkeypatch):
    monkeypatch.setattr(Quirk, "evidence", lambda *_: Evidence(10, 10, 5))
    table, cast = played("jackal", 5, 0, "easy")[-1], computer_names(language, 1)
    critters = [Player(name, level="easy", critter=one) for one, name in cast.items()]
    for four in combinations(critters, 4):
        lines = habit_lines(edited(table, players=(table.players[0], *four)).public, translator_for(language))
        tabs = [row(button("Tab", str(at), discord.ButtonStyle.primary)) for at in range(3)]
        assert phone_height([text(*lines), *tabs]) <= SCREEN_HEIGHT


def test_every_critter_comes_first_at_some_table():
    assert {next(iter(computer_names("ja", table_id << 22))) for table_id in range(60)} == set(CRITTERS)
