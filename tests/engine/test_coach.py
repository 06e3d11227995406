import json
import pickle
from functools import cache
from random import Random

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.games import GAME_UIS
from bot.ui.context import RenderContext
from bot.words import LANGUAGES, catalogue_files, translator_for
from engine import coach
from engine.dice import RandomDice
from engine.games import GAMES
from engine.match import Match
from engine.record import write_record

TABLES = [(name, players) for name, game in GAMES.items() if game.coach for players in (2, 3)]
each_table = pytest.mark.parametrize(("name", "players"), TABLES)


@cache
def positions(name, players):
    """A game from its deal to its end, in which seat 0 plays badly."""
    game, rng = GAMES[name], Random(players)
    dice = RandomDice(rng)
    found = [match := Match.begin(game, game.shuffle(players, {}, rng), dice)]
    while (seat := match.to_move) is not None:
        player = game.players["normal" if seat else "random"]
        found.append(match := match.play(player(match.view(seat), match.history(seat), rng), dice))
    return found


@cache
def reviewed(name, players):
    return coach.review_record(write_record(positions(name, players)[-1], "abc"[:players]), 0)


@each_table
def test_a_review_covers_the_game_and_its_sums_add_up(name, players):
    games, review = positions(name, players), reviewed(name, players)
    winners = games[-1].winners

    assert pickle.loads(pickle.dumps(review)) == review
    assert len(review.chances) == len(games)
    assert all(0 <= chance <= 1 for chance in review.chances)
    assert (review.chances[-1] > 0) == (0 in winners)
    assert [each.index for each in review.judged] == [i for i, at in enumerate(games) if at.to_move == 0]
    assert review.chances[0] - review.given_up + review.luck == pytest.approx(review.chances[-1])
    assert review.costliest[0].loss == max(each.loss for each in review.judged)
    for each in review.judged:
        assert each.best in GAMES[name].legal_moves(games[each.index].view(0))
        assert (each.loss == 0) == (each.best == each.move)
        assert 0 <= each.loss <= 1


@each_table
def test_a_move_is_judged_the_same_whatever_came_after(name, players):
    worst = min(reviewed(name, players).costliest, key=lambda each: each.index)

    assert coach.review(positions(name, players)[worst.index + 1], 0).judged[-1] == worst


@each_table
@pytest.mark.parametrize("language", LANGUAGES)
def test_hints_moments_and_lessons_have_short_words(name, players, language):
    games, review, ui = positions(name, players), reviewed(name, players), GAME_UIS[name].coach
    ctx = RenderContext.plain("abc"[:players], translator_for(language))
    texts = [ui.moment(ctx, games[each.index].view(0), each.move, each) for each in review.judged]
    for match in [match for match in games if match.to_move == 0][:12]:
        view = match.view(0)
        texts.append(ui.hint(ctx, view, coach.hint(match.game, view, match.history(0))))
    first, last = (dict(ui.lessons(ctx, match.view(0), [])) for match in (games[0], games[-1]))
    catalogue = "".join(file.read_text(encoding="utf-8") for file in catalogue_files(language))

    assert all(2 <= len(lines) <= 7 and max(map(len, lines)) <= 130 for lines in texts)
    assert 1 <= len(first) <= 4
    assert len(last) == catalogue.count(f"\nlesson-{name}-")
    assert max(map(len, last.values())) <= 130


@each_table
def test_the_command_judges_every_seat_and_answers_bad_records(name, players):
    match = positions(name, players)[8]
    record = write_record(match, "abc"[:players])
    lines = "\n".join(map(json.dumps, [record, record | {"moves": [{}]}, {}]))
    result = CliRunner().invoke(main, ["review", "--json", "-"], input=lines, catch_exceptions=False)
    good, illegal, bad = map(json.loads, result.stdout.splitlines())

    assert (result.exit_code, illegal["error"], bad["error"]) == (2, "illegal_move", "bad_record")
    assert [(each["move"], each["seat"]) for each in good["moves"]] == [
        (index, move.seat) for index, move in enumerate(match.moves)
    ]
    assert [each["loss"] for each in good["moves"] if each["seat"] == 0] == [
        round(each.loss, 4) for each in reviewed(name, players).judged if each.index < 8
    ]
    story = CliRunner().invoke(main, ["review", "-"], input=json.dumps(record), catch_exceptions=False)
    assert (story.exit_code, story.stdout.count("gave up")) == (0, players)
