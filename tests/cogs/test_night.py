import json
from collections import Counter
from fractions import Fraction
from itertools import combinations

import discord
import pytest
from click.testing import CliRunner

from bot.cli import main
from engine.record import read_record, replay
from tests.support.club import controls, labelled, said, text_of


async def sign_up(club, game, count, **options):
    people = [club.member(f"P{number}") for number in range(count)]
    await club.ann.slash(club.channel, "night", game=game, **options)
    for person in people:
        await club.press(person, "join:")
    return people


def threads_of(club, number):
    return [thread for thread in club.channel.threads if thread.name.startswith(f"Round {number} ")]


async def leave_mid_game(club, person):
    question = (await club.press(person, "leave:")).response
    await club.press(person, "leave:", question)


async def begin(club, game, count, **options):
    people = await sign_up(club, game, count, **options)
    await club.press(club.ann, "start:")
    return people


def seated(club, number):
    return {player.name for thread in threads_of(club, number) for player in club.stored(thread).players}


async def test_fourteen_people_play_three_rounds_across_a_restart_with_a_leaver_and_a_latecomer(
    club, environ
):
    people = await sign_up(club, "jackal", 14)
    leaver, latecomer = people[0], club.member("Late")
    assert "Only the organiser" in said(await club.press(people[1], "start:"))
    await club.press(club.ann, "start:")

    for number in (1, 2, 3):
        threads = threads_of(club, number)
        tables = [[player.user_id for player in club.stored(thread).players] for thread in threads]
        assert sorted(map(len, tables)) == [4, 5, 5]
        assert [club.pinged(thread) for thread in threads] == tables
        assert all(thread.mention in club.text() for thread in threads)
        assert tuple(any(one.id in table for table in tables) for one in (leaver, latecomer)) == (
            number == 1,
            number > 1,
        )
        if number == 1:
            await leave_mid_game(club, leaver)
            await club.press(latecomer, "join:")
        for thread in threads:
            await club.move(thread)
            await club.hurry(thread.id)
            if number == 2:
                await club.restart()
        await (club.press(club.ann, "start:") if number == 1 else club.env.advance_time(61))

    points = Counter()
    for line in CliRunner().invoke(main, ["export"], env=environ).stdout.splitlines():
        record = json.loads(line)
        paws = dict(zip(record["players"], replay(read_record(record)).view(None).paws, strict=True))
        paws |= {"P0": -1} if "P0" in paws else {}
        for one, other in combinations(paws, 2):
            share = Fraction(1 + (paws[one] > paws[other]) - (paws[one] < paws[other]), 2)
            points.update({one: 120 * share / (len(paws) - 1), other: 120 * (1 - share) / (len(paws) - 1)})
    standings = said(await club.press(club.di, "standings:"))
    (champion, best), (_, second) = points.most_common(2)

    assert (len(points), sum(points.values()), best > second) == (15, 3 * 14 * 60, True)
    assert all(f"**{name}** · {total}" in standings for name, total in points.items())
    assert f"**{champion}** is the champion" in club.text()
    assert "Sharpshooter" in club.text()
    assert (len(club.copies()), len(club.table().attachments), len(club.channel.threads)) == (1, 1, 9)
    assert f"**{champion}**" in said(await club.di.slash(club.channel, "leaderboard")).split("Game night")[1]
    assert club.sql("SELECT name FROM night_champions") == [(champion,)]


async def test_a_missing_permission_is_named_before_anyone_signs_up(club):
    denied = discord.PermissionOverwrite(create_public_threads=False)
    channel = club.guild.create_text_channel("plain", overwrites={club.guild.default_role: denied})

    assert "Create Public Threads" in said(await club.ann.slash(channel, "night", game="roach"))
    assert club.messages(channel) == []


async def test_one_night_to_a_channel_and_a_double_click_starts_one_round(club):
    await sign_up(club, "roach", 1)
    assert "already has a game night" in said(await club.bo.slash(club.channel, "night", game="jackal"))
    assert "at least two" in said(await club.press(club.ann, "start:"))
    await club.press(club.bo, "join:")

    presses = [club.emit_press(club.ann, controls(club.table(), "start:")[0]["custom_id"]) for _ in range(2)]
    await club.env.settle()

    assert sorted(press.ephemeral for press in presses) == [False, True]
    assert len(club.channel.threads) == 1


async def test_a_table_that_no_one_plays_does_not_hold_the_night_up(club):
    await sign_up(club, "roach", 2)
    await club.press(club.ann, "start:")

    await club.env.advance_time(15 * 60)

    assert "no one scored" in club.text()


