"""A real discord.py client, connected to the stand-in."""

import asyncio
import io
from contextlib import contextmanager

import discord
import pytest
import yarl
from discord import ui

from benchmarks.wire.places import BOT_ID
from benchmarks.wire.standin import TOKEN, StandIn

ANN, BO, CY = 1000, 1001, 1002


PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)


class Wire:
    def __init__(self, standin, client, channel):
        self.standin, self.world, self.client, self.channel = standin, standin.world, client, channel

    def at(self, channel):
        return self.client.get_partial_messageable(channel.id)

    def event(self, name):
        """Call it right after the cause, with no await between."""
        return self.client.wait_for(name, timeout=10)

    async def command(self, channel=None, **details):
        self.world.command(channel or self.channel, ANN, "play", **details)
        return await self.event("interaction")

    async def press(self, message):
        self.world.press(message, ANN, "go")
        return await self.event("interaction")

    def webhook(self, interaction):
        return discord.Webhook.partial(BOT_ID, interaction.token, client=self.client)

    @contextmanager
    def refused(self, code, reason=None):
        before = self.standin.counts["invalid"]
        with pytest.raises(discord.HTTPException, match=reason) as caught:
            yield
        assert (caught.value.code, self.standin.counts["invalid"]) == (code, before + 1)


@pytest.fixture
async def wire(monkeypatch):
    async with StandIn(channel_limit=False) as standin:
        monkeypatch.setattr(discord.http.Route, "BASE", f"{standin.world.url}/api/v10")
        monkeypatch.setattr(
            discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(standin.gateway.url)
        )
        channel = standin.world.add_channel(guild_id=1)
        standin.world.add_channel(guild_id=2, has_bot=False)
        intents = discord.Intents(guilds=True, guild_messages=True)
        async with discord.Client(intents=intents, guild_ready_timeout=0.02) as client:
            await client.login(TOKEN)
            running = asyncio.create_task(client.connect())
            await client.wait_for("guild_available", timeout=10)
            await client.wait_until_ready()
            yield Wire(standin, client, channel)
        await running


def view(text="table", *more):
    made = ui.LayoutView(timeout=None)
    for item in (ui.TextDisplay(text), ui.ActionRow(ui.Button(label="Go", custom_id="go")), *more):
        made.add_item(item)
    return made


def pictured():
    return view("table", ui.MediaGallery(discord.MediaGalleryItem("attachment://a.png")))


def upload(name="a.png"):
    return discord.File(io.BytesIO(PNG), name)


def texts(messages):
    return [message["content"] or message["components"][0]["content"] for message in messages]
