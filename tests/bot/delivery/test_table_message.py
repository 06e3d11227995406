"""A stored move is shown in the end, once, whatever Discord does."""

import asyncio

import pytest

from bot.delivery.sender import Sender
from bot.store import upkeep
from bot.views.table import table_message
from tests.support.club import controls, said, text_of

CALLBACK = ("POST", "/interactions/*")
BY_TOKEN = ("PATCH", "/webhooks/*")


def in_channel(club, method="*"):
    return method, f"/channels/{club.channel.id}/messages*"


def assert_current(club):
    (copy,) = club.copies()
    message = table_message(club.stored().public, club.parlor.clock.to_wall)
    blocks = message.view(with_picture=bool(copy.attachments)).to_components()
    assert text_of(copy) == "\n".join(block["content"] for block in blocks if block["type"] == 10)


async def move_by_slash(club):
    person = club.mover()
    choices = await person.autocomplete(club.channel, "jackal place", "dice", "")
    await person.slash(club.channel, "jackal place", dice=choices[0]["value"])


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (400, 40060), (503, 0), (429, 0)])
async def test_a_failed_acknowledgement_neither_loses_nor_repeats_the_move(club, status, code):
    await club.open("jackal")
    club.env.inject_error(*CALLBACK, status=status, code=code)

    await club.mover().click(club.table(), custom_id=controls(club.table(), "move:")[0]["custom_id"])

    assert club.stored().turn == 1
    assert_current(club)


async def test_a_lobby_whose_first_answer_fails_is_posted_to_the_channel(club):
    club.env.inject_error(*CALLBACK, status=404, code=10062)
    club.env.inject_error(*BY_TOKEN, status=404, code=10015)
    await club.ann.slash(club.channel, "play", game="roach")

    assert_current(club)


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015), (500, 0)])
async def test_a_dead_token_is_dropped_for_the_channel(club, status, code):
    await club.open("jackal")
    club.env.inject_error(*BY_TOKEN, status=status, code=code, times=None)
    await move_by_slash(club)
    await move_by_slash(club)

    assert_current(club)
    assert sum(request.path.startswith("/webhooks") for request in club.env.http_requests) == 1


async def test_a_table_outlives_its_tokens(club):
    await club.open("jackal", pace="slow")
    await club.env.advance_time(5 * 3600)
    await move_by_slash(club)

    assert_current(club)


async def test_retries_back_off_and_stop_and_no_one_is_charged_meanwhile(club, monkeypatch):
    monkeypatch.setattr("bot.delivery.steps.QUICK_RETRIES", (21, 22, 23, 24, 25))
    await club.open("jackal")
    club.env.inject_error(*BY_TOKEN, status=503, times=None)
    club.env.inject_error(*in_channel(club), status=503, times=None)
    await move_by_slash(club)

    await club.env.advance_time(3600)
    assert (club.stored().turn, club.stored().paused) == (1, "locked-out")
    await club.env.advance_time(30 * 86400)
    tries = len(club.limited_requests())
    await club.env.advance_time(30 * 86400)

    assert len(club.limited_requests()) == tries < 20
    assert club.stored().status == "closed"


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (403, 50001), (403, 160005)])
@pytest.mark.parametrize("news", ["event", "none", "restart"])
async def test_a_lost_permission_pauses_the_table_and_it_resumes_by_itself(club, status, code, news):
    await club.open("jackal")
    club.env.inject_error(*BY_TOKEN, status=401, code=50027, times=None)
    club.env.inject_error(*in_channel(club), status=status, code=code, times=None)
    await move_by_slash(club)
    await club.env.advance_time(2000)
    assert (club.stored().turn, club.stored().paused) == (1, "locked-out")
    assert len(club.limited_requests()) <= 6

    club.env.backend.faults.clear()
    if news == "event":
        await club.env.bot.get_channel(club.channel.id).edit(topic="Permissions are back")
        await club.env.settle()
    else:
        await (club.restart() if news == "restart" else club.env.advance_time(170))

    assert_current(club)
    assert (club.stored().turn, club.stored().paused) == (1, None)


async def test_an_archived_thread_is_reopened_by_posting_again(club):
    await club.open("jackal")
    old = club.table().id
    club.env.inject_error(*BY_TOKEN, status=400, code=50083)
    club.env.inject_error(*in_channel(club, "PATCH"), status=400, code=50083)
    await move_by_slash(club)

    assert club.table().id != old
    assert_current(club)


