"""Opening threads, and playing in ones that are private, archived or locked."""

import asyncio

import pytest

from benchmarks.wire.group import Tally, text_of
from benchmarks.wire.limits import Limit
from benchmarks.wire.night_group import NightGroup
from bot.delivery import sender
from bot.delivery.failures import Failure, RequestFailed
from tests.bot.delivery.conftest import ANN, BO, MODERATOR


async def test_play_resumes_as_soon_as_a_locked_thread_is_reopened(wire):
    thread = wire.world.add_thread(wire.channel)
    await wire.open("jackal", thread)
    wire.world.set_thread(thread, archived=True, locked=True)
    await wire.until(lambda: wire.table.paused and wire.loaded.messages["table"].status == "blocked")

    wire.world.set_thread(thread)

    await wire.until(lambda: not wire.table.paused)
    await wire.shows_the_truth(thread)
    await wire.move(thread)


async def test_play_resumes_in_a_reopened_thread_while_a_hand_is_on_its_way(wire):
    thread, release = wire.world.add_thread(wire.channel), asyncio.Event()

    async def hold_dms(request, carry_out):
        if request.path.endswith("/users/@me/channels"):
            await release.wait()
        return carry_out()

    wire.standin.meddler = hold_dms
    await wire.open("roach", thread)
    wire.world.set_thread(thread, archived=True, locked=True)
    await wire.until(lambda: wire.table.paused and wire.loaded.messages["table"].status == "blocked")

    wire.world.set_thread(thread)

    await wire.until(lambda: not wire.table.paused)
    release.set()


async def test_play_says_what_to_do_where_only_its_answer_can_reach(wire):
    thread = wire.world.add_thread(wire.channel, private=True)
    elsewhere = wire.world.add_channel(guild_id=2, has_bot=False)

    assert "mention <@" in text_of(await wire.command(ANN, "play", {"game": "roach"}, thread))
    answer = text_of(await wire.command(ANN, "play", {"game": "roach"}, elsewhere))
    assert "scope=bot+applications.commands&permissions=309237697536" in answer
    assert (wire.parlor.tables.open_by_channel, thread.messages, elsewhere.messages) == ({}, {}, {})

    wire.world.add_bot_to(thread)
    await wire.open("jackal", thread)


async def test_the_invitation_to_a_thread_shows_how_its_game_ended(wire):
    settings = await wire.command(MODERATOR, "settings")
    await wire.answer(wire.world.press(settings, MODERATOR, "set:tables", "threads"))
    invitation = await wire.command(ANN, "play", {"game": "jackal"})
    (thread,) = [one for one in wire.world.channels.values() if one.parent]

    await wire.command(MODERATOR, "end", channel=thread)

    await wire.until(lambda: "ended this table" in text_of(wire.channel.messages[int(invitation["id"])]))


async def test_a_lobby_that_a_locked_thread_refused_is_not_sought_in_the_private_answer(wire):
    thread = wire.world.add_thread(wire.channel)
    thread.locked = True  # just now, so the bot has not heard

    await wire.command(ANN, "play", {"game": "jackal"}, thread)
    loaded = await wire.parlor.tables.load_in(thread.id)
    await wire.until(lambda: loaded.messages["table"].status == "blocked")
    wire.world.set_thread(thread)

    await wire.until(thread.tables)
    assert not wire.standin.counts["malformed"]


def threads_of(wire):
    return wire.world.active_threads(1)


async def test_games_open_their_threads_one_after_another_and_each_is_announced_once(wire):
    settings = await wire.command(MODERATOR, "settings")
    await wire.answer(wire.world.press(settings, MODERATOR, "set:tables", "threads"))

    for host in (ANN, BO):
        await wire.command(host, "play", {"game": "jackal"})

    assert len(threads_of(wire)) == 2
    await wire.until(lambda: not wire.channel.thread_lines)
    assert len(wire.channel.messages) == 2


async def test_a_night_opens_all_its_threads_and_its_board_stays_the_last_message(wire):
    night = NightGroup(wire.world, wire.channel, "jackal", list(range(1000, 1007)), 0, Tally(), None, None)
    await night.sign_up(1)

    await night.start(wire.channel.tables()[-1])

    await wire.until(lambda: len([thread for thread in threads_of(wire) if thread.tables()]) == 2)
    await wire.until(lambda: not wire.channel.thread_lines)
    assert len(wire.channel.messages) == 1


async def test_the_line_about_someone_elses_thread_stays(wire):
    wire.world.announce(wire.world.add_thread(wire.channel, name="theirs"))
    await wire.parlor.sender.open_thread(wire.bot.get_channel(wire.channel.id), "ours")

    await wire.until(lambda: [line["content"] for line in wire.channel.thread_lines.values()] == ["theirs"])


async def test_a_thread_that_the_limit_holds_up_is_opened_only_once(wire, monkeypatch):
    wire.standin.limits.threads = Limit("thread", 1, 1.0)
    monkeypatch.setattr(sender, "REQUEST_TIMEOUT", 0.01)
    channel = wire.bot.get_channel(wire.channel.id)
    for _ in range(3):
        with pytest.raises(RequestFailed, match="no answer"):
            await wire.parlor.sender.open_thread(channel, "Table 1")
    monkeypatch.setattr(sender, "REQUEST_TIMEOUT", 25)

    thread_id = await wire.parlor.sender.open_thread(channel, "Table 1")

    assert [thread.id for thread in threads_of(wire)] == [thread_id]


async def test_the_thread_cap_is_not_taken_for_a_permission(wire):
    wire.channel.server.thread_cap = 0

    with pytest.raises(RequestFailed) as caught:
        await wire.parlor.sender.open_thread(wire.bot.get_channel(wire.channel.id), "Table 1")

    assert caught.value.failure is Failure.TOO_MANY_THREADS
