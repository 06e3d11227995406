"""More of user installs than the demo needs: servers without the bot, and what Discord refuses there."""

from dataclasses import dataclass

import discord
from simcord.backend.errors import BackendError
from simcord.components import walk_components
from simcord.http import router

from bot.demo.internals import UserInstalls

FOLLOW_UPS = 5  # for each interaction that only a person's own install allows
IN_SERVER, IN_CHAT = 0, 2  # an interaction's context
_EPHEMERAL = discord.MessageFlags(ephemeral=True).value
_simcords_dispatch = router.dispatch


@dataclass
class Chat:
    """A channel that the bot is not in: a group DM, a DM between two people, or one of another server."""

    id: int
    people: tuple[int, ...]
    guild_id: int | None = None
    external_apps: bool = True  # in a server: if not, every answer is made private
    blocked_words: tuple[str, ...] = ()  # in a server: AutoMod refuses whatever holds one

    @property
    def context(self):
        return IN_SERVER if self.guild_id else IN_CHAT


class StrictUserInstalls(UserInstalls):
    """Refuses what Discord would. simcord itself ends a token after 15 minutes."""

    def __init__(self, backend):
        super().__init__(backend)
        self.chats = {}
        self.refused = []  # the code of each request that was
        backend.user_installs, router.dispatch = self, _dispatch

    def open_chat(self, *people, in_server=False):
        """Outside a server, two people make a DM and more a group DM."""
        kinds = discord.ChannelType
        kind = kinds.text if in_server else kinds.private if len(people) == 2 else kinds.group
        chat = Chat(self.add_chat(kind, people), people, self._backend.snowflake() if in_server else None)
        self.chats[chat.id] = chat
        return chat

    def dispatch(self, method, path, json=None, **details):
        """Carry out a request of the bot's."""
        match path.strip("/").split("/"):
            case ["channels", key, *_] if int(key) in self.chats:
                self._refuse(403, 50001, "Missing Access")
            case ["guilds", key, *_] if any(chat.guild_id == int(key) for chat in self.chats.values()):
                self._refuse(404, 10004, "Unknown Guild")
            case ["channels", key, "messages"] if self._is_dm_with_a_stranger(int(key)):
                self._refuse(403, 50278, "Cannot send messages to this user: no server in common")
            case ["interactions", _, token, _] if record := self._in_a_chat(token):
                if data := self._moderated(record, json.get("data") or {}, is_new=json["type"] in (4, 5)):
                    json = json | {"data": data}
            case ["webhooks", _, token, *_] if json and (record := self._in_a_chat(token)):
                if method == "POST" and len(record.followup_ids) >= FOLLOW_UPS:
                    self._refuse(
                        400, 40094, "This interaction has hit the maximum number of follow up messages"
                    )
                json = self._moderated(record, json, is_new=method == "POST")
        return _simcords_dispatch(self._backend, method, path, json=json, **details)

    def _refuse(self, status, code, reason):
        self.refused.append(code)
        raise BackendError(status, code, reason)

    def _is_dm_with_a_stranger(self, channel_id):
        channel, guilds = self._backend.channels.get(channel_id), self._backend.guilds.values()
        readers = channel.recipient_ids if channel else []
        return any(all(reader not in guild.members for guild in guilds) for reader in readers)

    def _in_a_chat(self, token):
        record = self._backend.interactions.get(self._backend.interaction_tokens.get(token, 0))
        return record if record and record.channel_id in self.chats else None

    def _moderated(self, record, message, *, is_new):
        chat = self.chats[record.channel_id]
        parts = [message, *walk_components(message.get("components") or [])]
        if any(word in (part.get("content") or "").lower() for word in chat.blocked_words for part in parts):
            self._refuse(400, 200000, "Message was blocked by automatic moderation")
        is_forced_private = is_new and not chat.external_apps
        return message | {"flags": message.get("flags", 0) | _EPHEMERAL} if is_forced_private else message

    def _as_discord_sends(self, payload):
        payload, chat = super()._as_discord_sends(payload), self.chats.get(int(payload["channel_id"]))
        if chat is None or chat.guild_id is None:
            return payload
        held = discord.Permissions(
            view_channel=True, send_messages=True, use_external_apps=chat.external_apps
        )
        member = {"user": payload.pop("user"), "roles": [], "joined_at": self._backend.now_iso(), "flags": 0}
        payload["channel"]["guild_id"] = str(chat.guild_id)
        return payload | {
            "context": IN_SERVER,
            "guild_id": str(chat.guild_id),
            "guild": {"id": str(chat.guild_id), "locale": "en-US", "features": []},
            "guild_locale": payload.get("guild_locale", "en-US"),
            "member": member | {"permissions": str(held.value)},
        }


def _dispatch(backend, method, path, **details):
    """In place of simcord's own, which all backends share."""
    if installs := vars(backend).get("user_installs"):
        return installs.dispatch(method, path, **details)
    return _simcords_dispatch(backend, method, path, **details)
