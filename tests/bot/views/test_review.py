"""A review's pages tell one story."""

import re
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from benchmarks.phone_states import played
from bot.games import GAME_UIS
from bot.ui.coach_ui import percent
from bot.ui.phone import SCREEN_HEIGHT, phone_height
from bot.ui.words import LANGUAGES, translator_for
from bot.views.review import _nth, review_page
from engine import coach
from tests.support.tables import parts_of, words_of

ENGLISH = translator_for("en")
each_table = pytest.mark.parametrize(
    ("game", "seats"), [("roach", 2), ("roach", 6), ("jackal", 2), ("jackal", 5)]
)


@cache
def reviewed(game, seats, seat=0, level="easy"):
    table = played(game, seats, 0, level)[-1]
    return table, coach.review(table.match, seat)


def page(table, review, number, words=ENGLISH):
    return review_page(table.public, table.sights[review.seat], review, number, words, pictures=True)


@each_table
def test_a_review_opens_with_the_winner_your_play_a_moment_and_a_tip_and_no_percentages(game, seats):
    table, review = reviewed(game, seats)
    lines = words_of(page(table, review, 0)).splitlines()
    heading, opening, chose, better, tip = [line for line in lines if not line.startswith("-#")][:5]
    view = table.match.rewound(review.costliest[0].index).view(0)
    if game == "jackal":
        assert opening.endswith(f"You had rolled {ENGLISH.all_of(view.roll)}.")
    elif view.phase == "answer":
        assert f"{table.players[view.chain[-1].seat].name} had sent you a card, saying" in opening
    elif view.phase != "offer":
        assert {"forfeit": "as a forfeit", "pass": "You had peeked at"}[view.phase] in opening
    sound = sum(not one.is_costly for one in review.judged)
    own_moves = [index for index, move in enumerate(table.match.moves) if move.seat == 0]

    assert ("you won" in heading.lower()) == (0 in table.match.winners)
    assert f"{sound} of your {len(own_moves)} moves" in opening
    assert f"was your {_nth(ENGLISH, own_moves.index(review.costliest[0].index) + 1)} move" in opening
    assert (chose[:10], better[:7], tip[:7]) == ("You chose:", "Better:", "💡 **Tip")
    assert "%" not in heading + opening + chose + better + tip


def test_the_loser_is_told_who_won_and_a_winner_among_many_who_lost():
    duel, _ = reviewed("jackal", 2)
    (winner,) = duel.match.winners
    group, _ = reviewed("roach", 6)
    (loser,) = set(range(6)) - set(group.match.winners)

    def heading(table, seat):
        return words_of(page(table, coach.Review(seat, (), (), None), 0)).splitlines()[0]

    assert heading(duel, winner) == "### You won!"
    assert heading(duel, 1 - winner).endswith(f"**{duel.players[winner].name}** won this time")
    assert heading(group, loser) == "### You lost, and everyone else won"
    assert heading(group, group.match.winners[0]).endswith(
        f"**{group.players[loser].name}** lost, so you won!"
    )


@each_table
def test_the_chart_falls_at_each_moment_by_what_its_page_says(game, seats):
    table, review = reviewed(game, seats)
    summary = page(table, review, 0)
    course, pins, *_ = summary.picture.arguments
    tabs = [part["label"] for part in parts_of(summary) if "label" in part]

    assert tabs == ["Summary", *[name for _, name in pins]]
    for number, (index, name) in enumerate(pins, 1):
        said = words_of(page(table, review, number))
        before, after = map(int, re.search(r"from (\d+)% down to (\d+)%", said).groups())

        assert said.startswith(f"### Your {name}")
        assert (before, after) == tuple(map(percent, course[index]))
        assert before > after
        assert "**Why:**" in said


@each_table
def test_a_moment_shows_the_position_before_its_move_and_fits_a_phone(game, seats, monkeypatch):
    table, review = reviewed(game, seats)
    game_ui, frames = GAME_UIS[game], []

    def frame(ctx, view, events):
        frames.append((view, events, game_ui.frame(ctx, view, events)))
        return frames[-1][-1]

    monkeypatch.setitem(GAME_UIS, game, replace(game_ui, frame=frame))
    for language, (number, judged) in product(LANGUAGES, enumerate(review.costliest, 1)):
        moment = page(table, review, number, translator_for(language))
        view, events, drawn = frames[-1]

        assert (view, events) == (table.match.rewound(judged.index).view(0), [])
        assert moment.picture == drawn.picture
        assert phone_height(moment.blocks, drawn.picture_height) <= SCREEN_HEIGHT


def test_a_game_with_no_costly_move_names_where_it_turned():
    table, review = reviewed("jackal", 2)
    chances = (0.5, 0.6, 0.2, 0.1)
    judged = tuple(coach.Judged(at, None, None, chance, 0.0) for at, chance in enumerate(chances))

    said = words_of(page(table, replace(review, judged=judged, won=False), 0))

    assert "made no real mistake" in said
    assert "biggest setback came after your 2nd move" in said


@pytest.mark.parametrize(("game", "told"), [("roach", "had to take it."), ("jackal", " won card")])
def test_where_it_turned_is_pinned_on_the_chart_with_what_happened_there(game, told):
    table, review = reviewed(game, 2)
    judged = tuple(replace(one, chance=0.9, loss=0.0) for one in review.judged)
    last = f"{_nth(ENGLISH, len(judged))} move"

    summary = page(table, replace(review, judged=judged, won=False), 0)

    line, quoted = re.search(r"(.*biggest setback.*)\n> (.*)", words_of(summary)).groups()
    assert last in line
    assert told in quoted
    assert summary.picture.arguments[1] == ((len(judged) - 1, last),)


def test_moves_are_counted_in_the_readers_language():
    assert [_nth(ENGLISH, n) for n in (1, 2, 3, 11, 12, 21, 113)] == [
        "1st",
        "2nd",
        "3rd",
        "11th",
        "12th",
        "21st",
        "113th",
    ]
    assert _nth(translator_for("ja"), 2) == "2"
