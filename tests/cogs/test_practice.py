"""Private tables: /practice and /daily."""

import json

import discord
import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.games import GAME_UIS
from bot.store import codec
from engine.coach import hint
from engine.luck import fingerprint, verify
from engine.record import read_record
from tests.support.club import controls, labelled, said, text_of

DAY = 86400


def private_table(club, person):
    query = "SELECT CAST(data AS BLOB), CAST(steps AS BLOB) FROM tables WHERE host_id = ? ORDER BY id DESC"
    return codec.decode_table(*club.sql(query, person.id)[0])


async def play_out(club, person, message):
    while moves := controls(message, "move:"):
        await person.click(message, custom_id=moves[0]["custom_id"])
    return private_table(club, person)


async def past_the_lessons(person, message):
    for control in controls(message, "move:"):
        if control["label"] == "Choose a move":
            await person.click(message, custom_id=control["custom_id"])


async def give_up(club, person, message):
    for verb in ("details:", "end:", "end:"):
        await club.press(person, verb, message)


async def test_practice_begins_at_once_in_private_and_needs_only_tokens(club):
    denied = discord.PermissionOverwrite(send_messages=False)
    channel = club.guild.create_text_channel("quiet", overwrites={club.guild.default_role: denied})
    message = (await club.ann.slash(channel, "practice", game="roach")).response

    table = await play_out(club, club.ann, message)

    assert (message.ephemeral, table.status, table.players[1].level) == (True, "over", "easy")
    assert controls(message, "rematch:")
    assert (club.limited_requests(), len(club.private(club.ann, channel))) == ([], 1)
    assert "easy" in said(await club.ann.slash(club.channel, "stats")).split("Wins against computers")[1]


async def test_an_offer_in_a_duel_is_two_taps_on_the_table_itself(club):
    message = (await club.ann.slash(club.channel, "practice", game="roach")).response
    while (table := private_table(club, club.ann)).match.state.phase != "offer":
        await club.press(club.ann, "move:", message)

    await past_the_lessons(club.ann, message)
    for _ in range(2):
        await club.press(club.ann, "move:", message)

    assert (
        private_table(club, club.ann).match.steps[table.turn + 1].move.card == table.match.state.hands[0][0]
    )


async def test_practice_holds_no_channel_and_comes_back_in_a_dm_after_a_restart_and_weeks(club):
    first = (
        await club.ann.slash(club.channel, "practice", game="jackal", computers=2, level="normal")
    ).response
    await past_the_lessons(club.ann, first)
    await club.press(club.ann, "move:", first)
    before = private_table(club, club.ann)
    await club.open("roach", club.bo, club.cy)
    assert "no longer exists" in said(await club.press_id(club.bo, controls(first, "move:")[0]["custom_id"]))
    await club.restart()
    await club.env.advance_time(20 * DAY)

    again = (await club.ann.user.slash("practice", game="jackal")).response

    assert (private_table(club, club.ann).match, before.seating.stood_in) == (before.match, ())
    await past_the_lessons(club.ann.user, again)
    await club.ann.user.click(again, custom_id=controls(again, "move:")[0]["custom_id"])
    assert private_table(club, club.ann).turn > before.turn


async def test_rules_details_and_more_leave_the_table_within_reach(club):
    message = (await club.ann.slash(club.channel, "practice", game="jackal", computers=3)).response
    opening = text_of(message)
    await past_the_lessons(club.ann, message)
    shown = text_of(message)

    assert (await club.press(club.ann, "rules:", message)).response.id != message.id
    for label, back_at in (("Make my own move", shown), ("Details", opening)):
        await club.ann.click(message, custom_id=labelled(message, label))
        assert text_of(message) != shown
        await club.press(club.ann, "back:", message)
        assert text_of(message) == back_at


async def test_the_daily_is_the_same_for_everyone_once_a_day_and_closed_until_the_day_is_over(club, environ):
    messages = [
        (await person.slash(club.channel, "daily", game="roach")).response for person in (club.ann, club.bo)
    ]
    assert not controls(messages[0], "hint:")
    begun = private_table(club, club.ann)
    assert "/practice" in said(await club.press_id(club.ann, f"hint:{begun.id}:{begun.turn}", messages[0]))
    mine, theirs = [await play_out(club, *pair) for pair in zip((club.ann, club.bo), messages, strict=True)]
    assert (mine.match.steps, mine.players[1].level) == (theirs.match.steps, "hard")
    assert "best result first (2 played)" in text_of(messages[1])

    posted = (await club.press(club.ann, "share:", messages[0])).response
    assert not posted.ephemeral
    assert "1 day in a row" in text_of(posted)
    assert "midnight UTC" in said(await club.press(club.cy, "replay:", posted))
    page = (await club.press(club.ann, "replay:", messages[0])).response
    (file,) = (await club.press(club.ann, "record:", page)).response.attachments
    assert "luck_key" not in json.loads(await file.read())
    assert CliRunner().invoke(main, ["export"], env=environ).stdout == ""
    assert controls((await club.ann.slash(club.channel, "daily", game="roach")).response, "share:")

    await club.env.advance_time(DAY)
    assert "move 0" in said(await club.press(club.cy, "replay:", posted))
    await club.ann.slash(club.channel, "daily", game="roach")
    tomorrow = private_table(club, club.ann)
    assert (tomorrow.venue.daily.streak, tomorrow.match.setup.deck != mine.match.setup.deck) == (2, True)


