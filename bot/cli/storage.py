"""parlor export, backup and restore. The first two are safe while the bot runs."""

import json
from pathlib import Path

import click

from bot.cli.record_files import SIZE_LIMIT
from bot.config.envfile import load_environment
from bot.config.settings import Settings, days_kept
from bot.model.errors import DamagedTable, Refusal, SetupProblem
from bot.model.parts import DAY
from bot.model.records import record_of
from bot.runtime.clock import today, wall_time
from bot.store import backups, copies, files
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
            if table.venue.is_embargoed(today()):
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
    copies.back_up(Settings.read(load_environment()).database, file)
    click.echo(f"Backed up to {file.absolute()}")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
def restore(file: Path | None) -> None:
    """Put the copy FILE in the database's place.

    The bot must be stopped. The copy is checked first, and what it replaces is kept in backups/.
    With no FILE, lists what is there.
    """
    settings, now = Settings.read(load_environment()), wall_time()
    if file is None:
        listed = [f"  {one.path}  ({one.describe(now)})" for one in backups.listed(settings.database)]
        heading = "Name the copy to restore. Newest first:" if listed else "Name the copy to restore."
        raise SetupProblem("\n".join([heading, *listed]))
    replaced = backups.restore(settings.database, file, now)
    click.echo(f"Restored {settings.database} from {file}: {describe_database(settings.database)}.")
    if replaced:
        life = backups.in_words(days_kept(settings.backup_days) * DAY)
        click.echo(f"What it replaced is in {replaced}, which the bot deletes in {life}.")
    click.echo("Anyone who deleted their data after that copy was made must be told to do so again.")


def describe_database(path: Path) -> str:
    with files.reading(path) as db:
        version = files.format_version(db)
        query = "SELECT count(*) || ' ' || status FROM tables GROUP BY status"
        counts = [count for (count,) in db.execute(query)] if version else []
    return f"format {version}, tables: {', '.join(counts) or 'none'}"