async def test_an_old_result_in_an_archived_thread_is_not_posted_under_the_next_game(club):
    await club.open("jackal")
    ended = club.stored().id
    await club.hurry(ended)
    await club.open("jackal")
    before = [one.id for one in club.copies()]
    club.sql("UPDATE tables SET redraw_at = ? WHERE id = ?", upkeep.INTERRUPTED, ended)
    club.env.inject_error(*BY_TOKEN, status=400, code=50083)
    club.env.inject_error("PATCH", f"/channels/*/messages/{before[0]}", status=400, code=50083, times=2)

    await club.restart()
    await club.env.advance_time(5)
    assert [one.id for one in club.copies()] == before

    await club.end()
    await club.env.advance_time(3600)
    assert [one.id for one in club.copies()] == before
    assert club.sql("SELECT redraw_at FROM tables WHERE id = ?", ended) == [(None,)]


async def delete_table(club):
    club.env.backend.delete_message(club.channel.id, club.table().id)
    await club.env.settle()


async def test_a_table_that_lags_without_the_bot_knowing_is_put_right_by_a_press(club):
    await club.open("jackal")
    old = club.table().components
    await club.move()
    club.table()._message.components = old

    assert "moved on" in said(await club.press_id(club.ann, controls(club.table(), "move:")[0]["custom_id"]))
    assert_current(club)


async def test_a_deleted_table_comes_back(club):
    await club.open("roach")
    await delete_table(club)

    assert_current(club)
    assert club.table().attachments
    assert (await club.play_out()).status == "over"


@pytest.mark.parametrize("pace", ["live", "slow", "none"])
async def test_a_table_deleted_while_the_bot_was_down_comes_back(club, pace):
    await club.open("roach", pace=pace)
    del club.env.backend.messages[club.channel.id][club.table().id]
    await club.restart()

    assert_current(club)


async def test_the_bot_does_not_fight_something_that_keeps_deleting_the_table(club):
    await club.open("roach")
    for _ in range(4):
        await delete_table(club)
    assert club.copies() == []

    await club.env.advance_time(100)
    assert_current(club)
    assert club.stored().turn == 0


async def test_a_buried_table_comes_back_at_the_bottom_as_the_only_copy(club):
    await club.open("roach")
    for _ in range(10):
        chat = await club.di.send(club.channel, "chat")

    assert club.table().id > chat.id
    assert_current(club)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_slow_table_waits_for_its_next_move_to_come_down(club, restart):
    await club.open("jackal", pace="slow")
    for _ in range(25):
        chat = await club.di.send(club.channel, "chat")
    if restart:
        await club.restart()
    assert club.table().id < chat.id

    await club.move()
    assert club.table().id > chat.id
    assert_current(club)


async def test_the_table_command_posts_the_table_again_and_the_old_copy_goes(club):
    await club.open("roach")
    result = await club.di.slash(club.channel, "table")

    assert result.response.id == club.table().id
    assert_current(club)
    assert (await club.play_out()).status == "over"


async def test_an_old_copy_that_could_not_be_deleted_goes_when_it_is_pressed(club):
    await club.open("roach")
    old = club.table()
    club.env.inject_error(*in_channel(club, "DELETE"), status=400, code=0)
    await club.di.slash(club.channel, "table")
    assert len(club.copies()) == 2

    said(await club.press(club.ann, "hand:", old))
    assert_current(club)


async def test_an_old_copy_is_deleted_once_access_is_back(club):
    await club.open("roach")
    club.env.inject_error(*in_channel(club, "DELETE"), status=403, code=50001)
    await club.di.slash(club.channel, "table")
    await club.env.advance_time(61)

    assert_current(club)


@pytest.mark.parametrize("noticed_by", ["event", "error"])
async def test_a_deleted_channel_closes_its_table(club, noticed_by):
    await club.open("jackal")
    if noticed_by == "event":
        await club.env.bot.get_channel(club.channel.id).delete()
    else:
        club.env.inject_error("*", "/*", status=404, code=10003, times=None)
    await club.env.advance_time(100)
    requests = len(club.env.http_requests)
    await club.env.advance_time(86400)

    assert (club.stored().status, club.stored().ending.reason) == ("closed", "gone")
    assert len(club.env.http_requests) == requests


