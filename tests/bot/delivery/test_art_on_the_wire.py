"""Pictures and the buttons' art, and what is sent when Discord refuses them."""

import pytest

from benchmarks.wire.group import parts_of, text_of
from benchmarks.wire.standin import refuse
from bot.delivery import emoji
from tests.bot.delivery.conftest import ANN, BO


async def test_an_unchanged_picture_is_still_attached_after_a_join(wire):
    await wire.command(ANN, "play", {"game": "roach"})

    lobby = await wire.press(BO, "join:")

    (picture,) = lobby["attachments"]
    shown = [item["media"]["url"] for part in parts_of(lobby) for item in part.get("items", ())]
    assert (shown, f"P{BO}" in text_of(lobby)) == ([picture["url"]], True)


@pytest.mark.parametrize(("command", "options"), [("hand", None), ("rules", {"game": "roach"})])
async def test_a_refused_upload_leaves_the_text(wire, command, options):
    await wire.open("roach")
    wire.world.refuse_uploads = 400001

    answer = await wire.command(wire.table.players[1 - wire.table.to_move].user_id, command, options)

    assert wire.standin.counts["error 400001"]
    assert (bool(answer["components"]), answer["attachments"]) == (True, [])


def art_on(message):
    return [part["emoji"].get("id") for part in parts_of(message) if "emoji" in part]


async def cards_to_offer(wire):
    return await wire.press(wire.mover, "move:")


async def test_art_is_uploaded_once_and_found_again_and_a_deleted_emoji_leaves_plain_ones(unstarted):
    wire = unstarted
    await wire.start()
    await wire.until(lambda: wire.parlor.builder.art)
    uploaded = dict(wire.world.emojis)
    await wire.start()
    await wire.until(lambda: wire.parlor.builder.art)
    await wire.open("roach")

    used = art_on(await cards_to_offer(wire))
    assert wire.world.emojis == uploaded
    assert used
    assert {int(one) for one in used} <= set(uploaded)

    del wire.world.emojis[int(used[0])]
    assert art_on(await cards_to_offer(wire)) == [None] * len(used)


@pytest.mark.parametrize("deleted", [False, True], ids=["refused once", "deleted"])
async def test_emoji_that_discord_refused_are_used_again_later(unstarted, monkeypatch, deleted):
    async def refuse_once(request, carry_out):
        wire.standin.meddler = None
        return refuse(400, 50035)

    wire = unstarted
    monkeypatch.setattr(emoji, "RELOAD_AFTER", 0.01)
    await wire.start()
    art = dict(await wire.until(lambda: wire.parlor.builder.art))
    await wire.open("roach")
    used = art_on(await cards_to_offer(wire))
    await wire.until(lambda: not wire.parlor.delivery.backlog)
    if deleted:
        del wire.world.emojis[int(used[0])]
    else:
        wire.standin.meddler = refuse_once

    assert set(art_on(await cards_to_offer(wire))) == {None}

    await wire.until(lambda: not wire.parlor.delivery.backlog)  # the bot drops its art once it has the answer
    await wire.until(lambda: wire.parlor.builder.art.keys() == art.keys())
    assert None not in art_on(await cards_to_offer(wire))


async def test_buttons_have_plain_emoji_if_the_art_is_refused(unstarted, caplog):
    async def refuse_art(request, carry_out):
        return refuse(400, 30008) if request.method == "POST" and "emojis" in request.path else carry_out()

    wire = unstarted
    wire.standin.meddler = refuse_art
    await wire.start()
    await wire.until(lambda: "art could not be uploaded" in caplog.text)
    await wire.open("roach")

    assert set(art_on(await cards_to_offer(wire))) == {None}
