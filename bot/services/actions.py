"""What a person does to a table, other than a move: one pure change, made with their authority."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVarTuple

from bot.model import seats
from bot.model.errors import StoreUnavailable
from bot.model.parts import Caller
from bot.model.table import Table
from bot.services.nights import Nights
from bot.services.standings import Standings
from bot.services.tables import LoadedTable, OnStored, Tables

Details = TypeVarTuple("Details")
Action = Callable[[Table, Caller, *Details, float], Table]  # the last is the time


class Actions:
    def __init__(self, tables: Tables, nights: Nights, standings: Standings) -> None:
        self._tables, self._nights, self._standings = tables, nights, standings

    async def take(
        self,
        loaded: LoadedTable,
        caller: Caller,
        action: Action[*Details],
        *details: *Details,
        on_stored: OnStored | None = None,
    ) -> Table:
        """A night's organiser has a moderator's say at its tables."""
        if (holding := self._nights.holding(loaded.table)) and holding.night.is_run_by(caller):
            caller = replace(caller, moderator=True)
        return await self._tables.change(
            loaded, lambda table, now: action(table, caller, *details, now), on_stored
        )

    async def follow_name(self, loaded: LoadedTable, user_id: int, name: str, avatar: str | None) -> None:
        """Take in a change of nickname or avatar. It is not worth refusing anything for."""
        guild_id = loaded.table.venue.guild_id
        with suppress(StoreUnavailable):
            if loaded.table.is_open and seats.rename(loaded.table, user_id, name, avatar) is not loaded.table:
                await self._tables.change(loaded, lambda table, _: seats.rename(table, user_id, name, avatar))
            if guild_id is not None and loaded.table.has_played(user_id):
                await self._standings.rename(guild_id, user_id, name)
