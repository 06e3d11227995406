"""Whether a game can be held where a command was typed, and in which language."""

from dataclasses import replace
from functools import partial

import discord

from bot.config.install_links import invite_link
from bot.delivery.failures import Failure, RequestFailed
from bot.delivery.reply import Reply, server_of
from bot.delivery.sender import Sender
from bot.model.errors import Refusal
from bot.model.parts import ServerSettings
from bot.model.table import Table
from bot.model.venues import Chat, ServerChannel, Venue
from bot.services.lobbies import Site
from bot.ui.words import language_for, translator_for
from bot.wiring.parlor import Parlor


async def site_of(parlor: Parlor, reply: Reply) -> Site:
    """The place where a table has been asked for, if one can be held there."""
    interaction, channel = reply.interaction, reply.interaction.channel
    guild_id = server_of(interaction)
    if channel is None or interaction.context.dm_channel:
        raise Refusal("servers-only")
    if guild_id is None:
        if channel.id in parlor.tables.open_by_channel:  # this may be the first chance to show that table
            parlor.delivery.sync_from_interaction(await parlor.tables.load_in(channel.id), reply)
        return Site(Chat(channel.id, interaction.guild_id), ServerSettings(pace="none"))
    await check_bot_is_here(reply, parlor.sender)
    await parlor.servers.check_welcome(guild_id, interaction.user.id)
    settings = await parlor.servers.settings(guild_id)
    settings = replace(settings, language=settings.language or own_language(interaction))
    venue = ServerChannel(guild_id, channel.id)
    if isinstance(channel, discord.Thread):
        require(reply, "view_channel", "send_messages_in_threads")
        return Site(venue if channel.is_private() else replace(venue, parent_id=channel.parent_id), settings)
    if settings.threads and isinstance(channel, discord.TextChannel):
        require(reply, "view_channel", "create_public_threads", "send_messages_in_threads")
        return Site(venue, settings, partial(_open_thread, parlor.sender, channel))
    require(reply, "view_channel", "send_messages")
    return Site(venue, settings)


async def _open_thread(sender: Sender, channel: discord.TextChannel, table: Table) -> Venue:
    name = f"{translator_for(table.terms.language)(f'game-{table.game_name}')} · {table.players[0].name}"
    try:
        thread_id = await sender.open_thread(channel, name)
    except RequestFailed as error:
        raise Refusal(
            "too-many-threads" if error.failure is Failure.TOO_MANY_THREADS else "thread-failed"
        ) from None
    return ServerChannel(channel.guild.id, thread_id, channel.id, has_thread_notice=True)


def require(reply: Reply, *permissions: str) -> None:
    held = reply.interaction.app_permissions
    if not all(getattr(held, name) for name in permissions):
        missing = [name for name in (*permissions, "attach_files") if not getattr(held, name)]
        raise Refusal(
            "missing-permissions",
            permissions=reply.words.list([reply.words(f"permission-{n}") for n in missing]),
        )


async def check_bot_is_here(reply: Reply, sender: Sender) -> None:
    """Commands also arrive from servers and private threads where nothing but their tokens would work."""
    client, channel = reply.interaction.client, reply.interaction.channel
    if client.get_guild(reply.interaction.guild_id or 0) is None:
        raise Refusal("bot-not-in-server", link=invite_link(reply.interaction.application_id))
    if isinstance(channel, discord.Thread) and channel.is_private() and channel.me is None:
        try:
            with await sender.pacer.for_table():
                await sender.via_channel(channel.join())
        except RequestFailed as error:
            if error.failure is Failure.FORBIDDEN:
                raise Refusal(
                    "not-in-this-thread", mention=client.user.mention if client.user else ""
                ) from None


def own_language(interaction: discord.Interaction) -> str | None:
    """The server's in Discord, if it chose one. Discord says American English for all but Communities."""
    is_community = interaction.guild is not None and "COMMUNITY" in interaction.guild.features
    has_chosen = is_community or interaction.guild_locale not in (None, discord.Locale.american_english)
    return language_for(interaction.guild_locale) if has_chosen else None
