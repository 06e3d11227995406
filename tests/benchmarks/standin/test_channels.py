"""The stand-in's rules for channels, threads and DMs: permissions and rate limits."""

import asyncio

import aiohttp
import discord
import pytest

from benchmarks.wire.places import BOT_ID, INVITED_PERMISSIONS
from benchmarks.wire.standin import TOKEN
from tests.benchmarks.standin.conftest import ANN, BO, CY, texts, upload, view


async def test_a_dm_can_be_sent_once_by_nonce_pressed_and_closed(wire):
    dm = await wire.client.create_dm(discord.Object(ANN))
    first, again = [await dm.send(view=view(), nonce="same") for _ in range(2)]
    (hand,) = wire.world.dm_of(ANN).tables()
    press = await wire.press(hand)
    await press.response.edit_message(view=view("pressed"))

    assert (first.id, press.guild_id, press.user.id, press.context.dm_channel) == (again.id, None, ANN, True)
    assert texts(wire.world.dm_of(ANN).tables()) == ["pressed"]
    wire.world.closed_dms.add(ANN)
    with wire.refused(50007):
        await dm.send("hello")


async def test_an_archived_thread_refuses_changes_until_a_message_reopens_it(wire):
    parent = wire.client.get_channel(wire.channel.id)
    made = await parent.create_thread(name="game", type=discord.ChannelType.public_thread)
    thread, message = wire.world.channels[made.id], await made.send(view=view())

    wire.world.set_thread(thread, archived=True)
    await wire.event("thread_update")
    assert wire.client.get_channel(thread.id) is None
    assert (await wire.client.fetch_channel(thread.id)).archived
    with wire.refused(50083):
        await message.edit(view=view())
    with wire.refused(50083):
        await message.delete()
    await asyncio.gather(wire.event("thread_join"), wire.event("raw_thread_update"), made.send("ping"))
    await message.edit(view=view("open"))
    assert texts(thread.tables()) == ["open"]


async def test_a_locked_thread_is_not_reopened_by_a_message(wire):
    thread = wire.world.add_thread(wire.channel)
    wire.world.set_thread(thread, archived=True, locked=True)

    with wire.refused(160005):
        await wire.at(thread).send("ping")
    assert thread.archived
    wire.world.set_thread(thread)
    await wire.at(thread).send("ping")


async def test_only_tokens_work_in_a_private_thread_until_the_bot_is_added(wire):
    thread = wire.world.add_thread(wire.channel, private=True)
    interaction = await wire.command(thread)
    await interaction.response.send_message(view=view())
    await interaction.edit_original_response(view=view("edited"))

    assert (interaction.channel.is_private(), wire.client.get_channel(thread.id)) == (True, None)
    with wire.refused(50001):
        await wire.at(thread).send("ping")
    wire.world.add_bot_to(thread)
    await wire.event("thread_join")
    await wire.at(thread).send("ping")
    assert texts(thread.messages.values()) == ["edited", "ping"]


async def test_losing_send_messages_leaves_edits_and_losing_view_channel_does_not(wire):
    message = await wire.at(wire.channel).send(view=view())

    wire.world.deny(wire.channel, "send_messages")
    assert (await wire.command()).app_permissions == INVITED_PERMISSIONS & ~discord.Permissions(2048)
    with wire.refused(50013):
        await wire.at(wire.channel).send("ping")
    await message.edit(view=view("edited"))
    wire.world.deny(wire.channel, "view_channel")
    assert not (await wire.command()).app_permissions.view_channel
    with wire.refused(50001):
        await message.edit(view=view())
    wire.world.deny(wire.channel)
    await wire.at(wire.channel).send("ping")
    assert texts(wire.channel.messages.values()) == ["edited", "ping"]


