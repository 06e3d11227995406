"""Reading whom a command or a list invites, and who can see a channel."""

import asyncio
from collections.abc import Sequence
from typing import Any

import discord

from bot.delivery.failures import RequestFailed
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.model.table import Table
from bot.parlor import Parlor
from bot.services.tables import LoadedTable


async def invite(parlor: Parlor, loaded: LoadedTable, reply: Reply, ids: Sequence[int]) -> str:
    """Ping those who may be pinged. Returns a word for the caller about the rest, if there are any."""
    interaction = reply.interaction
    data: dict[str, Any] = dict(interaction.data or {})
    members, users, roles = (data.get("resolved", {}).get(kind, {}) for kind in ("members", "users", "roles"))
    # Both must be allowed: the caller, so that the bot lends no power, and the bot, or nothing would happen.
    pings_any_role = interaction.permissions.mention_everyone and interaction.app_permissions.mention_everyone

    def is_a_pingable_role(role_id: str) -> bool:
        return (
            role_id in roles
            and role_id != str(interaction.guild_id)
            and (roles[role_id]["mentionable"] or pings_any_role)
        )

    people = [one for one in ids if str(one) in members and not users[str(one)].get("bot")]
    groups = [one for one in ids if is_a_pingable_role(str(one))]
    if channel := open_channel(reply, loaded.table):
        people = await who_can_see(parlor.sender, channel, people)
    pinged = await parlor.calls.invite(loaded, interaction.user.id, people, groups)
    missed = [f"<@&{one}>" if str(one) in roles else f"<@{one}>" for one in ids if one not in pinged]
    return reply.words("not-invited", who=" ".join(missed)) if missed else ""


def open_channel(reply: Reply, table: Table) -> discord.abc.GuildChannel | None:
    """The channel that decides who can see a table. None for a private thread."""
    guild = reply.interaction.guild
    return guild.get_channel(table.parent_id or table.channel_id) if guild else None


async def who_can_see(
    sender: Sender, channel: discord.abc.GuildChannel, user_ids: Sequence[int]
) -> list[int]:
    """Without the members intent, only Discord knows a person's roles."""

    async def can_see(user_id: int) -> bool:
        try:
            with await sender.pacer.for_dm():
                member = await sender.limited(channel.guild.fetch_member(user_id))
        except RequestFailed:
            return False
        return channel.permissions_for(member).view_channel

    answers = await asyncio.gather(*map(can_see, user_ids))
    return [user_id for user_id, sees in zip(user_ids, answers, strict=True) if sees]
