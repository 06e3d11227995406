"""Reading whom a command or a list invites."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.delivery.reply import Reply
from bot.services.pings import Claimed


def may_ping(interaction: discord.Interaction, role_id: int, is_mentionable: bool) -> bool:
    """Whether a role may be pinged for this caller. @everyone, whose id is the server's, never is."""
    # Both must be allowed: the caller, so that the bot lends no power, and the bot, or nothing would happen.
    pings_any_role = interaction.permissions.mention_everyone and interaction.app_permissions.mention_everyone
    return role_id != interaction.guild_id and (is_mentionable or pings_any_role)


def invitees(interaction: discord.Interaction, ids: Sequence[int]) -> tuple[list[int], list[int]]:
    """The people and the roles among these that may be pinged."""
    members, users, roles = (_resolved(interaction, kind) for kind in ("members", "users", "roles"))
    known = members if interaction.guild_id else users
    people = [one for one in ids if one in known and not users[one].get("bot")]
    groups = [one for one in ids if one in roles and may_ping(interaction, one, roles[one]["mentionable"])]
    return people, groups


def not_invited(reply: Reply, ids: Sequence[int], invited: Claimed) -> str:
    """A word for the caller about those who were not pinged, if there are any."""
    (pinged, later), roles = invited, _resolved(reply.interaction, "roles")
    mentions = {one: f"<@&{one}>" if one in roles else f"<@{one}>" for one in ids}
    lines = [
        reply.words(
            "limit-invite",
            who=" ".join(mentions[one] for one in later if later[one] == at),
            when=f"<t:{at}:R>",
        )
        for at in sorted(set(later.values()))
    ]
    if missed := [mentions[one] for one in ids if one not in pinged and one not in later]:
        lines.append(reply.words("not-invited", who=" ".join(missed)))
    return "\n".join(lines)


def _resolved(interaction: discord.Interaction, kind: str) -> dict[int, Any]:
    data: dict[str, Any] = dict(interaction.data or {})
    return {int(key): one for key, one in data.get("resolved", {}).get(kind, {}).items()}
