"""The `parlor` command."""

import importlib
import io
import sys
from typing import Any

import click

from bot import __version__
from bot.model.errors import SetupProblem

# Each command's module, loaded on use: every child process imports this file, and needs none of them.
_SECTIONS = {
    "Running the bot": {
        "run": "run",
        "doctor": "doctor",
        "backup": "storage",
        "restore": "storage",
        "demo": "demo",
    },
    "Game records": {"export": "storage", "replay": "records", "verify": "records", "review": "records"},
    "Computer players": {"suggest": "records", "arena": "arena"},
}
_MODULES = {name: module for section in _SECTIONS.values() for name, module in section.items()}


def _load(name: str) -> click.Command:
    command: click.Command = getattr(importlib.import_module(f"bot.cli.{_MODULES[name]}"), name)
    return command


class _Parlor(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name, _load(name).get_short_help_str(100)) for name in names])

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return _load(name) if name in _MODULES else None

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
@click.version_option(__version__)
@click.pass_context
def main(ctx: click.Context) -> None:
    """Cockroach Poker Royal and Jackal & High for Discord. With no command, runs the bot."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(_load("run"))
