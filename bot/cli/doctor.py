"""parlor doctor"""

import asyncio
import base64
import os
import stat
from collections.abc import Callable
from pathlib import Path

import aiohttp
import click
import discord

from bot.app import invite_link
from bot.cli.run import REJECTED
from bot.envfile import load_environment
from bot.errors import SetupProblem
from bot.settings import NAMES, TOKEN_STEPS, Settings, token_fault
from bot.store import files

LOGIN_TIMEOUT = 20


@click.command()
@click.option("--offline", is_flag=True, help="Skip the checks that need Discord.")
def doctor(offline: bool) -> None:
    """Check the set-up, and print the invite link."""
    try:
        environ = load_environment()
        settings = Settings.read(environ)
    except SetupProblem as problem:
        click.echo(f"FAIL  settings: {problem}")
        raise SystemExit(2) from None
    click.echo("ok    settings")
    for name in environ:
        if name.startswith("PARLOR_") and name not in NAMES:
            click.echo(f"note  {name} is not a setting, and is ignored")
    checks: dict[str, Callable[[], str]] = {
        "token": lambda: _check_token(settings.token),
        "database": lambda: _check_database(settings.database),
    }
    if not offline and token_fault(settings.token) is None:
        checks["login"] = lambda: asyncio.run(_check_login(settings.token))
    failed = False
    for name, check in checks.items():
        try:
            click.echo(f"ok    {name}: {check()}")
        except SetupProblem as problem:
            click.echo(f"FAIL  {name}: {problem}")
            failed = True
    if offline and (bot_id := _id_in(settings.token)):
        click.echo(f"Invite link: {invite_link(bot_id)}")
    raise SystemExit(2 if failed else 0)


def _check_token(token: str) -> str:
    if fault := token_fault(token):
        raise SetupProblem(f"{fault}\n{TOKEN_STEPS}")
    return "has the right form"


def _id_in(token: str) -> int | None:
    """A token begins with the bot's id, which is also its application's."""
    try:
        return int(base64.urlsafe_b64decode(token.partition(".")[0] + "=="))
    except ValueError:
        return None


def _check_database(path: Path) -> str:
    if path.is_dir():
        raise SetupProblem(f"{path} is a folder. PARLOR_DATABASE must name a file.")
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise SetupProblem(f"Cannot write in {folder}.")
    if not path.exists():
        return f"{path} will be created at the first start"
    if not os.access(path, os.R_OK | os.W_OK):
        raise SetupProblem(f"Cannot read and write {path}.")
    with files.reading(path) as db:
        if db.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise SetupProblem(f"{path} is corrupt. Restore a backup.")
        version = files.format_version(db)
        counts = (
            db.execute("SELECT status, count(*) FROM tables GROUP BY status").fetchall() if version else []
        )
    exposed = os.name == "posix" and stat.S_IMODE(path.stat().st_mode) & 0o077
    notes = [f"{count} {status}" for status, count in counts] or ["no tables"]
    return f"{path}, format {version}, {', '.join(notes)}" + (
        "; it will be made private at the next start" * bool(exposed)
    )


async def _check_login(token: str) -> str:
    try:
        async with discord.Client(intents=discord.Intents.none()) as client, asyncio.timeout(LOGIN_TIMEOUT):
            await client.login(token)
            assert client.application is not None
            if client.application.interactions_endpoint_url:
                raise SetupProblem(
                    "The application has an Interactions Endpoint URL. Clear it, or no press will arrive."
                )
            return f"{client.user}\nInvite link: {invite_link(client.application.id)}"
    except discord.LoginFailure:
        raise SetupProblem(f"{REJECTED}\n{TOKEN_STEPS}") from None
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        raise SetupProblem(f"Could not reach Discord ({type(error).__name__}). Check the network.") from None
