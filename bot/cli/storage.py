"""parlor export and parlor backup. Both are safe while the bot runs."""

import json
from pathlib import Path

import click

from bot.cli.record_files import SIZE_LIMIT
from bot.clock import today
from bot.envfile import load_environment
from bot.errors import DamagedTable, Refusal
from bot.model.records import is_embargoed, record_of
from bot.settings import Settings
from bot.store import files
from bot.store import tables as stored


@click.command()
def export() -> None:
    """Print every finished game as a record, a line each. Today's daily challenges wait until tomorrow."""
    with files.reading(Settings.read(load_environment()).database) as db:
        # A list, and then one short read a game: an open read would keep deleted data in the -wal file.
        for table_id in list(stored.finished_ids(db)) if files.format_version(db) else ():
            try:
                table, _ = stored.load(db, table_id)
            except Refusal:
                continue  # deleted or set aside since the list was made
            except DamagedTable:
                click.echo(f"Table {table_id} is damaged, and was skipped.", err=True)
                continue
            if is_embargoed(table, today()):
                continue
            line = json.dumps(record_of(table), separators=(",", ":"))
            if len(line) > SIZE_LIMIT:
                click.echo(f"Table {table_id} is too long for a record, and was skipped.", err=True)
            else:
                click.echo(line)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the live database to FILE."""
    files.back_up(Settings.read(load_environment()).database, file)
    click.echo(f"Backed up to {file}")
