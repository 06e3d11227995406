"""A person's move, a hint toward one, a side guess, and hurrying one along."""

import asyncio
from collections.abc import Callable

from bot.model import guesses, nudges, practice, turns
from bot.model.errors import Refusal
from bot.model.parts import Caller
from bot.model.table import Table
from bot.runtime.clock import Clock
from bot.services.computers import Computers
from bot.services.limits import Limits
from bot.services.press_limit import PressLimit
from bot.services.tables import LoadedTable, OnStored, Tables
from bot.store import guesses as stored_guesses
from bot.store.database import Database
from engine.coach import Hint
from engine.game import SeatMove, SeatView

AT_ONCE, GAP = 10, 0.1  # a crowd's guesses are confirmed so many at a time, so many seconds apart


class Moves:
    def __init__(
        self, tables: Tables, database: Database, computers: Computers, limits: Limits, clock: Clock
    ) -> None:
        self.presses = PressLimit()
        self._tables, self._database, self._computers = tables, database, computers
        self._limits, self._clock = limits, clock
        self._guesses_under_way = 0

    async def play(
        self,
        loaded: LoadedTable,
        user_id: int,
        turn: int | None,
        choose: Callable[[SeatView], SeatMove],
        on_stored: OnStored,
    ) -> None:
        """Store the move that `choose` makes of this person's view. `turn` is the one that they saw."""

        def play(table: Table, now: float) -> Table:
            return turns.play(table, choose(turns.view_to_move(table, user_id, turn)), self._tables.dice, now)

        await self._tables.change(loaded, play, on_stored)
        self.presses.forgive(user_id)

    async def hint(self, loaded: LoadedTable, user_id: int, turn: int) -> tuple[Table, Hint]:
        """Work out a hint, once the table has stored that one was taken."""

        def count(table: Table, _: float) -> Table:
            turns.seat_to_move(table, user_id, turn)
            return practice.with_hint(table)

        if loaded.table.game.coach is None:
            raise Refusal("no-hints-here")
        table = await self._tables.change(loaded, count)
        return table, await self._computers.hint(table, turns.seat_to_move(table, user_id))

    async def guess(self, table: Table, caller: Caller, turn: int, *, believes: bool) -> None:
        """It is stored at once, with no lock. A crowd returns a few at a time, to leave room for a move."""
        guesses.check_may_guess(table, caller.user_id, turn)
        guess = guesses.Guess(turn, caller.user_id, caller.name, believes)
        ahead, self._guesses_under_way = self._guesses_under_way, self._guesses_under_way + 1
        try:
            await self._database.write(stored_guesses.save, table, guess, durable=False)
            await asyncio.sleep(ahead // AT_ONCE * GAP)
        finally:
            self._guesses_under_way -= 1

    async def nudge(self, loaded: LoadedTable, user_id: int, turn: int, on_stored: OnStored) -> None:
        async with self._limits.spending("nudge", user_id, (loaded.table.id, turn)):
            await self._tables.change(
                loaded, lambda table, now: nudges.nudge(table, user_id, turn, now), on_stored
            )

    async def move_for_absentee(
        self, loaded: LoadedTable, user_id: int, turn: int, on_stored: OnStored
    ) -> None:
        """Have the computer make the move of someone who was nudged in vain. It counts as a missed move."""
        nudges.check_may_move_for(loaded.table, user_id, turn, self._clock.now())
        move = await self._computers.decide(loaded.table)

        def play(table: Table, now: float) -> Table:
            nudges.check_may_move_for(table, user_id, turn, now)
            return turns.time_out(table, move, self._tables.dice, now)

        await self._tables.change(loaded, play, on_stored)
