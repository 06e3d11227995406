"""A server with three people, a lobby, and a page to play in."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import discord
import simcord
from simcord.preview import Preview

from bot.app import create_bot
from bot.demo.internals import LiveEnv, keep_current, locales
from bot.errors import SetupProblem
from bot.words import translator_for

PEOPLE = ("Ann", "Bo", "Cy")


@asynccontextmanager
async def demo_page(
    environ: Mapping[str, str], port: int, game: str, language: str
) -> AsyncIterator[Preview]:
    locale = next(known.value for known in discord.Locale if known.value.startswith(language))
    async with AsyncExitStack() as stack:
        # A file of its own: the operator's database belongs to a real server.
        database = (
            Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="parlor-demo-"))) / "demo.sqlite3"
        )
        bot = create_bot(
            {"PARLOR_DATABASE": str(database), "PARLOR_PAUSE_SCALE": environ.get("PARLOR_PAUSE_SCALE", "1")}
        )
        stack.push_async_callback(bot.close)
        stack.enter_context(locales(locale))
        env = LiveEnv(bot, settle_timeout=30)
        env.backend.bot_user.name = "Critter Parlor"
        await env.start()
        stack.push_async_callback(env.shutdown)
        stack.enter_context(env.time_context())

        guild = env.create_guild("Critter Parlor")
        channel = guild.create_text_channel("parlor")
        # Everyone is a manager here, so that every command can be tried.
        managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        people = [guild.add_member(env.create_user(name), roles=[managers]) for name in PEOPLE]
        lobby = (await people[0].slash(channel, "play", game=game)).response
        assert lobby is not None
        await people[0].click(lobby, label=translator_for(language)("add-computer"))

        try:
            page = env.preview(channel, viewers=people, layout="channel", locale=locale, port=port)
            preview = await stack.enter_async_context(page)
        except (OSError, simcord.SetupError) as error:
            raise SetupProblem(f"Cannot serve the demo on port {port}: {error}") from None
        stack.callback(asyncio.create_task(keep_current(preview)).cancel)
        yield preview
