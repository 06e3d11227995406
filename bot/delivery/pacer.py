"""Keeps requests under Discord's global limit, with tables ahead of DMs, and spreads out new DMs."""

import asyncio
from dataclasses import dataclass
from typing import Self

WINDOW = 1.0
TABLE_SHARE = 45  # of Discord's 50 a second, leaving room for discord.py's own retries
DM_SHARE = 40
# Discord publishes no limit on opening DMs, but has blocked bots for about 25 in a short time.
NEW_DMS_AT_ONCE = 12  # two full tables
NEW_DM_GAP = 5.0  # seconds for each one after those
# Longer than any request is waited for: those that a stall holds up all arrive together when it ends.
_LONGEST_HOLD = 30.0


@dataclass(slots=True, eq=False)
class Slot:
    """Permission for one limited request. It stays taken for a full window after the answer."""

    free_at: float
    is_for_dm: bool

    def give_up(self) -> None:
        self.free_at = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.free_at = min(self.free_at, asyncio.get_running_loop().time() + WINDOW)


class Pacer:
    def __init__(self) -> None:
        self._slots: list[Slot] = []
        self._tables: list[object] = []
        self._dms: list[object] = []
        self._new_dms_paid_at = 0.0  # when those opened so far will all have had their gap

    @property
    def tables_waiting(self) -> int:
        return len(self._tables)

    async def for_table(self) -> Slot:
        return await self._wait(self._tables, [], TABLE_SHARE)

    async def for_dm(self) -> Slot:
        return await self._wait(self._dms, self._tables, DM_SHARE)

    async def turn_for_new_dm(self) -> None:
        """Wait until one more person may get a first DM. The request still needs its slot."""
        now = asyncio.get_running_loop().time()
        self._new_dms_paid_at = max(self._new_dms_paid_at, now) + NEW_DM_GAP
        await asyncio.sleep(self._new_dms_paid_at - NEW_DMS_AT_ONCE * NEW_DM_GAP - now)

    async def renew(self, slot: Slot) -> None:
        """Make sure of a slot just before its request: it may have been given up, or lapsed in a wait."""
        loop = asyncio.get_running_loop()
        if slot.free_at <= loop.time():
            (await (self.for_dm() if slot.is_for_dm else self.for_table())).give_up()
            self._slots = [*(other for other in self._slots if other is not slot), slot]
        slot.free_at = loop.time() + _LONGEST_HOLD

    async def _wait(self, line: list[object], ahead: list[object], share: int) -> Slot:
        """Take a slot, after sleeping until one could be free for this waiter and all before it."""
        loop, ticket = asyncio.get_running_loop(), object()
        line.append(ticket)
        try:
            while True:
                now = loop.time()
                self._slots = [slot for slot in self._slots if slot.free_at > now]
                excess = len(self._slots) + len(ahead) + line.index(ticket) - share
                if excess < 0:
                    self._slots.append(Slot(now + _LONGEST_HOLD, line is self._dms))
                    return self._slots[-1]
                if excess < len(self._slots):
                    wait = min(sorted(slot.free_at for slot in self._slots)[excess] - now, WINDOW)
                else:
                    wait = WINDOW * (excess + 1) / TABLE_SHARE / 2
                await asyncio.sleep(wait + 0.001)
        finally:
            line.remove(ticket)