@pytest.mark.parametrize("trick", ["give up", "privacy"])
async def test_the_daily_allows_no_second_try(club, trick):
    message = (await club.ann.slash(club.channel, "daily", game="jackal")).response
    await (give_up(club, club.ann, message) if trick == "give up" else club.forget(club.ann))

    assert not controls((await club.ann.slash(club.channel, "daily", game="jackal")).response, "move:")
    assert len(club.sql("SELECT * FROM tables")) == 1


async def test_a_table_shows_its_fingerprint_and_only_the_finished_record_has_the_key(club, environ):
    await club.open("jackal", club.ann, computers=1)
    key = club.stored().luck.key
    assert f"Anti-cheat code: {fingerprint(key)}" in club.text()
    await club.move()
    assert (fingerprint(key) in club.text(), fingerprint(key) in await club.details()) == (False, True)
    await club.restart()
    await club.hurry(club.stored().id)

    assert fingerprint(key) in club.text()
    assert key not in repr([one.json for one in club.env.http_requests])
    record = json.loads(CliRunner().invoke(main, ["export"], env=environ).stdout)
    assert verify(read_record(record)) == fingerprint(key)


@pytest.mark.parametrize("game", ["roach", "jackal"])
async def test_a_first_game_teaches_each_rule_once_and_a_second_does_not(club, game):
    message, lessons = (await club.ann.slash(club.channel, "practice", game=game, computers=2)).response, {}
    while True:
        shown = [line for line in text_of(message).splitlines() if "📖" in line]
        lessons.setdefault(private_table(club, club.ann).turn, []).extend(shown)
        if not (moves := controls(message, "move:")):
            break
        await club.ann.click(message, custom_id=moves[0]["custom_id"])
    taught = [line for lines in lessons.values() for line in lines]
    if controls(message, "lessons:"):
        await club.press(club.ann, "lessons:", message)
        taught += text_of(message).splitlines()
        await club.press(club.ann, "back:", message)

    rules = (GAME_UIS[game].locales / "coach" / "en.ftl").read_text(encoding="utf-8").count("\nlesson-")
    assert len(taught) == len(set(taught)) == rules
    first, *later = map(len, lessons.values())
    assert (first >= 2, sum(map(bool, later)) > 3, max(later) <= 4) == (True, True, True)
    assert "📖" not in said(await club.press(club.ann, "rematch:", message))


@pytest.mark.parametrize("game", ["roach", "jackal"])
async def test_the_first_lessons_come_with_the_table_and_one_tap_brings_the_moves(club, game):
    message = (await club.ann.slash(club.channel, "practice", game=game)).response
    turn, (got_it,) = private_table(club, club.ann).turn, controls(message, "move:")
    assert (text_of(message).count("\n📖") >= 3, len(message.attachments)) == (True, 1)

    await club.ann.click(message, custom_id=got_it["custom_id"])

    assert ("📖" in text_of(message), private_table(club, club.ann).turn) == (False, turn)
    assert len(controls(message, "move:")) > 1
    assert controls(message, "rules:")


@pytest.mark.parametrize("game", ["roach", "jackal"])
async def test_a_hint_is_shown_on_the_table_and_its_game_is_counted_apart(club, game):
    message = (await club.ann.slash(club.channel, "practice", game=game)).response
    before = text_of(message)

    await club.press(club.ann, "hint:", message)

    assert ("💡" in text_of(message), "•" in text_of(message)) == (True, True)
    await club.press(club.ann, "back:", message)
    assert f"{text_of(message)}\n-# Win without hints to meet harder rivals." == before
    await club.hurry(private_table(club, club.ann).id, "normal")
    stats = said(await club.ann.slash(club.channel, "stats"))
    assert ("With hints: easy" in stats, "Wins against" in stats) == (True, False)
    assert not [one for one in controls(message, "rematch:") if one["custom_id"].endswith("up")]


@pytest.mark.parametrize("game", ["roach", "jackal"])
async def test_one_tap_plays_the_move_that_a_hint_names(club, game):
    message = (await club.ann.slash(club.channel, "practice", game=game, computers=2)).response
    while controls(message, "hint:") and (before := private_table(club, club.ann)).turn < 60:
        await club.press(club.ann, "hint:", message)
        await club.ann.click(message, label="Play that move")

        advised = hint(before.game, before.match.view(0), before.match.history(0)).move
        assert private_table(club, club.ann).match.moves[before.turn] == advised
    assert before.turn > 20


async def test_a_win_offers_the_next_level(club):
    message = (await club.ann.slash(club.channel, "practice", game="jackal")).response
    while 0 not in (await club.hurry(private_table(club, club.ann).id, "normal")).match.winners:
        message = (await club.press(club.ann, "rematch:", message)).response

    await club.ann.click(message, label="Next level: normal")

    assert private_table(club, club.ann).players[1].level == "normal"


@pytest.mark.parametrize("game", ["roach", "jackal"])
async def test_a_review_is_private_for_ones_own_seat_with_a_chart_and_its_moments(club, game):
    await club.open(game, club.ann, computers=1)
    await club.hurry(club.stored().id, "random" if game == "roach" else "easy")  # so that a move is costly
    assert "your own seat" in said(await club.press(club.di, "review:"))

    page = (await club.press(club.ann, "review:")).response

    assert (page.ephemeral, len(page.attachments), "Tip:" in text_of(page)) == (True, 1, True)
    await club.press(club.ann, "review:", page)
    assert (text_of(page).startswith("### Your "), len(page.attachments)) == (True, 1)
