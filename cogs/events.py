"""What Discord tells the bot of its own accord: chat, deletions, permissions and servers."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.model.errors import Refusal, StoreUnavailable
from cogs.base import BaseCog


class Events(BaseCog):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        table_id = self.tables.open_by_channel.get(message.channel.id)
        if table_id is not None and message.author != self.bot.user:
            with suppress(Refusal, StoreUnavailable):
                await self.delivery.on_chat(table_id, by_bot=message.author.bot)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if loaded := self.tables.in_memory(self.tables.open_by_channel.get(event.channel_id, 0)):
            self.delivery.on_edit(loaded, event.message)
        for night in self.parlor.nights.in_channel(event.channel_id):
            self.parlor.night_delivery.on_edit(night, event.message)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        with suppress(StoreUnavailable):
            await self.parlor.servers.on_channel_deleted(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        with suppress(StoreUnavailable):
            await self.parlor.servers.on_thread_deleted(event.thread_id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def permissions_changed(
        self, before: object, after: discord.abc.GuildChannel | discord.Role
    ) -> None:
        await self._try_again_in(after.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Unlike `on_thread_update`, this is also heard when an archived thread is reopened."""
        with suppress(Refusal, StoreUnavailable):
            loaded = await self.tables.load_in(event.thread_id)
            self.delivery.on_thread_lock(event.thread_id, event.data["thread_metadata"].get("locked", False))
            await self.delivery.check_reach(loaded)
        await self._try_again_in(event.guild_id)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self._try_again_in(thread.guild.id)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        with suppress(StoreUnavailable):
            for loaded in await self.parlor.servers.open_tables(guild.id):
                await self.delivery.check_reach(loaded)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if not self.bot.is_ready():
            return  # `on_ready` catches up with all servers at once
        with suppress(StoreUnavailable):
            await self.parlor.servers.on_joined(guild.id)
        await self._try_again_in(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(StoreUnavailable):
            await self.parlor.servers.on_removed(guild.id)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        with suppress(StoreUnavailable):
            # Servers in an outage are still listed.
            await self.parlor.servers.catch_up({guild.id for guild in self.bot.guilds})

    async def _deleted(self, channel_id: int, message_ids: set[int]) -> None:
        for night in self.parlor.nights.in_channel(channel_id):
            self.parlor.night_delivery.on_delete(night, message_ids)
        with suppress(Refusal, StoreUnavailable):
            await self.delivery.on_delete(await self.tables.load_in(channel_id), message_ids)

    async def _try_again_in(self, guild_id: int) -> None:
        self.delivery.on_guild_changed(guild_id)
        for loaded in self.parlor.nights.in_server(guild_id):
            if any(state.retry_at for state in loaded.messages.values()):
                self.parlor.night_delivery.try_again(loaded)
        with suppress(StoreUnavailable):
            await self.parlor.timekeeper.hasten_redraws(guild_id)
