"""parlor run"""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

import aiohttp
import click
import discord

from bot.app import ParlorBot
from bot.envfile import load_environment
from bot.errors import SetupProblem, StoreUnavailable
from bot.logs import log_to_stderr
from bot.pictures.renderer import Renderer
from bot.settings import TOKEN_STEPS, Settings, token_fault

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

REJECTED = "Discord rejected DISCORD_TOKEN. It may have been reset."
_AUTHENTICATION_FAILED = 4004


@click.command()
def run() -> None:
    """Run the bot."""
    settings = Settings.read(load_environment())
    fault = token_fault(settings.token)
    # Discord has the last word on a token's form, unless it could not even be sent.
    if not (settings.token and settings.token.isascii() and settings.token.isprintable()):
        raise SetupProblem(f"{fault}\n{TOKEN_STEPS}")
    log_to_stderr()
    sys.setswitchinterval(0.001)  # so that a thinking computer player keeps no press waiting
    gc.set_threshold(*gc.get_threshold()[:2], 100)  # a full collection stalls every table, so make it rare
    try:
        run_loop(_serve(settings))
    except discord.LoginFailure:
        raise SetupProblem(f"{REJECTED} {fault or ''}\n{TOKEN_STEPS}") from None
    except discord.ConnectionClosed as closed:
        if closed.code == _AUTHENTICATION_FAILED:
            raise SetupProblem(f"{REJECTED}\n{TOKEN_STEPS}") from None
        raise click.ClickException(f"Discord closed the connection with code {closed.code}.") from None
    except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
        raise click.ClickException(
            f"Could not reach Discord ({type(error).__name__}). {fault or ''}"
        ) from None
    except StoreUnavailable:
        raise click.ClickException(f"The database {settings.database} is full or locked.") from None


def stop_signal() -> asyncio.Event:
    """Set by Ctrl+C or SIGTERM."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def _serve(settings: Settings) -> None:
    bot, stop = ParlorBot(settings, Renderer(own_process=True)), stop_signal()

    async def play() -> None:
        await bot.parlor.open()  # first, so that a second process is refused before it logs in
        await bot.login(settings.token)
        gc.freeze()  # what is loaded by now lives for ever, so collections need not walk it
        await bot.connect()

    playing, stopping = asyncio.create_task(play()), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([playing, stopping], return_when=asyncio.FIRST_COMPLETED)
        if playing.done():
            playing.result()
        log.info("Shutting down")
        if not bot.shards:
            playing.cancel()
    finally:
        stopping.cancel()
        await bot.close()
        playing.cancel()
        with suppress(asyncio.CancelledError):
            await asyncio.gather(playing, return_exceptions=True)
