"""Taking side guesses. They never wait for a table's lock, nor make anyone else wait."""

import asyncio

from bot.model import guesses
from bot.model.guesses import Guess
from bot.model.parts import Caller
from bot.model.table import Table
from bot.store import guesses as stored
from bot.store.database import Database

AT_ONCE, GAP = 10, 0.1  # a crowd is confirmed so many at a time, so many seconds apart


class Guesses:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._under_way = 0

    async def make(self, table: Table, caller: Caller, turn: int, *, believes: bool) -> None:
        """It is stored at once. A crowd returns a few at a time, so its answers leave room for a move."""
        guesses.check_may_guess(table, caller.user_id, turn)
        guess = Guess(turn, caller.user_id, caller.name, believes)
        ahead, self._under_way = self._under_way, self._under_way + 1
        try:
            await self._database.write(stored.save, table, guess, durable=False)
            await asyncio.sleep(ahead // AT_ONCE * GAP)
        finally:
            self._under_way -= 1
