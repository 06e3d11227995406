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

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")  # an old console cannot print emoji
        try:
            return super().invoke(ctx)
        except SetupProblem as problem:
            click.echo(problem, err=True)
            ctx.exit(2)


@click.group(
    cls=_Parlor, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="critter-parlor")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Cockroach Poker Royal and Jackal & High for Discord. With no command, runs the bot."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(importlib.import_module("bot.cli.run").run)
