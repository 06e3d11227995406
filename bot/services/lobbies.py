"""Opening a lobby, afresh or as a rematch, and joining one."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.model import clocks, lobby
from bot.model.errors import Refusal
from bot.model.parts import Caller, ServerSettings
from bot.model.results import counts_in_series
from bot.model.table import Table
from bot.model.venues import Venue
from bot.runtime.workers import Workers
from bot.services.limits import Limits
from bot.services.pings import Claimed, Pings
from bot.services.tables import LoadedTable, OnStored, Tables
from bot.store import tables as stored
from bot.store.database import Database


class Site(NamedTuple):
    """Where a table is asked for."""

    venue: Venue
    settings: ServerSettings  # with the language that its public messages should have, if there is one
    open_thread: Callable[[Table], Awaitable[Venue]] | None = None  # if each game there gets its own


class Lobbies:
    def __init__(
        self, tables: Tables, database: Database, pings: Pings, limits: Limits, workers: Workers
    ) -> None:
        self._tables, self._database, self._pings = tables, database, pings
        self._limits, self._workers = limits, workers

    async def open(
        self,
        table: Table,
        site: Site,
        on_stored: OnStored,
        users: Sequence[int] = (),
        roles: Sequence[int] = (),
    ) -> Claimed:
        """Open a lobby, invite these users and roles, and say which of them were pinged."""
        return await self._gather(await self._store(table, site, on_stored), users, roles)

    async def rematch(
        self, pressed: LoadedTable, fresh: Table, site: Site, caller: Caller, on_opened: OnStored
    ) -> LoadedTable | None:
        """Open a lobby on the terms of the last game in this series. If one is open, join and return that."""
        if pressed.table.is_open:
            raise Refusal("stale")
        async with pressed.lock:  # so that two presses make one thread
            later = await self._database.read(stored.rematches_since, pressed.table.id)
            open_id = next((table.id for table in later if table.is_open), None)
            if open_id is None:
                played = [pressed.table, *filter(counts_in_series, later)]
                finished = (await self._tables.load(played[-1].id)).table
                loaded = await self._store(lobby.rematch(finished, fresh), site, on_opened, finished)
        if open_id is None:
            await self._gather(loaded)
            return None
        loaded = await self._tables.load(open_id)
        await self.join(loaded, caller)
        return loaded

    async def join(self, loaded: LoadedTable, caller: Caller, on_stored: OnStored | None = None) -> None:
        await self._tables.change(loaded, lambda table, now: lobby.join(table, caller, now), on_stored)
        await self._pings.on_joined(loaded.table, caller.user_id)

    async def _store(
        self, table: Table, site: Site, on_stored: OnStored, finished: Table | None = None
    ) -> LoadedTable:
        host_id = table.host_id or 0
        async with self._limits.spending("lobby", host_id, table.id):
            if site.open_thread is not None:
                await self._tables.check_room(table)
                table = replace(table, venue=await site.open_thread(table))
            elif table.venue.channel_id in self._tables.open_by_channel:
                await self._clear_deserted(table.venue.channel_id or 0)
            if finished is not None:
                table = await self._pings.awaiting_players(table, finished)
            loaded = await self._tables.open(table, on_stored=on_stored)
        await self._pings.on_joined(table, host_id)
        return loaded

    async def _gather(
        self, loaded: LoadedTable, users: Sequence[int] = (), roles: Sequence[int] = ()
    ) -> Claimed:
        """Ping people to a new lobby. Finding those who used /notify is slow, so no answer waits for it."""
        host_id, invited = loaded.table.host_id or 0, Claimed([], {})
        await self._pings.call_back(loaded)
        if users or roles:
            invited = await self._pings.invite(loaded, host_id, users, roles)
        self._workers.spawn(self._pings.notify(loaded))
        return invited

    async def _clear_deserted(self, channel_id: int) -> None:
        """Close a game that everyone has left for good, so that it does not hold its channel."""

        def clear(table: Table, _: float) -> Table:
            return table if any(one.holds_seat for one in table.players) else clocks.close(table, "abandoned")

        with suppress(Refusal):
            await self._tables.change(await self._tables.load_in(channel_id), clear)
