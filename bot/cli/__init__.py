"""The `parlor` command."""

import importlib
import io
import sys
from typing import Any

import click

from bot.errors import SetupProblem

# Loaded on use, so that `parlor replay` does not wait for discord.py.
_MODULES = {
    "run": "run",
    "demo": "demo",
    "doctor": "doctor",
    "backup": "storage",
    "export": "storage",
    "replay": "records",
    "suggest": "records",
    "review": "records",
    "verify": "records",
    "arena": "arena",
}


class _Parlor(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in _MODULES:
            return None
        command: click.Command = getattr(importlib.import_module(f"bot.cli.{_MODULES[name]}"), name)
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        """Ends any command's ordinary failure in one line. Click sees to Ctrl+C and a closed pipe."""
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")  # an old console cannot print emoji
        try:
            return super().main(*args, **kwargs)
        except SetupProblem as problem:
            click.echo(problem, err=True)
            sys.exit(2)
        except OSError as error:
            if error.filename:
                click.echo(f"Cannot use {error.filename}: {error.strerror}.", err=True)
                sys.exit(2)
            click.echo(f"Input or output failed: {error.strerror or error}.", err=True)
            sys.stdout = io.StringIO()  # or Python would try again to flush it, and complain
            sys.exit(1)


@click.group(
    cls=_Parlor, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="critter-parlor")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Cockroach Poker Royal and Jackal & High for Discord. With no command, runs the bot."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(importlib.import_module("bot.cli.run").run)
