"""Spending one of a person's limits, for an act that has no write of its own to spend it in."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.model.errors import Refusal, StoreUnavailable
from bot.model.limits import Act, Target
from bot.runtime.clock import wall_time
from bot.services.timekeeper import Timekeeper
from bot.store import limits as stored
from bot.store.database import Database


class Limits:
    def __init__(self, database: Database, timekeeper: Timekeeper) -> None:
        self._database, self._timekeeper = database, timekeeper

    async def spend(self, act: Act, person: int, target: Target) -> None:
        """Refuses, with when to try again. Call it after every other check."""
        await self._database.write(stored.spend, act, person, target, wall_time(), durable=False)
        self._timekeeper.look_now()  # what was spent lapses

    @asynccontextmanager
    async def spending(self, act: Act, person: int, target: Target) -> AsyncIterator[None]:
        """Spend first, so that presses made together cannot all pass, and take it back if the rest fails."""
        await self.spend(act, person, target)
        try:
            yield
        except (Refusal, StoreUnavailable):
            with suppress(StoreUnavailable):
                await self._database.write(stored.undo, act, person, target, durable=False)
            raise
