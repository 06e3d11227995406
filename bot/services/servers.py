"""Servers: their settings, their coming and going, and what that means for their tables."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace

from bot.model.errors import Refusal
from bot.model.parts import ServerSettings
from bot.model.table import Table
from bot.runtime.clock import wall_time
from bot.services.tables import LoadedTable, Tables
from bot.store import servers
from bot.store import tables as stored
from bot.store.database import Database


class Servers:
    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables, self._database = tables, database

    async def settings(self, guild_id: int | None) -> ServerSettings:
        return await self._database.read(servers.settings_of, guild_id or 0)

    async def change_settings(
        self, guild_id: int, edit: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        return await self._database.write(servers.change_settings, guild_id, edit)

    async def set_zone(self, guild_id: int, zone: str | None) -> None:
        await self.change_settings(guild_id, lambda old: replace(old, time_zone=zone))

    async def restyle_tables(self, guild_id: int, language: str | None, pictures: bool) -> None:
        """Apply the two settings that take effect at once. The rest are the terms of a game, so they wait."""

        def restyle(table: Table, _: float) -> Table:
            hosts = (player.language for player in table.players if player.user_id == table.host_id)
            terms = replace(
                table.terms, language=language or next(hosts, table.terms.language), pictures=pictures
            )
            return table if terms == table.terms else replace(table, terms=terms)

        for loaded in await self.open_tables(guild_id):
            with suppress(Refusal):
                await self._tables.change(loaded, restyle)

    async def open_tables(self, guild_id: int, channel_id: int | None = None) -> list[LoadedTable]:
        """In the whole server, or in one channel and its public threads."""
        found = await self._database.read(stored.open_in_server, guild_id)
        return await self._tables.load_all(
            one.id
            for one in found
            if not channel_id or channel_id in (one.venue.channel_id, one.venue.parent_id)
        )

    async def register(self, guild_id: int) -> bool:
        """True the first time."""
        return await self._database.write(servers.register, guild_id)

    async def set_present(self, guild_id: int, present: bool) -> None:
        when = None if present else wall_time()
        await self._database.write(servers.mark_removed, guild_id, when)

    async def catch_up(self, present: Collection[int]) -> list[int]:
        """Note who came and went while the bot was down. Returns the servers that have newly left."""
        return await self._database.write(servers.reconcile, present, wall_time())