async def test_a_slow_dm_delays_neither_its_own_table_nor_another(club, monkeypatch):
    request, stuck = club.env.bot.http.request, f"/channels/{club.bo.user.dm_channel.id}/"

    async def hanging(route, **details):
        if stuck in route.url:
            await asyncio.sleep(3600)
        return await request(route, **details)

    monkeypatch.setattr(club.env.bot.http, "request", hanging)
    monkeypatch.setattr("bot.delivery.sender.REQUEST_TIMEOUT", 3600)  # simcord would wait it out for real
    other = club.guild.create_text_channel("other")
    await club.open("roach")
    await club.open("roach", club.cy, club.di, channel=other)

    assert (await club.play_out()).status == (await club.play_out(other)).status == "over"
    assert_current(club)
    assert (len(club.dms(club.ann)), len(club.dms(club.bo))) == (1, 0)


async def test_a_hand_lets_the_table_go_first_but_does_not_wait_for_one_that_hangs(club, monkeypatch):
    await club.open("roach")
    mover, edit = club.mover(), Sender.edit_by_token
    (hand,) = map(text_of, club.dms(mover))

    async def hanging(*arguments):
        await asyncio.sleep(3600)
        return await edit(*arguments)

    monkeypatch.setattr(Sender, "edit_by_token", hanging)
    monkeypatch.setattr("bot.delivery.updater.HEAD_START", 60)
    await club.env.advance_time(90 + 35)  # the computer has offered a card for them

    assert (club.stored().turn, [*map(text_of, club.dms(mover))]) == (1, [hand])
    await club.env.advance_time(30)
    assert [*map(text_of, club.dms(mover))] != [hand]


async def test_many_tables_timing_out_together_are_paced_and_all_shown(club):
    channels = [club.guild.create_text_channel(f"room-{number}") for number in range(50)]
    for number, channel in enumerate(channels):
        await club.open("jackal", club.member(f"P{number}"), club.bo, channel=channel)

    await club.env.advance_time(30.5)
    pinged = [channel for channel in channels if len(club.messages(channel)) == 2]
    await club.env.advance_time(2)

    assert len(pinged) == 45
    assert all(len(club.messages(channel)) == 2 for channel in channels)


async def test_a_dm_that_discord_asks_to_wait_for_is_sent_later(club):
    club.env.inject_error("POST", "/users/@me/channels", status=400, code=40003)
    await club.open("roach")
    assert sum(len(club.dms(person)) for person in (club.ann, club.bo)) < 2

    await club.env.advance_time(61)

    assert [len(club.dms(person)) for person in (club.ann, club.bo)] == [1, 1]


@pytest.mark.parametrize(("game", "most"), [("roach", 0.6), ("jackal", 0)])
async def test_presses_and_computer_moves_spend_few_limited_requests(club, game, most):
    await club.open(game, computers=2)
    table = await club.play_out()

    assert len(club.limited_requests()) <= most * table.turn


async def test_under_load_pictures_go_first_and_the_move_is_still_shown(club):
    await club.open("jackal")
    club.parlor.builder.waiting = 1000
    await club.move()

    assert not club.table().attachments
    assert_current(club)


@pytest.mark.settings(PARLOR_PAUSE_SCALE="10")
@pytest.mark.parametrize("ending", ["wait", "skip", "restart", "next move"])
async def test_a_reveal_is_stored_first_then_shown_in_beats(club, ending):
    club.env.settle_timeout = 5
    await club.open("roach")
    royal = next(card for card in club.stored().match.state.hands[club.stored().to_move] if "royal" in card)
    await club.mover().slash(club.channel, "roach offer", card=royal, to=club.waiter().name, claim="bat")
    await club.move()
    assert club.stored().turn == 2
    assert "The card turns over" in club.text()
    assert "had to take it" not in club.text()

    if ending == "wait":
        await club.env.advance_time(16)
        assert "this one counts as a bat. Next it brings an extra card" in club.text()
        await club.env.advance_time(60)
    elif ending == "skip":
        assert "Only the people at the table" in said(await club.press(club.di, "move:"))
        await club.press(club.ann, "move:")
    elif ending == "restart":
        await club.restart()
    else:
        table = club.stored()
        card = table.match.state.hands[table.to_move][0]
        await club.mover().slash(club.channel, "roach offer", card=card, to=club.waiter().name, claim="bat")

    assert "had to take it" in club.text()
    assert_current(club)
