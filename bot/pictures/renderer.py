"""Draws pictures off the event loop: in a thread, or in a child process."""

import asyncio
import multiprocessing
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor

from bot.pictures.picture import Picture


class Renderer:
    def __init__(self, *, own_process: bool) -> None:
        spawn = multiprocessing.get_context("spawn")
        self._pool: Executor = (
            ProcessPoolExecutor(1, spawn) if own_process else ThreadPoolExecutor(1, "drawing")
        )

    async def start(self, samples: Sequence[Picture]) -> None:
        """Draw `samples`, so that the fonts and art are loaded before the first press."""
        for picture in samples:
            await self.draw(picture)

    async def draw(self, picture: Picture) -> bytes:
        return await asyncio.get_running_loop().run_in_executor(self._pool, picture.png)

    async def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
