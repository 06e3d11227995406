"""What Discord tells the bot of its own accord: chat, deletions, permissions and servers."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

import discord
from discord.ext import commands

from bot.clock import wall_time
from bot.errors import Refusal, StoreUnavailable
from bot.model import turns
from bot.store import servers, upkeep
from bot.store import tables as stored
from cogs.base import BaseCog


class Events(BaseCog):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        table_id = self.tables.open_by_channel.get(message.channel.id)
        if table_id is not None and message.author != self.bot.user:
            with suppress(Refusal, StoreUnavailable):
                await self.delivery.heard_chat(table_id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        # Its threads go with it, and Discord does not say so.
        with suppress(StoreUnavailable):
            query = partial(stored.open_under, guild_id=channel.guild.id, channel_id=channel.id)
            await self._close(await self.parlor.database.read(query))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        if table_id := self.tables.open_by_channel.get(event.thread_id):
            await self._close([table_id])

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    @commands.Cog.listener("on_thread_update")
    async def permissions_changed(
        self, before: object, after: discord.abc.GuildChannel | discord.Role
    ) -> None:
        await self._try_again_in(after.guild.id)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if not self.bot.is_ready():
            return  # `on_ready` catches up with all servers at once
        with suppress(StoreUnavailable):
            await self.parlor.database.write(partial(servers.mark_removed, guild_id=guild.id, when=None))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(StoreUnavailable):
            await self.parlor.database.write(
                partial(servers.mark_removed, guild_id=guild.id, when=wall_time())
            )
            await self._leave(guild.id)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        present = {guild.id for guild in self.bot.guilds}  # those in an outage are still listed
        with suppress(StoreUnavailable):
            for guild_id in await self.parlor.database.write(
                partial(servers.reconcile, present=present, now=wall_time())
            ):
                await self._leave(guild_id)

    async def _deleted(self, channel_id: int, message_ids: set[int]) -> None:
        with suppress(Refusal, StoreUnavailable):
            self.delivery.heard_deletion(await self.tables.room_in(channel_id), message_ids)

    async def _try_again_in(self, guild_id: int) -> None:
        with suppress(StoreUnavailable):
            if await self.parlor.database.write(
                partial(upkeep.hasten_redraws, guild_id=guild_id), durable=False
            ):
                self.parlor.timekeeper.expect(self.parlor.clock.now())

    async def _leave(self, guild_id: int) -> None:
        await self._close(await self.parlor.database.read(partial(stored.open_in_server, guild_id=guild_id)))
        self.parlor.timekeeper.expect(self.parlor.clock.now())  # its data now has a date

    async def _close(self, table_ids: Iterable[int]) -> None:
        for table_id in table_ids:
            with suppress(Refusal, StoreUnavailable):
                room = await self.tables.room(table_id)
                room.shown.gone = True
                await self.tables.change(room, lambda table, _: turns.close(table, "gone"))