async def test_permissions_can_be_worked_out_by_rest(wire):
    wire.world.grant(1, INVITED_PERMISSIONS & ~discord.Permissions(create_public_threads=True))
    wire.world.deny(wire.channel, "attach_files")

    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(TOKEN)
        guild = await client.fetch_guild((await client.fetch_channel(wire.channel.id)).guild.id)
        channel = await guild.fetch_channel(wire.channel.id)
        held = channel.permissions_for(await guild.fetch_member(BOT_ID))

        assert {name for name, on in INVITED_PERMISSIONS & ~held if on} == {
            "attach_files",
            "create_public_threads",
        }
        with wire.refused(50013):
            await channel.send(file=upload())
        with wire.refused(50013):
            await channel.create_thread(name="game", type=discord.ChannelType.public_thread)


async def test_a_server_without_the_bot_has_only_interactions(wire):
    (channel,) = wire.world.guilds[2]
    interaction = await wire.command(channel)
    await interaction.response.send_message(view=view())

    assert (wire.client.get_guild(2), interaction.guild_id, interaction.is_guild_integration()) == (
        None,
        2,
        True,
    )
    with wire.refused(50001):
        await wire.at(channel).send("ping")


async def test_a_kicked_bot_finds_its_messages_when_it_is_invited_back(wire):
    message = await wire.at(wire.channel).send(view=view())

    wire.world.kick(1)
    await wire.event("guild_remove")
    with wire.refused(50001):
        await message.edit(view=view())
    wire.world.invite(1)
    assert (await wire.event("guild_join")).get_channel(wire.channel.id)
    await message.edit(view=view("closed"))
    assert texts(wire.channel.tables()) == ["closed"]


@pytest.mark.parametrize(
    ("method", "path", "limit", "seconds"),
    [
        ("POST", "channels/{channel}/threads", "50", 300),
        ("GET", "guilds/1/members/1000", "5", 1),
        ("GET", "users/@me", "1000", 1),
        ("GET", f"webhooks/{BOT_ID}/no-such-token/messages/@original", "1000", 1),
    ],
)
async def test_every_route_tells_of_its_limit(wire, method, path, limit, seconds):
    url = f"{wire.world.url}/api/v10/{path.format(channel=wire.channel.id)}"
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as http:
        told = (await http.request(method, url, json={"name": "game", "type": 11})).headers

    assert told["X-RateLimit-Limit"] == limit
    assert int(told["X-RateLimit-Remaining"]) < int(limit)
    assert 0 < float(told["X-RateLimit-Reset-After"]) <= seconds + 1e-6


async def test_a_thread_with_no_message_gets_a_line_and_counts_toward_the_cap(wire):
    parent, public = wire.client.get_channel(wire.channel.id), discord.ChannelType.public_thread
    wire.channel.server.thread_cap = 1

    line, thread = await asyncio.gather(wire.event("message"), parent.create_thread(name="game", type=public))

    assert (line.type.name, line.author.id, line.reference.channel_id) == (
        "thread_created",
        BOT_ID,
        thread.id,
    )
    await line.delete()
    assert wire.channel.thread_lines == {}
    with wire.refused(160006):
        await parent.create_thread(name="more", type=public)
    wire.world.set_thread(wire.world.channels[thread.id], archived=True)
    await (await parent.send("start")).create_thread(name="more")
    assert wire.channel.thread_lines == {}


async def test_the_bot_may_archive_its_own_thread_and_needs_a_permission_to_delete_it(wire):
    parent = wire.client.get_channel(wire.channel.id)
    thread = await parent.create_thread(name="game", type=discord.ChannelType.public_thread)

    assert (await thread.edit(archived=True)).archived
    with wire.refused(50013):
        await thread.delete()
    wire.world.grant(1, INVITED_PERMISSIONS | discord.Permissions(manage_threads=True))
    await thread.delete()
    assert thread.id not in wire.world.channels


async def test_a_block_on_dms_spares_those_already_written_in(wire):
    old, unused = [await wire.client.create_dm(discord.Object(person)) for person in (ANN, BO)]
    await old.send("hello")
    wire.world.dm_block = 20026

    await old.send("again")
    with wire.refused(20026):
        await unused.send("hello")
    with wire.refused(20026):
        await wire.client.create_dm(discord.Object(CY))
