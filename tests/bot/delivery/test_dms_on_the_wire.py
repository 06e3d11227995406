"""Hands in DMs, and the other requests that give way to tables."""

import asyncio

import pytest

from benchmarks.wire.group import text_of
from bot.delivery import pacer, sender
from bot.delivery.failures import RequestFailed
from bot.model import clocks
from tests.bot.delivery.conftest import ANN, BO, MODERATOR


async def test_a_hand_says_when_its_player_has_left_and_when_the_game_has_ended(wire):
    def dm(user_id):
        return "".join(map(text_of, wire.world.dm_of(user_id).messages.values()))

    await wire.open("roach")
    await wire.until(lambda: "kept current" in dm(ANN) and "kept current" in dm(BO))

    await wire.command(BO, "leave")
    await wire.until(lambda: "You left this game" in dm(BO))
    await wire.end(MODERATOR)
    await wire.until(lambda: "ended this table" in dm(ANN) and "ended this table" in dm(BO))

    assert "kept current" not in dm(ANN) + dm(BO)


async def test_looking_up_many_members_leaves_the_pacer_to_tables(wire):
    async def take_every_other_slot():
        return [await wire.parlor.sender.pacer.for_table() for _ in range(pacer.TABLE_SHARE - 10)]

    async def hold(request, carry_out):
        asked.set()
        await release.wait()
        return carry_out()

    await wire.until(lambda: wire.parlor.builder.art)
    asked, release, wire.standin.meddler = asyncio.Event(), asyncio.Event(), hold
    channel = wire.bot.get_channel(wire.channel.id)
    looking = asyncio.create_task(wire.parlor.sender.who_can_see(channel, range(2000, 2050)))
    await asked.wait()

    await asyncio.wait_for(take_every_other_slot(), 20)

    looking.cancel()
    release.set()


async def test_only_a_new_dm_waits_its_turn_and_it_is_not_sent_once_its_game_has_ended(wire, monkeypatch):
    async def turn_for_new_dm():
        turns.append(None)
        await (release.wait() if len(turns) > 1 else asyncio.sleep(0))

    def dms():
        return sum(len(wire.world.dm_of(person).messages) for person in (ANN, BO))

    turns, release = [], asyncio.Event()
    monkeypatch.setattr(wire.parlor.sender.pacer, "turn_for_new_dm", turn_for_new_dm)
    await wire.open("roach")
    await wire.until(lambda: dms() == 1 and len(turns) == 2)
    await wire.parlor.tables.change(wire.loaded, lambda table, _: clocks.close(table, "ended"))

    release.set()

    await wire.until(lambda: not wire.parlor.delivery.backlog)
    assert dms() == wire.standin.counts["DMs opened"] == 1
    wire.channel = wire.world.add_channel(guild_id=1)
    await wire.open("roach")
    await wire.until(lambda: dms() == 3)
    assert len(turns) == 3


@pytest.mark.parametrize("code", [40003, 20026])
async def test_a_block_on_new_dms_is_told_to_the_operator_and_not_taken_for_closed_dms(wire, caplog, code):
    def hands():
        return [state.status for key, state in wire.loaded.messages.items() if key.startswith("hand:")]

    wire.world.dm_block = code
    await wire.open("roach")
    await wire.until(lambda: hands() == ["blocked"] * 2)
    tries = wire.standin.counts["DMs opened"]
    with pytest.raises(RequestFailed):
        await wire.parlor.sender.dm_channel(MODERATOR)

    assert wire.standin.counts["DMs opened"] == tries
    assert caplog.text.count("blocking this bot from starting new DMs") == 1
    wire.world.dm_block = None
    wire.world.skip(sender.DM_PAUSE)
    wire.world.deny(wire.channel)  # any news from the server is a reason to try again
    await wire.until(lambda: hands() == ["shown"] * 2)
