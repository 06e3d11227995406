"""The bot's connection. Writes that arrive together share one commit."""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple, cast

import aiosqlite
from filelock import FileLock, Timeout

from bot.model.errors import SetupProblem, StoreUnavailable
from bot.runtime.clock import Clock, wall_time
from bot.store import backups, files, meta

log = logging.getLogger(__name__)

ResultT = TypeVar("ResultT")
Values = TypeVarTuple("Values")
Query = Callable[[sqlite3.Connection, *Values], ResultT]


class _Connection(aiosqlite.Connection):
    """aiosqlite has no public way to run a function on its thread, so this subclass adds one."""

    async def start(self) -> None:
        try:
            await self
        except Exception:
            self._thread.join()  # it has been told to stop, and must do so before the loop closes
            raise

    async def run(self, query: Query[*Values, ResultT], *values: *Values) -> ResultT:
        """A whole transaction in one trip to the database's thread, not one trip per statement."""
        return cast(ResultT, await self._execute(query, self._conn, *values))  # type: ignore[no-untyped-call]


def _connect(path: Path, now: float) -> sqlite3.Connection:
    backups.before_opening(path, now)
    return files.connect(path)


@dataclass(slots=True, repr=False)
class _Write:
    query: Query[Any]
    durable: bool
    time: tuple[float, float]
    done: bool = False
    result: Any = None
    error: Exception | None = None


class Database:
    def __init__(self, path: Path, clock: Clock) -> None:
        self.healthy = True
        self.patience = 0.0  # seconds for which a write that is in no hurry waits to share a commit
        self.on_failure: Callable[[], None] = lambda: None
        self._path, self._clock = path.resolve(), clock
        self._connection: _Connection | None = None
        self._claim: FileLock | None = None
        self._waiting: deque[_Write] = deque()
        self._durable, self._committed = True, asyncio.Event()

    async def open(self) -> None:
        """Raises `SetupProblem` if the file is unusable, or if another process is playing on it."""
        if self._connection is not None:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            claim = FileLock(
                f"{self._path}.lock", timeout=0, mode=0o600, thread_local=False, is_singleton=True
            )
            claim.acquire()
        except Timeout:
            raise SetupProblem(
                f"Another Critter Parlor is already running on {self._path}. Stop it first."
            ) from None
        except OSError as error:
            raise SetupProblem(f"Cannot write beside the database {self._path}: {error.strerror}.") from None
        self._claim = claim
        try:
            connection = _Connection(partial(_connect, self._path, wall_time()), iter_chunk_size=64)
            await connection.start()
        except BaseException:
            await self.close()
            raise
        self._connection = connection

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            await connection.close()  # queued behind every write that has been asked for
        claim, self._claim = self._claim, None
        if claim is not None:
            claim.release()

    async def read(self, query: Query[*Values, ResultT], *values: *Values) -> ResultT:
        if self._connection is None:
            raise StoreUnavailable
        try:
            return await self._connection.run(query, *values)
        except sqlite3.DatabaseError as error:
            log.error("The database could not be read: %s", getattr(error, "sqlite_errorname", "error"))
            raise StoreUnavailable from None

    async def write(
        self, query: Query[*Values, ResultT], *values: *Values, durable: bool = True, hurry: bool = True
    ) -> ResultT:
        """Run `query` all or nothing. If `durable`, it is on the disk, safe from a power cut, on return."""
        if (connection := self._connection) is None:
            raise StoreUnavailable
        write = _Write(lambda db: query(db, *values), durable, (self._clock.now(), self._clock.lag))
        self._waiting.append(write)
        if self.patience and not hurry:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.patience):
                    await self._committed.wait()
        if not write.done:
            if connection is not self._connection:
                raise StoreUnavailable
            await connection.run(self._commit_waiting, write)
            self._committed.set()
            self._committed.clear()
        # No one can move while nothing can be stored.
        if not self.healthy and not self._clock.stopped_by("database"):
            self._clock.stop("database")
            self.on_failure()
        if write.error is not None:
            raise write.error
        return cast(ResultT, write.result)

    async def stamp(self) -> None:
        """Record that the bot is alive now, as every durable write does."""
        await self.write(lambda _: None)

    def _commit_waiting(self, db: sqlite3.Connection, wanted: _Write) -> None:
        if wanted.done:
            return  # it went with an earlier commit
        batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
        try:
            self._commit(db, batch)
            self.healthy = True
        except sqlite3.DatabaseError as error:
            log.error("The database refused a write: %s", getattr(error, "sqlite_errorname", "error"))
            self.healthy = False
            for write in batch:
                write.error = StoreUnavailable()
            db.rollback()
        finally:
            for write in batch:
                write.done = True

    def _commit(self, db: sqlite3.Connection, batch: list[_Write]) -> None:
        durable = any(write.durable for write in batch)
        if durable != self._durable:
            db.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            self._durable = durable
        db.execute("BEGIN IMMEDIATE")
        for write in batch:
            db.execute("SAVEPOINT one")
            try:
                write.result = write.query(db)
            except sqlite3.OperationalError:
                raise
            except Exception as error:
                db.execute("ROLLBACK TO one")
                write.error = error
        if durable:
            meta.save_time(db, *batch[-1].time)
        db.execute("COMMIT")
