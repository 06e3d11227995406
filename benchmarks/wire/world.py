"""The stand-in's state: messages, interactions and the gateway's event stream."""

import asyncio
import itertools
import json
import time
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field

from engine.game import Json

BOT_ID = 100000000000000001
EPHEMERAL = 1 << 6
ALL_PERMISSIONS = str((1 << 41) - 1)
DEADLINE = 3.0
_STAMP = "2026-01-01T00:00:00+00:00"


def user_json(user_id: int) -> Json:
    name = "Parlor" if user_id == BOT_ID else f"P{user_id}"
    return {
        "id": str(user_id),
        "username": name,
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT_ID,
    }


def member_json(user_id: int) -> Json:
    return {
        "user": user_json(user_id),
        "roles": [],
        "joined_at": _STAMP,
        "flags": 0,
        "permissions": ALL_PERMISSIONS,
    }


@dataclass
class Channel:
    id: int
    guild_id: int | None  # None for a DM
    messages: dict[int, Json] = field(default_factory=dict)  # the bot's public ones, oldest first
    nonces: dict[str, Json] = field(default_factory=dict)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    locked: bool = False

    def json(self) -> Json:
        return {"id": str(self.id), "guild_id": str(self.guild_id), "type": 0, "name": "games", "position": 0}

    def tables(self) -> list[Json]:
        return [message for message in self.messages.values() if message["components"]]


@dataclass
class Interaction:
    id: int
    channel: Channel
    message_id: int | None  # the message that was pressed, then the one that the token edits
    sent_at: float
    answer: "asyncio.Future[Json]"
    took: float | None = None
    private: bool = False


class World:
    def __init__(self) -> None:
        self.channels: dict[int, Channel] = {}
        self.guilds: dict[int, list[Channel]] = defaultdict(list)
        self.interactions: dict[str, Interaction] = {}
        self.commands: list[Json] = []
        self.connected = asyncio.Event()
        self.send: Callable[[str], None] | None = None
        self.sequence = 0
        self.recent: deque[tuple[int, str]] = deque(maxlen=5000)  # for a resume
        self.on_public: Callable[[Channel, Json, bytes | None], None] = lambda channel, message, file: None
        self._ids = itertools.count(time.time_ns())  # a database may hold the ids of an earlier world
        self._tokens_by_age: deque[tuple[float, str]] = deque()

    def new_id(self) -> int:
        return next(self._ids)

    def add_channel(self, guild_id: int | None, channel_id: int | None = None) -> Channel:
        channel = Channel(channel_id or self.new_id(), guild_id)
        self.channels[channel.id] = channel
        if guild_id is not None:
            self.guilds[guild_id].append(channel)
        return channel

    def emit(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.dumps({"op": 0, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        if self.send:
            self.send(frame)

    def message(self, channel: Channel, author: int, body: Json) -> Json:
        message = {
            "id": str(self.new_id()),
            "channel_id": str(channel.id),
            "author": user_json(author),
            "content": body.get("content", ""),
            "components": body.get("components", []),
            "flags": body.get("flags", 0),
            "type": 0,
            "timestamp": _STAMP,
            "attachments": [],
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
            "edited_timestamp": None,
        }
        return message | ({"guild_id": str(channel.guild_id)} if channel.guild_id else {})

    def post(self, channel: Channel, body: Json, file: bytes | None) -> Json:
        message = self.message(channel, BOT_ID, body)
        if not message["flags"] & EPHEMERAL:
            channel.messages[int(message["id"])] = message
            self._publish("MESSAGE_CREATE", channel, message, file)
        return message

    def edit(self, channel: Channel, message_id: int, body: Json, file: bytes | None) -> Json:
        message = channel.messages[message_id] = channel.messages[message_id] | {
            "components": body["components"]
        }
        self._publish("MESSAGE_UPDATE", channel, message, file)
        return message

    def delete(self, channel: Channel, message_id: int) -> None:
        del channel.messages[message_id]
        channel.changed.set()
        self.emit(
            "MESSAGE_DELETE",
            {"id": str(message_id), "channel_id": str(channel.id), "guild_id": str(channel.guild_id)},
        )

    def chat(self, channel: Channel, user_id: int) -> None:
        self.emit("MESSAGE_CREATE", self.message(channel, user_id, {}))

    def interact(
        self, channel: Channel, user_id: int, kind: int, data: Json, message: Json | None
    ) -> Interaction:
        now = time.perf_counter()
        while self._tokens_by_age and self._tokens_by_age[0][0] < now - 15 * 60:
            self.interactions.pop(self._tokens_by_age.popleft()[1], None)
        answer = asyncio.get_running_loop().create_future()
        interaction = Interaction(
            self.new_id(), channel, int(message["id"]) if message else None, now, answer
        )
        token = f"secret-{interaction.id}"
        self.interactions[token] = interaction
        self._tokens_by_age.append((now, token))
        payload = {
            "id": str(interaction.id),
            "application_id": str(BOT_ID),
            "type": kind,
            "token": token,
            "version": 1,
            "data": data,
            "guild_id": str(channel.guild_id),
            "channel": channel.json(),
            "member": member_json(user_id),
            "app_permissions": ALL_PERMISSIONS,
            "locale": "en-US",
            "guild_locale": "en-US",
            "attachment_size_limit": 10 << 20,
        }
        self.emit("INTERACTION_CREATE", payload | ({"message": message} if message else {}))
        return interaction

    def _publish(self, event: str, channel: Channel, message: Json, file: bytes | None) -> None:
        channel.changed.set()
        if channel.guild_id is not None:
            self.on_public(channel, message, file)
            self.emit(event, message)
