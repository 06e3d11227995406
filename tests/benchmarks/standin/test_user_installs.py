"""The stand-in's rules for an app installed to Ann's account."""

import json

import discord
import pytest

from benchmarks.wire.installs import NotOffered
from benchmarks.wire.places import BOT_ID
from tests.benchmarks.standin.conftest import ANN, BO, CY, pictured, texts, upload, view

PLACES = {
    "group DM": lambda world: world.add_chat(ANN, BO, CY),
    "DM of two": lambda world: world.add_chat(ANN, BO),
    "server": lambda world: world.add_channel(guild_id=3, has_commands=False),
}


def command(name, installs, contexts):
    return {"name": name, "description": name, "integration_types": installs, "contexts": contexts}


@pytest.fixture
async def installed(wire):
    commands = [
        command("play", [0, 1], [0, 2]),
        command("night", [0], [0, 2]),
        command("solo", [0, 1], [1]),
    ]
    await wire.client.http.bulk_upsert_global_commands(BOT_ID, commands)
    wire.world.install(ANN)
    return wire


@pytest.mark.parametrize(
    ("place", "context", "kind", "who"),
    [("group DM", 2, 3, discord.User), ("DM of two", 2, 1, discord.User), ("server", 0, 0, discord.Member)],
)
async def test_one_person_has_the_commands_and_all_have_buttons(installed, place, context, kind, who):
    wire, chat = installed, PLACES[place](installed.world)
    for person, name in ((BO, "play"), (ANN, "night"), (ANN, "solo"), (ANN, "unknown")):
        with pytest.raises(NotOffered):
            wire.world.command(chat, person, name)

    typed = await wire.command(chat)
    await typed.response.send_message(view=pictured(), file=upload())
    wire.world.press(chat.tables()[0], BO, "go")
    raw, pressed = json.loads(wire.world.recent[-1][1])["d"], await wire.event("interaction")
    await pressed.response.edit_message(view=view("pressed"), attachments=[])

    for interaction in (typed, pressed):
        assert (interaction.context.to_array(), interaction.channel.type.value) == ([context], kind)
        assert (type(interaction.user), interaction.is_guild_integration()) == (who, False)
        assert (interaction.app_permissions.attach_files, interaction.app_permissions.send_messages) == (
            True,
            False,
        )
    assert (typed.is_user_integration(), pressed.is_user_integration()) == (True, False)
    assert raw["authorizing_integration_owners"] == {"1": str(ANN)}
    assert raw.keys() & {"user", "member"} == {"member" if chat.server else "user"}
    assert texts(chat.tables()) == ["pressed"]


@pytest.mark.parametrize("place", PLACES)
async def test_without_the_bot_there_are_no_channel_routes_events_or_dms(installed, place):
    wire, chat, public = installed, PLACES[place](installed.world), []
    wire.world.on_public = lambda channel, message, file: public.append(channel)
    interaction = await wire.command(chat)
    events = wire.world.sequence

    answer = await interaction.response.send_message(view=view())
    with wire.refused(50001):
        await wire.at(chat).send("ping")
    with wire.refused(50001):
        await wire.at(chat).get_partial_message(answer.message_id).edit(view=view())
    with wire.refused(50278):
        await (await wire.client.create_dm(discord.Object(ANN))).send("hand")
    wire.world.chat(chat, BO)
    wire.world.delete(chat, answer.message_id)

    assert (wire.standin.counts["where the bot is not"], wire.world.sequence, public) == (2, events, [chat])


async def test_a_token_makes_five_follow_ups_and_lasts_fifteen_minutes(installed):
    wire, chat = installed, installed.world.add_chat(ANN, BO, CY)
    interaction = await wire.command(chat)
    await interaction.response.send_message(view=view())
    for _ in range(5):
        await (await interaction.followup.send("more", wait=True)).delete()

    with wire.refused(40094):
        await interaction.followup.send("more", ephemeral=True)
    wire.world.skip(14 * 60)
    await interaction.edit_original_response(view=view("in time"))
    wire.world.skip(60)
    with wire.refused(50027):
        await interaction.edit_original_response(view=view("late"))
    press = await wire.press(chat.tables()[0])
    await press.response.edit_message(view=view("woken"))
    await press.followup.send("ping")
    assert texts(chat.messages.values()) == ["woken", "ping"]


async def test_where_the_server_has_the_bot_too_nothing_is_limited(installed):
    wire = installed
    wire.channel.server.external_apps, wire.channel.server.blocked_words = False, ("table",)
    interaction = await wire.command()
    await interaction.response.send_message(view=view())
    for _ in range(6):
        await interaction.followup.send("more")

    assert (interaction.is_guild_integration(), interaction.is_user_integration()) == (True, True)
    assert len(wire.channel.messages) == 7


@pytest.mark.parametrize("lacking", ["use_external_apps", "send_messages"])
async def test_a_server_can_force_every_answer_to_be_private(installed, lacking):
    wire, channel = installed, PLACES["server"](installed.world)
    channel.server.external_apps = lacking != "use_external_apps"
    held = discord.Permissions(use_external_apps=True, send_messages=lacking != "send_messages")
    interaction = await wire.command(channel, permissions=held)

    answer = await interaction.response.send_message(view=view())
    await interaction.followup.send("ping")

    assert (answer.is_ephemeral(), getattr(interaction.permissions, lacking)) == (True, False)
    assert (channel.messages, texts(channel.private_to(ANN))) == ({}, ["table", "ping"])


async def test_automod_refuses_an_edit_and_leaves_the_message_and_the_interaction(installed):
    wire, channel = installed, PLACES["server"](installed.world)
    channel.server.blocked_words = ("cockroach",)
    interaction = await wire.command(channel)
    await interaction.response.send_message(view=view())
    press = await wire.press(channel.tables()[0])

    with wire.refused(200000):
        await interaction.edit_original_response(view=view("a Cockroach"))
    with wire.refused(200000):
        await press.response.edit_message(view=view("a cockroach"))
    assert texts(channel.tables()) == ["table"]
    await press.response.edit_message(view=view("a rat"))
    assert texts(channel.tables()) == ["a rat"]


async def test_user_installs_can_be_turned_off(wire):
    del wire.world.application["integration_types_config"]["1"]

    with pytest.raises(NotOffered):
        wire.world.install(ANN)
    with wire.refused(50035, "unsupported install"):
        await wire.client.http.bulk_upsert_global_commands(BOT_ID, [command("play", [0, 1], [0])])
