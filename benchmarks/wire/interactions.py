"""An interaction: what the stand-in remembers of it, and what the bot is sent."""

import asyncio
from dataclasses import dataclass, field

from discord import Permissions

from benchmarks.wire.installs import TO_SERVER, Owners, context_of
from benchmarks.wire.places import BOT_ID, Channel, member_json, user_json
from engine.game import Json

DEADLINE = 3.0
TOKEN_LIFE = 15 * 60
COMMAND, PRESS, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5


@dataclass
class Interaction:
    id: int
    kind: int
    channel: Channel
    user_id: int
    message_id: int | None  # the message that was pressed, then the one that is @original
    sent_at: float
    answer: "asyncio.Future[Json]"
    owners: Owners
    expires_at: float  # by `World.now`
    is_forced_private: bool  # by a server in which this person's own app may not speak
    took: float | None = None
    followups: list[int] = field(default_factory=list)

    @property
    def token(self) -> str:
        return f"secret-{self.id}"

    @property
    def private_answers(self) -> list[Json]:
        """Those that are still there. For a press on a private message, that one comes first."""
        keys = [self.message_id or 0, *self.followups]
        return [self.channel.ephemeral[key] for key in keys if key in self.channel.ephemeral]

    @property
    def is_by_user_install(self) -> bool:
        """Whether nothing but a person's own install allows it."""
        return TO_SERVER not in self.owners

    def json(
        self, data: Json, permissions: Permissions, locale: str, guild_locale: str, *, has_avatar: bool
    ) -> Json:
        """As INTERACTION_CREATE has it, but for the message that was pressed."""
        channel, user_id = self.channel, self.user_id
        payload = {
            "id": str(self.id),
            "application_id": str(BOT_ID),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": data,
            "channel": channel.json(seen_by=user_id),
            "channel_id": str(channel.id),
            "app_permissions": str(channel.permissions.value),
            "locale": locale,
            "attachment_size_limit": 10 << 20,
            "authorizing_integration_owners": self.owners,
            "context": context_of(channel),
        }
        user = user_json(user_id) | ({"avatar": f"{user_id:032x}"} if has_avatar else {})
        if channel.server:
            payload |= {
                "guild_id": str(channel.guild_id),
                "guild": {"id": str(channel.guild_id), "locale": guild_locale, "features": []},
                "guild_locale": guild_locale,
                "member": member_json(user_id) | {"user": user, "permissions": str(permissions.value)},
            }
        else:
            payload |= {"user": user}
        return payload
