"""A table ends up true, through late edits, crossing presses and lost permissions."""

import asyncio

from benchmarks.wire.group import controls_of, text_of
from bot.delivery import steps
from tests.bot.delivery.conftest import ANN, BO, MODERATOR


async def test_an_edit_carried_out_after_later_ones_is_drawn_over(wire):
    await wire.open("jackal")
    late = wire.standin.hold_next_edit()
    await wire.move_by_slash()
    await wire.shows_the_truth()
    await wire.move()
    await wire.shows_the_truth()
    current = text_of(wire.channel.tables()[0])

    late.apply()

    assert text_of(wire.channel.tables()[0]) != current
    await wire.shows_the_truth()


async def test_late_edit_on_finished_table_is_redrawn(wire, monkeypatch):
    """No echo is heard then, and discord.py does not say that it repeated the request."""
    monkeypatch.setattr(steps, "RECHECK_AFTER", 4)
    await wire.open("jackal")
    late, landed = wire.standin.hold_next_edit(), []

    def land_on_the_result(channel, message, file):
        if controls_of(message, "rematch:") and not landed:
            landed.append(asyncio.get_running_loop().call_soon(late.apply))

    wire.world.on_public = land_on_the_result
    await wire.move_by_slash()
    await late.caught.wait()
    await wire.end(MODERATOR)

    await wire.until(lambda: landed and controls_of(wire.channel.tables()[0], "move:"))
    await wire.shows_the_truth()


async def test_a_buried_table_that_cannot_be_posted_again_stays_and_play_goes_on(wire):
    await wire.open("jackal")
    before = list(wire.channel.messages)
    wire.world.deny(wire.channel, "send_messages")
    for _ in range(11):
        wire.world.chat(wire.channel, ANN)
    await wire.until(lambda: wire.standin.counts["error 50013"])

    await wire.move()

    await wire.shows_the_truth()
    assert (list(wire.channel.messages), wire.table.paused) == (before, None)


async def test_one_copy_shows_the_end_once_view_channel_is_back(wire):
    await wire.open("jackal")
    wire.world.deny(wire.channel, "view_channel")
    await wire.command(ANN, "table")
    await wire.end(MODERATOR)
    await wire.until(lambda: wire.standin.counts["error 50001"])
    assert len(wire.channel.tables()) == 2

    wire.world.deny(wire.channel)

    await wire.shows_the_truth()
    assert wire.table.status == "closed"


async def test_a_bot_that_is_kicked_and_invited_back_shows_that_the_game_closed(wire):
    await wire.open("jackal")
    await wire.bot.wait_until_ready()
    wire.world.kick(1)
    await wire.until(lambda: wire.table.status == "closed")

    wire.world.invite(1)

    await wire.shows_the_truth()
    assert not controls_of(wire.channel.tables()[0], "move:")


async def test_presses_during_a_request_are_all_answered_and_none_overtakes_it(wire):
    await wire.command(ANN, "play", {"game": "roach"})
    wire.loaded = await wire.parlor.tables.load_in(wire.channel.id)
    lobby, held, release = wire.channel.tables()[0], [], asyncio.Event()

    async def hold_the_first(request, carry_out):
        if "/interactions/" in request.path and not held:
            held.append(request)
            await release.wait()
        return carry_out()

    wire.standin.meddler = hold_the_first
    presses = [wire.world.press(lobby, BO, f"join:{wire.table.id}")]
    await wire.until(lambda: held)
    presses += [wire.world.press(lobby, user_id, f"join:{wire.table.id}") for user_id in (1, 2)]
    await wire.until(lambda: presses[1].answer.done())
    assert wire.channel.tables() == [lobby]
    release.set()

    await wire.until(lambda: all(press.answer.done() for press in presses))
    await wire.shows_the_truth()
    assert len(wire.table.players) == 4
