"""Computer turns, taken off the event loop and at a pace that people can follow."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from bot.errors import Refusal, StoreUnavailable
from bot.logs import report_bug
from bot.model import turns
from bot.model.table import Table
from bot.services.tables import LoadedTable, Tables
from bot.workers import Workers
from engine.players import STAND_IN, choose

THINKING_TIME = 2.0


class Computers:
    def __init__(
        self, tables: Tables, workers: Workers, pause_scale: float, show_time: Callable[[Table], float]
    ) -> None:
        """`show_time` says how long the table's last move takes to show."""
        self._tables, self._workers = tables, workers
        self._pause_scale, self._show_time = pause_scale, show_time
        self._thread = ThreadPoolExecutor(1, "thinking")

    def notice(self, room: LoadedTable) -> None:
        if room.table.computer_to_move:
            self._workers.wake(("computer", room.table.id), partial(self._think, room))

    async def decide(self, table: Table) -> Any:
        """The move for the seat to move, from that seat's view and history alone."""
        match, seat = turns.match_of(table), table.to_move
        assert seat is not None
        view, level = match.view(seat), table.players[seat].level or STAND_IN
        think = partial(choose, table.game, level, view, match.history(seat), table.seed)
        legal = table.game.legal_moves(view)
        try:
            move = await asyncio.get_running_loop().run_in_executor(self._thread, think)
            return legal[legal.index(move)]
        except Exception as error:
            # A poor move is better than a table that sticks.
            report_bug(error, f"choosing a move at table {table.id}")
            return legal[0]

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    async def _think(self, room: LoadedTable) -> None:
        table = room.table
        key = ("computer-move", table.id, table.turn)
        if not table.computer_to_move or key in self._workers:
            return
        loop = asyncio.get_running_loop()
        # The wait is fixed before the thinking starts, so its length says nothing about the card.
        ready_at = loop.time() + THINKING_TIME * self._pause_scale + self._show_time(table)
        move = await self.decide(table)
        step = partial(self._move, room, table.turn, move)
        self._workers.wake(key, step, ready_at - loop.time())

    async def _move(self, room: LoadedTable, turn: int, move: Any) -> None:
        def play(table: Table, now: float) -> Table:
            if table.turn != turn or not table.computer_to_move:
                return table  # a person took the seat back, or the game was ended
            return turns.play(table, move, self._tables.dice, now)

        # The table's stored deadline brings another try.
        with suppress(StoreUnavailable, Refusal):
            await self._tables.change(room, play)
