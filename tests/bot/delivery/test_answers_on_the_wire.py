"""The first answer to an interaction: in time, deferred if need be, and in a form that Discord takes."""

import asyncio
import logging
import re

import pytest

from benchmarks.wire.group import parts_of, text_of
from benchmarks.wire.interactions import DEADLINE
from benchmarks.wire.standin import refuse
from bot.delivery import reply
from engine.roach.cards import CREATURES
from tests.bot.delivery.conftest import ANN, BO

THINKING = 5


def test_a_deferral_has_half_a_second_to_arrive():
    assert reply.DEFER_AFTER < reply.UPLOAD_BY <= DEADLINE - 0.5


async def test_a_slow_upload_is_deferred_privately_and_then_edited_in(wire, monkeypatch):
    await wire.open("roach")
    monkeypatch.setattr(reply, "UPLOAD_BY", 0.3)
    waiter = wire.table.players[1 - wire.table.to_move].user_id

    async def stall_uploads(request, carry_out):
        if "/interactions/" in request.path and request.content_type.startswith("multipart"):
            await wire.until(lambda: request.transport is None)
            return refuse(500, 0)
        return carry_out()

    wire.standin.meddler = stall_uploads
    interaction = wire.world.press(wire.channel.tables()[0], waiter, f"hand:{wire.table.id}")
    hand = await wire.answer(interaction)

    assert interaction.answer.result()["type"] == THINKING
    assert (wire.channel.private_to(waiter), len(hand["attachments"])) == ([hand], 1)


async def test_a_slow_handler_is_deferred_privately_and_then_answers(wire, monkeypatch):
    await wire.open("roach")
    monkeypatch.setattr(reply, "DEFER_AFTER", 0.05)
    load = wire.parlor.tables.load

    async def slowly(table_id):
        await wire.until(interaction.answer.done)
        return await load(table_id)

    monkeypatch.setattr(wire.parlor.tables, "load", slowly)
    interaction = wire.world.command(wire.channel, ANN, "hand")
    hand = await wire.answer(interaction)

    assert interaction.answer.result()["type"] == THINKING
    assert (wire.channel.private_to(ANN), bool(hand["components"])) == ([hand], True)


async def test_a_deferral_whose_answer_is_lost_is_still_filled_in(wire, monkeypatch):
    """discord.py repeats it, and is told that the interaction has been answered."""
    await wire.open("roach")
    monkeypatch.setattr(reply, "DEFER_AFTER", 0.05)
    load, deferred = wire.parlor.tables.load, []

    async def lose_the_answer(request, carry_out):
        response = carry_out()
        if "/interactions/" in request.path and not deferred:
            deferred.append(request)
            return refuse(502, 0)
        return response

    async def slowly(table_id):
        await wire.until(lambda: deferred)
        return await load(table_id)

    wire.standin.meddler = lose_the_answer
    monkeypatch.setattr(wire.parlor.tables, "load", slowly)
    wire.world.command(wire.channel, ANN, "hand")
    await wire.until(lambda: any(one["components"] for one in wire.channel.private_to(ANN)))

    assert (len(wire.channel.private_to(ANN)), wire.standin.counts["malformed"]) == (1, 0)


@pytest.mark.parametrize(("server", "language"), [("en-US", "ja"), ("en-GB", "en")])
async def test_a_table_speaks_its_hosts_language_unless_the_server_has_chosen(wire, server, language):
    lobby = await wire.command(ANN, "play", {"game": "roach"}, locale="ja", guild_locale=server)

    assert ("ja" if re.search("[ぁ-ん]", text_of(lobby)) else "en") == language


async def test_debug_logs_hold_no_card_and_no_token(unstarted, caplog):
    wire = unstarted
    for name in ("discord.http", "discord.gateway", "discord.webhook", "aiosqlite"):
        caplog.set_level(logging.NOTSET, name)  # as in a new process
    caplog.set_level(logging.DEBUG)
    await wire.start()
    await wire.open("roach")
    hand = await wire.command(ANN, "hand")
    await wire.until(lambda: wire.world.dm_of(BO).messages)

    secrets = re.compile(rf"\b({'|'.join(CREATURES)})\b|secret-")
    assert secrets.search(str(hand))
    assert "DEBUG" in caplog.text
    assert not secrets.search(caplog.text)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (503, 0)], ids=["refused", "no answer"])
async def test_a_private_note_is_not_published_by_a_public_deferral_whose_edit_fails(
    wire, monkeypatch, status, code
):
    async def stall_the_answer_and_fail_edits(request, carry_out):
        if "/interactions/" in request.path and request.content_type.startswith("multipart"):
            await wire.until(lambda: request.transport is None)
            return refuse(500, 0)
        return refuse(*left.pop()) if request.method == "PATCH" and left else carry_out()

    async def post_with_a_note(self, message, *, private, **details):
        if not private:
            notes.append(asyncio.create_task(self.add_note("for Ann only")))
        return await post(self, message, private=private, **details)

    left, notes, post = [(status, code)] * 2, [], reply.Reply.post
    wire.standin.meddler = stall_the_answer_and_fail_edits
    monkeypatch.setattr(reply, "UPLOAD_BY", 0.3)
    monkeypatch.setattr(reply.Reply, "post", post_with_a_note)

    wire.world.command(wire.channel, ANN, "play", {"game": "jackal"})
    await wire.until(wire.channel.tables)
    await asyncio.gather(*notes)

    (lobby,) = wire.channel.messages.values()
    assert "for Ann only" not in text_of(lobby)


async def test_a_refused_lobby_is_not_sought_in_a_deferred_private_answer(wire, monkeypatch):
    monkeypatch.setattr(reply, "DEFER_AFTER", 0.5)
    post = reply.Reply.post

    async def slowly(self, message, *, private, **details):
        await wire.until(lambda: private or not self.may_publish)
        if not private:
            await self.say("table-below")
        return await post(self, message, private=private, **details)

    monkeypatch.setattr(reply.Reply, "post", slowly)
    await wire.command(ANN, "play", {"game": "jackal"})

    await wire.until(wire.channel.tables)
    assert not wire.standin.counts["malformed"]


async def test_options_open_though_nothing_need_be_picked(wire):
    await wire.command(ANN, "play", {"game": "roach"})

    options = await wire.press(ANN, "options:")

    assert {part["required"] for part in parts_of(options) if part.get("min_values") == 0} == {False}
