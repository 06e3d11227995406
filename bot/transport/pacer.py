"""Keeps requests under Discord's global limit, with tables ahead of DMs."""

import asyncio
from dataclasses import dataclass

WINDOW = 1.0
TABLE_SHARE = 45  # of Discord's 50 a second, leaving room for discord.py's own retries
DM_SHARE = 38
_LONGEST_HOLD = 3.0  # so that a few hung requests cannot starve the rest
_POLL = 0.05


@dataclass(slots=True)
class Slot:
    """Permission for one limited request. It stays taken for a full window after the answer."""

    free_at: float

    def finish(self) -> None:
        self.free_at = min(self.free_at, asyncio.get_running_loop().time() + WINDOW)


class Pacer:
    def __init__(self) -> None:
        self.tables_waiting = 0
        self._slots: list[Slot] = []
        self._table_line, self._dm_line = asyncio.Lock(), asyncio.Lock()

    async def for_table(self) -> Slot:
        self.tables_waiting += 1
        try:
            async with self._table_line:
                while wait := self._wait_for(TABLE_SHARE):
                    await asyncio.sleep(wait)
                return self._take()
        finally:
            self.tables_waiting -= 1

    async def for_dm(self) -> Slot:
        async with self._dm_line:
            while wait := self._wait_for(DM_SHARE) or (_POLL if self.tables_waiting else 0):
                await asyncio.sleep(wait)
            return self._take()

    def _wait_for(self, share: int) -> float:
        now = asyncio.get_running_loop().time()
        self._slots = [slot for slot in self._slots if slot.free_at > now]
        if len(self._slots) < share:
            return 0
        return min(min(slot.free_at for slot in self._slots) - now, WINDOW) + 0.001

    def _take(self) -> Slot:
        self._slots.append(Slot(asyncio.get_running_loop().time() + _LONGEST_HOLD))
        return self._slots[-1]
