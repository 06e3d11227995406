"""A table in a chat without the bot, when requests go astray."""

import asyncio
import re

import pytest

from benchmarks.wire.group import controls_of, text_of
from benchmarks.wire.responses import refuse
from bot.model.message_state import TABLE, Status
from tests.bot.delivery.conftest import ANN, BO


@pytest.fixture
async def chat(wire):
    wire.world.install(ANN)
    await wire.until(lambda: wire.world.commands)
    return wire.world.add_chat(ANN, BO, BO + 1)


def meddle_once(wire, route, meddle):
    async def meddler(request, carry_out):
        if not re.search(route, f"{request.method} {request.path}"):
            return carry_out()
        wire.standin.meddler = None
        return await meddle(request, carry_out)

    wire.standin.meddler = meddler


async def lose_the_answer(_, carry_out):
    """As discord.py's own repeat of an answer that had got through is refused."""
    carry_out()
    return refuse(400, 40060)


async def at_rest(wire):
    await asyncio.sleep(0.05)
    await wire.until(lambda: not wire.parlor.delivery.backlog)


async def press(wire, message, verb, person=BO):
    made = wire.world.press(message, person, controls_of(message, verb)[0]["custom_id"])
    await wire.until(lambda: made.followups)
    await at_rest(wire)


async def test_a_table_brought_down_stays_when_its_answer_is_lost(wire, chat):
    await wire.open("jackal", chat)
    (old,) = chat.tables()
    meddle_once(wire, "/interactions/", lose_the_answer)

    await wire.command(ANN, "table", channel=chat)
    await wire.until(lambda: wire.loaded.messages[TABLE].status is Status.SHOWN)
    await at_rest(wire)
    await press(wire, old, "rules:")

    assert [one["id"] > old["id"] for one in chat.tables()] == [True]


async def test_a_table_stays_when_pressed_before_the_bot_has_heard_that_it_is_up(wire, chat):
    heard = asyncio.Event()

    async def hold_the_answer(_, carry_out):
        answer = carry_out()
        await heard.wait()
        return answer

    meddle_once(wire, "/interactions/", hold_the_answer)
    lobby = await wire.command(ANN, "play", {"game": "jackal"}, chat)

    early = wire.world.press(lobby, BO, controls_of(lobby, "rules:")[0]["custom_id"])
    await wire.until(lambda: early.followups)
    heard.set()
    await at_rest(wire)

    assert [one["id"] for one in chat.tables()] == [lobby["id"]]


async def test_play_again_shows_a_table_whose_first_answer_never_came(wire, chat):
    async def too_late(*_):
        return refuse(404, 10062)

    meddle_once(wire, "/interactions/", too_late)
    wire.world.command(chat, ANN, "play", {"game": "jackal"})
    await wire.until(lambda: wire.standin.meddler is None)
    await at_rest(wire)

    await wire.command(ANN, "play", {"game": "jackal"}, chat)

    assert controls_of((await wire.until(chat.tables))[0], "join:")


async def test_a_table_is_not_posted_into_a_private_deferral(wire, chat, monkeypatch):
    async def refused(*_):
        return refuse(403, 50013)

    monkeypatch.setattr("bot.delivery.reply.DEFER_AFTER", 0)
    meddle_once(wire, "PATCH", refused)

    wire.world.command(chat, ANN, "play", {"game": "jackal"})
    await wire.until(lambda: wire.standin.meddler is None)
    await at_rest(wire)
    wire.world.command(chat, ANN, "play", {"game": "jackal"})

    assert controls_of((await wire.until(chat.tables))[0], "join:")
    assert list(wire.standin.violations) == []


@pytest.mark.parametrize(
    "refusals",
    [[(403, 50013)] * 2, [(400, 20009)], [(400, 200000)] * 2, [(503, 0)] * 2],
    ids=["forbidden", "upload refused", "AutoMod", "no answer"],
)
async def test_no_follow_up_goes_into_a_public_deferral_whose_edit_fails(wire, chat, monkeypatch, refusals):
    async def stall_the_answer_and_fail_edits(request, carry_out):
        if "/interactions/" in request.path and request.content_type.startswith("multipart"):
            await wire.until(lambda: request.transport is None)
            return refuse(500, 0)
        return refuse(*left.pop()) if request.method == "PATCH" and left else carry_out()

    left, wire.standin.meddler = list(refusals), stall_the_answer_and_fail_edits
    monkeypatch.setattr("bot.delivery.reply.UPLOAD_BY", 0.3)

    wire.world.command(chat, ANN, "play", {"game": "jackal"})
    await wire.until(chat.tables)
    await at_rest(wire)

    assert list(wire.standin.violations) == []
    (lobby,) = chat.messages.values()
    assert controls_of(lobby, "join:")


async def test_the_last_copy_is_replaced_if_the_newer_one_was_deleted_unseen(wire, chat):
    await wire.open("jackal", chat)
    (old,) = chat.tables()
    wire.world.interactions.clear()  # every token
    newer = await wire.command(ANN, "table", channel=chat)
    await at_rest(wire)
    wire.world.delete(chat, int(newer["id"]))

    await press(wire, old, "rules:")

    await wire.until(lambda: [one["id"] > newer["id"] for one in chat.tables()] == [True])


async def test_a_call_to_a_rematch_is_not_repeated_when_it_gets_no_answer(wire, chat, monkeypatch):
    async def unanswered(request, carry_out):
        carry_out()
        request.transport.abort()
        return refuse(500, 0)

    await wire.open("jackal", chat)
    await wire.end(ANN, chat)
    await wire.until(lambda: controls_of(chat.tables()[-1], "rematch:"))
    monkeypatch.setattr("bot.delivery.steps.QUICK_RETRIES", (0,))
    meddle_once(wire, "POST .*/webhooks/", unanswered)

    await wire.press(ANN, "rematch:", chat)
    await wire.until(lambda: wire.standin.meddler is None)
    await at_rest(wire)

    assert [f"<@{BO}>" in text_of(one) for one in chat.messages.values() if one["content"]] == [True]
