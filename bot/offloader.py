"""Runs heavy work off the event loop: in a thread, or in a child process."""

import asyncio
import logging
import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import TypeVar

log = logging.getLogger(__name__)

HUNG_AFTER = 30.0  # seconds for one job, start-up included
CLOSING_TIME = 5.0

ResultT = TypeVar("ResultT")


class JobFailed(Exception):
    """The cause is already in the log. Neither names a card."""


class Offloader:
    """A child that dies or hangs is replaced at the next job."""

    def __init__(self, name: str, *, own_process: bool) -> None:
        self._name, self.own_process = name, own_process
        self._pool: Executor | None = None
        self._children: set[BaseProcess] = set()
        self._closed = False

    async def run(self, job: Callable[[], ResultT]) -> ResultT:
        if self._closed:
            raise JobFailed("It is closed")
        pool = self._pool
        try:
            pool = pool or self._open()
            async with asyncio.timeout(HUNG_AFTER):
                return await asyncio.wrap_future(pool.submit(_guarded, job))
        except JobFailed as failure:
            log.error("A %s job failed: %s", self._name, failure)
            raise
        except (BrokenExecutor, TimeoutError, OSError) as error:
            if pool is self._pool:
                log.warning("The %s process stopped (%s)", self._name, type(error).__name__)
                self._discard(grace=0)
            raise JobFailed from error

    async def close(self) -> None:
        self._closed = True
        if self._pool and not self.own_process:
            self._pool.shutdown(cancel_futures=True)
        self._discard(grace=CLOSING_TIME)

    def _open(self) -> Executor:
        if not self.own_process:
            self._pool = ThreadPoolExecutor(1, self._name)
            return self._pool
        others = set(multiprocessing.active_children())
        pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare_child)
        pool.submit(int)  # the first job starts the child
        self._pool, self._children = pool, set(multiprocessing.active_children()) - others
        return pool

    def _discard(self, grace: float) -> None:
        if self._pool:
            self._pool.shutdown(wait=False)
        for child in self._children:
            child.join(grace)
            child.kill()
        self._pool, self._children = None, set()


def _guarded(job: Callable[[], ResultT]) -> ResultT:
    try:
        return job()
    except Exception as error:
        # The error's own text may quote a card.
        frames = "".join(traceback.format_tb(error.__traceback__))
        raise JobFailed(f"{type(error).__name__}\n{frames}") from None


def _prepare_child() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches both; the bot closes its child
    os.environ.pop("DISCORD_TOKEN", None)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
