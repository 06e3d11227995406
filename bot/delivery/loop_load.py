"""How far the event loop is behind."""

import asyncio
from math import exp

MEMORY = 2.0  # seconds
LONGEST_WAIT = 0.5  # so that one stall, however long, is not taken for a crowd


class LoopLoad:
    """Times waits for the loop. By Little's law, the seconds waited each second are the number waiting."""

    def __init__(self) -> None:
        self._waiting, self._as_of = 0.0, 0.0

    @property
    def waiting(self) -> float:
        """How many messages have lately been waiting for a turn of the loop, on average."""
        return self._waiting * exp(min(self._as_of - asyncio.get_running_loop().time(), 0) / MEMORY)

    def note_message(self) -> None:
        loop = asyncio.get_running_loop()
        loop.call_soon(self._note_turn, loop.time())

    def _note_turn(self, began: float) -> None:
        now = asyncio.get_running_loop().time()
        self._waiting, self._as_of = self.waiting + min(now - began, LONGEST_WAIT) / MEMORY, now
