"""The database as a file: opening, migrating, checking and copying it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from bot.errors import SetupProblem

APPLICATION_ID = 0x43524950
BUSY_SECONDS = 0.8  # short enough that a refusal still makes Discord's three seconds
MIGRATIONS = tuple(
    script.read_text(encoding="utf-8")
    for script in sorted((files("bot.store") / "migrations").iterdir(), key=lambda script: script.name)
)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that changes nothing, and may be used while the bot runs."""
    if not path.is_file():
        raise SetupProblem(f"There is no database at {path}. Set PARLOR_DATABASE, or start the bot once.")
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            _check_ours(db, path)
            yield db
    except sqlite3.Error as error:
        raise SetupProblem(f"Cannot read the database {path}: {error}.") from None


def format_version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def connect(path: Path) -> sqlite3.Connection:
    """The bot's own connection, to a database that is created or migrated as needed."""
    if path.is_file():
        with reading(path):
            pass  # refuses someone else's file, or a newer one, before anything touches it
    try:
        _keep_private(path)
        db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise SetupProblem(f"Cannot open the database {path}: {error}.") from None
    try:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            db.execute(f"PRAGMA {pragma}")
        for number in range(format_version(db), len(MIGRATIONS)):
            stamp = f"PRAGMA user_version = {number + 1}; PRAGMA application_id = {APPLICATION_ID};"
            db.executescript(f"BEGIN IMMEDIATE; {MIGRATIONS[number]}\n{stamp} COMMIT;")
    except sqlite3.Error as error:
        db.close()
        raise SetupProblem(f"Cannot prepare the database {path}: {error}.") from None
    return db


def back_up(source: Path, target: Path) -> None:
    """Write one consistent copy. An older backup at `target` is replaced only by a whole new one."""
    if target.resolve() in [Path(f"{source.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", ".lock")]:
        raise SetupProblem("The backup cannot be the database itself.")
    if target.exists():
        try:
            with reading(target):
                pass
        except SetupProblem:
            raise SetupProblem(
                f"{target} exists and is not an earlier backup. Choose another name."
            ) from None
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    with reading(source) as db:
        try:
            _keep_private(partial)
            with closing(sqlite3.connect(partial)) as copy:
                db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
            partial.replace(target)
        except (OSError, sqlite3.Error) as error:
            raise SetupProblem(f"Cannot write {target}: {error}.") from None
        finally:
            partial.unlink(missing_ok=True)


def _check_ours(db: sqlite3.Connection, path: Path) -> None:
    version = format_version(db)
    if version > len(MIGRATIONS):
        raise SetupProblem(
            f"The database {path} has format {version}, from a newer Critter Parlor; this one reads up to "
            f"{len(MIGRATIONS)}. Upgrade, or restore an older backup. The file was not changed."
        )
    used = db.execute("SELECT 1 FROM sqlite_master").fetchone()
    if used and db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise SetupProblem(f"{path} is another program's database. Point PARLOR_DATABASE at a new file.")


def _keep_private(path: Path) -> None:
    # It holds every hand. SQLite gives its side files the same mode.
    path.touch(mode=0o600)
    for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if file.exists():
            file.chmod(0o600)