async def test_the_organiser_ends_the_night_and_its_tables_but_cannot_escape_a_loss(club):
    (rival,) = await sign_up(club, "roach", 1)
    await club.press(club.ann, "join:")
    await club.press(club.ann, "start:")
    assert "Only the organiser" in said(await rival.slash(club.channel, "end"))
    (thread,) = club.channel.threads
    assert "Only the organiser" in said(await rival.slash(thread, "remove", player=club.ann))

    question = (await club.ann.slash(club.channel, "end")).response
    assert "counts as your rated loss" in text_of(question)
    await club.press_id(club.ann, labelled(question, "as my loss").replace("concede", "now"), question)
    assert club.stored(thread).is_open  # as from a question that was asked before the game began
    await club.confirm_end(club.ann)

    assert "ended early, with no champion. **Ann** ended it." in club.text()
    assert "🥇" not in club.text()
    assert "as their own loss" in club.text(thread)


@pytest.mark.parametrize(("status", "code", "threads"), [(503, 0, 1), (403, 50013, 0)])
async def test_a_thread_that_fails_is_tried_again_or_the_board_says_why(club, status, code, threads):
    await sign_up(club, "roach", 2)
    club.env.inject_error("POST", "/channels/*/threads", status=status, code=code)
    await club.press(club.ann, "start:")

    assert len(club.channel.threads) == threads
    assert ("Create Public Threads" in club.text()) == (not threads)


async def test_a_thread_made_just_before_a_crash_is_found_again(club):
    await sign_up(club, "roach", 2)
    await club.press(club.ann, "start:")
    await club.env.bot.close()
    club.sql("UPDATE nights SET data = json_set(data, '$.rounds[0][0].thread_id', NULL)")

    await club.restart()

    assert (len(club.channel.threads), len(club.sql("SELECT * FROM tables"))) == (1, 1)


async def test_long_standings_come_in_pages(club):
    people = await sign_up(club, "jackal", 21, rounds=1)
    await club.press(club.ann, "start:")
    for thread in club.channel.threads:
        await club.hurry(thread.id)
    page = (await club.press(club.di, "standings:")).response
    first = text_of(page)

    await club.press(club.di, "standings:", page)

    assert text_of(page).count("**P") == 1
    assert all(f"**{one.name}**" in first + text_of(page) for one in people)


async def test_leaving_mid_game_asks_first_and_shows_on_the_board(club):
    leaver, *_ = await begin(club, "roach", 3)
    (thread,) = club.channel.threads

    question = (await club.press(leaver, "leave:")).response
    assert "rated loss" in text_of(question)
    assert (club.stored(thread).seat_held_by(leaver.id) is not None, "In (3)" in club.text()) == (True, True)
    await club.press(leaver, "leave:", question)

    assert club.stored(thread).seat_held_by(leaver.id) is None
    assert "press Join" in text_of(question)
    assert all(one in club.text() for one in ("In (2)", "they left: **P0**", "To come back, press Join"))


@pytest.mark.parametrize("way_back", ["join", "seat", "join after a takeover"])
async def test_someone_who_leaves_and_comes_back_has_a_seat_in_the_next_round(club, way_back):
    leaver, other, _ = await begin(club, "jackal", 3)
    (thread,) = club.channel.threads
    await leave_mid_game(club, leaver)
    if way_back != "join":
        await club.press(leaver if way_back == "seat" else club.di, "seat:", club.table(thread))
    if way_back != "seat":
        await club.press(leaver, "join:")
    await other.slash(thread, "leave")  # more news from the table must not undo it
    await club.press(other, "join:")

    assert "Out," not in club.text()
    assert (club.stored(thread).seat_held_by(leaver.id) is None) == ("takeover" in way_back)
    assert ("Joining next round: **P0**" in club.text()) == ("takeover" in way_back)
    await club.hurry(thread.id)
    await club.press(club.ann, "start:")
    assert seated(club, 2) == {"P0", "P1", "P2"}


async def test_a_finished_table_gives_points_and_the_way_on_in_place_of_a_rematch(club):
    await begin(club, "roach", 2, rounds=2)
    for number, onward in ((1, "Next: round 2."), (2, "That was the last round.")):
        (thread,) = threads_of(club, number)
        table = await club.hurry(thread.id)
        winner = table.players[table.match.winners[0]].name

        assert f"**{winner}**\u00a0120" in club.text(thread).split("Night points")[1]
        assert onward in club.text(thread)
        assert not controls(club.table(thread), "rematch:")
        assert f"/channels/{club.guild.id}/{club.channel.id}'" in repr(club.table(thread).components)
        await club.env.advance_time(61)


async def test_a_game_ended_by_agreement_gives_no_points(club):
    stayer, leaver = await begin(club, "roach", 2)
    (thread,) = club.channel.threads
    await leaver.slash(thread, "leave")
    question = (await stayer.slash(thread, "end")).response
    await stayer.click(question, custom_id=labelled(question, "Ask"))

    assert "gives no points" in club.text(thread)
    assert "**P0** · 0 points" in club.text()


