"""Supervised background work. Every task ends; whatever waits is a timer."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any

from bot.logs import report_bug

# A step does one round of work, and returns the seconds until it wants another, or None.
Step = Callable[[], Awaitable[float | None]]


@dataclass(slots=True)
class _Worker:
    step: Step
    running: bool = False
    woken: bool = False
    timer: asyncio.TimerHandle | None = None


class Workers:
    """Runs at most one step at a time under each key. Wake-ups during a step merge into one more."""

    def __init__(self) -> None:
        self._workers: dict[Hashable, _Worker] = {}
        self._tasks: set[asyncio.Task[object]] = set()
        self._closing = False

    def __contains__(self, key: Hashable) -> bool:
        return key in self._workers

    def wake(self, key: Hashable, step: Step, delay: float = 0) -> None:
        """Run `step` after `delay`, replacing any wait that this key had."""
        if self._closing:
            return
        worker = self._workers.setdefault(key, _Worker(step))
        worker.step = step
        if worker.timer is not None:
            worker.timer.cancel()
            worker.timer = None
        if worker.running:
            worker.woken = True
        elif delay > 0:
            worker.timer = asyncio.get_running_loop().call_later(delay, self.wake, key, step)
        else:
            worker.running = True
            self.spawn(self._run(key, worker))

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.get_running_loop().create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)

    async def close(self, grace: float) -> None:
        """Start nothing new, and give what is under way `grace` seconds to finish."""
        self._closing = True
        for worker in self._workers.values():
            if worker.timer is not None:
                worker.timer.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=grace)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._workers.clear()

    async def _run(self, key: Hashable, worker: _Worker) -> None:
        try:
            while True:
                worker.woken = False
                delay = await worker.step()
                if not (worker.woken or delay == 0):
                    break
        finally:
            del self._workers[key]
        if delay is not None:
            self.wake(key, worker.step, delay)

    def _reap(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            report_bug(error, "doing background work")
