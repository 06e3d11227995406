"""Servers: what their managers decide, their coming and going, and what both mean for tables and nights."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import replace

from bot.model import clocks, seats
from bot.model.errors import Refusal
from bot.model.parts import Caller, ServerSettings
from bot.model.table import Table
from bot.runtime.clock import wall_time
from bot.services.nights import Nights
from bot.services.tables import LoadedTable, Tables
from bot.services.timekeeper import Display, Timekeeper
from bot.store import bars, servers, standings
from bot.store import tables as stored
from bot.store.database import Database


class Servers:
    def __init__(
        self, tables: Tables, database: Database, nights: Nights, timekeeper: Timekeeper, display: Display
    ) -> None:
        self._tables, self._database, self._nights = tables, database, nights
        self._timekeeper, self._display = timekeeper, display

    # Settings.

    async def settings(self, guild_id: int | None) -> ServerSettings:
        return await self._database.read(servers.settings_of, guild_id or 0)

    async def set_zone(self, guild_id: int, zone: str | None) -> None:
        await self._database.write(
            servers.change_settings, guild_id, lambda old: replace(old, time_zone=zone)
        )

    async def set_organisers(self, guild_id: int, role_id: int | None) -> None:
        await self._database.write(
            servers.change_settings, guild_id, lambda old: replace(old, organiser_role_id=role_id)
        )

    async def change_settings(
        self,
        guild_id: int,
        edit: Callable[[ServerSettings], ServerSettings],
        own_language: str | None,
        answer: Callable[[ServerSettings], Awaitable[None]],
    ) -> None:
        """Language and pictures reach open tables at once. The rest are the terms of a game, so they wait."""

        def restyle(table: Table, _: float) -> Table:
            hosts = (player.language for player in table.players if player.user_id == table.host_id)
            language = settings.language or own_language or next(hosts, table.terms.language)
            terms = replace(table.terms, language=language, pictures=settings.pictures)
            return table if terms == table.terms else replace(table, terms=terms)

        settings = await self._database.write(servers.change_settings, guild_id, edit)
        await answer(settings)
        await self._tables.change_each(await self.open_tables(guild_id), restyle)

    # Members.

    async def is_barred(self, guild_id: int, user_id: int) -> bool:
        return await self._database.read(bars.holds, guild_id, user_id)

    async def check_welcome(self, guild_id: int | None, user_id: int) -> None:
        if guild_id is not None and await self.is_barred(guild_id, user_id):
            raise Refusal("you-are-barred")

    async def barred(self, guild_id: int) -> list[int | None]:
        return await self._database.read(bars.listed, guild_id)

    async def bar(self, guild_id: int, user_id: int, manager: Caller) -> None:
        """They also lose their seats and their places in nights. Safe to repeat."""
        await self._database.write(bars.add, guild_id, user_id, wall_time())
        self._timekeeper.look_now()  # a bar lapses
        await self._nights.expel(guild_id, user_id)
        found = await self.open_tables(guild_id)
        await self._tables.change_each(found, lambda table, now: seats.remove(table, manager, user_id, now))

    async def let_back(self, guild_id: int, user_id: int) -> None:
        await self._database.write(bars.lift, guild_id, user_id)

    async def reset_ratings(self, guild_id: int, user_id: int | None) -> int:
        """One person's, or everyone's. Returns how many people had any."""
        return await self._database.write(standings.reset_ratings, guild_id, user_id)

    # Coming and going.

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

    async def on_joined(self, guild_id: int) -> None:
        await self._database.write(servers.mark_removed, guild_id, None)

    async def on_removed(self, guild_id: int) -> None:
        await self._nights.close_gone(lambda night: night.guild_id == guild_id)
        await self._database.write(servers.mark_removed, guild_id, wall_time())
        await self._close(await self.open_tables(guild_id), for_good=False)
        self._timekeeper.look_now()  # its data now has a date

    async def on_channel_deleted(self, guild_id: int, channel_id: int) -> None:
        """Its threads go with it, and Discord does not say so."""
        await self._nights.close_gone(lambda night: night.channel_id == channel_id)
        await self._close(await self.open_tables(guild_id, channel_id), for_good=True)

    async def on_thread_deleted(self, thread_id: int) -> None:
        with suppress(Refusal):
            await self._close([await self._tables.load_in(thread_id)], for_good=True)

    async def catch_up(self, present: Collection[int]) -> None:
        """Note who came and went while the bot was down."""
        for guild_id in await self._database.write(servers.reconcile, present, wall_time()):
            await self._close(await self.open_tables(guild_id), for_good=False)
        # A table that was looked at before its server had arrived was taken to be in an outage.
        await self._timekeeper.hasten_redraws()
        self._timekeeper.look_now()

    async def _close(self, found: list[LoadedTable], *, for_good: bool) -> None:
        for loaded in found:
            self._display.on_channel_lost(loaded, for_good=for_good)
            with suppress(Refusal):
                await self._tables.change(loaded, lambda table, _: clocks.close(table, "gone"))