async def test_with_one_person_left_the_board_promises_no_round_and_says_why_it_ended(club):
    _, leaver = await begin(club, "jackal", 2)
    await leave_mid_game(club, leaver)
    await club.hurry(club.channel.threads[0].id)
    assert "too few players are left" in club.text()
    assert not controls(club.table(), "start:")

    await club.env.advance_time(61)

    assert all(one in club.text() for one in ("after round 1 of 3, because too few", "they left: **P1**"))


async def test_conceding_at_once_gives_the_other_no_title(club):
    quitter, _ = await begin(club, "roach", 2, rounds=1)

    await club.confirm_end(quitter, club.channel.threads[0])

    assert "Too little was played for a champion" in club.text()
    assert ("🥇" in club.text(), club.sql("SELECT * FROM night_champions")) == (False, [])


async def test_a_playing_organiser_can_end_the_night_after_the_round_at_no_cost(club):
    await sign_up(club, "roach", 1)
    await club.press(club.ann, "join:")
    await club.press(club.ann, "start:")
    (thread,) = club.channel.threads
    question = (await club.ann.slash(club.channel, "end")).response

    await club.ann.click(question, custom_id=labelled(question, "after this round"))
    assert "**Ann** is ending the night after this round" in club.text()
    table = await club.hurry(thread.id)

    assert (table.status, "That was the last round" in club.text(thread)) == ("over", True)
    assert "**Ann** ended it" in club.text()
    assert "🥇" not in said(await club.press(club.di, "standings:"))


async def test_the_organiser_removes_a_player_at_a_table_and_the_board_says_so(club):
    troll, *_ = await begin(club, "roach", 3)

    assert "has been removed" in said(await club.ann.slash(club.channel.threads[0], "remove", player=troll))
    assert "they were removed: **P0**" in club.text()


async def test_a_champion_who_erases_their_data_keeps_the_place(club):
    people = await begin(club, "roach", 2, rounds=1)
    table = await club.hurry(club.channel.threads[0].id)
    champion = next(one for one in people if one.id == table.players[table.match.winners[0]].user_id)

    await club.forget(champion)

    standings = said(await club.press(club.di, "standings:"))
    assert ("🥇 **Former player** · 120" in standings, standings.count("🥇")) == (True, 1)
    assert str(champion.id) not in repr(club.sql("SELECT * FROM nights, night_mentions"))


async def test_games_lists_a_night_and_notify_pings_when_one_opens(club):
    await club.bo.slash(club.channel, "notify", game="jackal")
    (person,) = await sign_up(club, "both", 1)

    assert club.pinged() == [club.bo.id]
    assert "Game night" in said(await person.slash(club.channel, "games"))
    assert "Game night" not in said(await club.bo.slash(club.channel, "games"))


async def test_both_games_take_turns_and_two_nights_name_their_threads_apart(club):
    people = await begin(club, "both", 2, rounds=3)
    for _ in range(3):
        await club.hurry(club.channel.threads[-1].id)
        await club.env.advance_time(61)
    await club.ann.slash(club.channel, "night", game="roach")
    for person in people:
        await club.press(person, "join:")
    await club.press(club.ann, "start:")

    threads = club.channel.threads
    assert [club.stored(thread).game_name for thread in threads[:3]] == ["roach", "jackal", "roach"]
    assert [thread.name for thread in threads[::3]] == [f"Round 1 · Table 1 · Night {n}" for n in (1, 2)]


@pytest.mark.parametrize("comes_free", [True, False])
async def test_at_the_thread_cap_the_night_waits_and_names_the_cause(club, comes_free):
    await sign_up(club, "roach", 2)
    club.env.inject_error(
        "POST", "/channels/*/threads", status=400, code=160006, times=2 if comes_free else None
    )
    await club.press(club.ann, "start:")
    assert "Waiting: this server has as many open threads" in club.text()

    await club.env.advance_time(61 if comes_free else 2 * 3600 + 61)

    assert (len(club.channel.threads), "Waiting" in club.text()) == (comes_free, False)
    assert ("none came free" in club.text()) != comes_free


@pytest.mark.parametrize("loss", ["channel", "server", "server while down"])
async def test_a_night_that_loses_its_place_closes_with_its_tables_and_crowns_no_one(club, loss):
    await begin(club, "roach", 2, rounds=1)
    (thread,), backend = club.channel.threads, club.env.backend

    if loss == "channel":
        backend.emit("CHANNEL_DELETE", {"id": club.channel.id, "guild_id": club.guild.id, "type": 0})
    elif loss == "server":
        backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    else:
        del backend.guilds[club.guild.id]
        await club.restart()
    await club.env.settle()

    assert club.sql("SELECT json_extract(data, '$.close_reason') FROM nights") == [("gone",)]
    assert (club.stored(thread).ending.reason, club.sql("SELECT * FROM night_champions")) == ("gone", [])
