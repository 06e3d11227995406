"""The stand-in's state, what people and admins can do to it, and the events that the bot then gets."""

import asyncio
import itertools
import json
import time
from collections import defaultdict, deque
from collections.abc import Callable
from mimetypes import guess_type
from typing import Any

from discord import Permissions

from benchmarks.wire.installs import TO_SERVER, TO_USER, NotOffered, Owners, owners_in, owners_of_command
from benchmarks.wire.interactions import AUTOCOMPLETE, COMMAND, PRESS, TOKEN_LIFE, Interaction
from benchmarks.wire.messages import blank, filled
from benchmarks.wire.places import (
    ALL_PERMISSIONS,
    BOT_ID,
    DM,
    GROUP_DM,
    OWNER_ID,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    STAMP,
    Channel,
    Server,
    application_json,
    member_json,
)
from benchmarks.wire.rules import EPHEMERAL, LOADING, Uploads, components_in
from engine.game import Json

_THREAD_CREATED = 18
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


class World:
    def __init__(self) -> None:
        self.application = application_json()
        self.refuse_uploads: int | None = None  # the error code: 400001 or 20009
        self.closed_dms: set[int] = set()
        self.dm_block: int | None = None  # the error code, 40003 or 20026, for every DM not yet written in
        self.installers: set[int] = set()  # people who have added the app to their own account
        self.has_avatar: Callable[[int], bool] = lambda user_id: False
        self.skipped = 0.0  # seconds; see `skip`
        self.url = ""
        self.servers: dict[int, Server] = {}
        self.channels: dict[int, Channel] = {}
        self.guilds: dict[int, list[Channel]] = defaultdict(list)  # without their threads
        self.interactions: dict[str, Interaction] = {}  # by token, until it expires
        self.commands: list[Json] = []
        self.emojis: dict[int, Json] = {}
        self.connected = asyncio.Event()
        self.send: Callable[[str], None] | None = None
        self.sequence = 0
        self.recent: deque[tuple[int, str]] = deque(maxlen=5000)  # for a resume
        self.on_public: Callable[[Channel, Json, bytes | None], None] = lambda channel, message, file: None
        self._dms: dict[int, Channel] = {}
        self._outsiders: set[int] = set()  # people who have been where the bot is not
        self._members: set[int] = set()  # people who have been in a server with the bot
        self._ids = itertools.count(time.time_ns())  # a database may hold the ids of an earlier world
        self._by_age: deque[Interaction] = deque()

    def new_id(self) -> int:
        return next(self._ids)

    def now(self) -> float:
        return time.time() + self.skipped

    def skip(self, seconds: float) -> None:
        """Let time pass at once, so that tokens age.

        A `BotProcess` that starts afterwards has the later date. A bot in this process follows at once,
        if its `discord.utils.utcnow` is made to read `now`.
        """
        self.skipped += seconds

    def emit(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.dumps({"op": 0, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        if self.send:
            self.send(frame)

    # Servers and channels

    def add_channel(
        self, guild_id: int, channel_id: int | None = None, *, has_bot: bool = True, has_commands: bool = True
    ) -> Channel:
        """A server's first channel also makes the server. The bot learns of that when it next identifies."""
        server = self.servers.setdefault(guild_id, Server(guild_id, has_bot and has_commands, has_commands))
        channel = Channel(channel_id or self.new_id(), server)
        self.channels[channel.id] = channel
        self.guilds[guild_id].append(channel)
        if server.has_bot:
            self.emit("CHANNEL_CREATE", channel.json())
        return channel

    def add_chat(self, *people: int) -> Channel:
        """A DM between two people, or a group DM of more. The bot is not in it."""
        chat = Channel(self.new_id(), None, DM if len(people) == 2 else GROUP_DM, "friends", people=people)
        self.channels[chat.id] = chat
        self._outsiders.update(people)
        return chat

    def install(self, user_id: int) -> None:
        """Add the app to this person's account."""
        if TO_USER not in self.application["integration_types_config"]:
            raise NotOffered("The application has user installs turned off")
        self.installers.add(user_id)

    def shares_a_server(self, user_id: int) -> bool:
        """With the bot. Everyone does, but for those who have been only where it is not."""
        return user_id in self._members or user_id not in self._outsiders

    def dm_of(self, user_id: int) -> Channel:
        if user_id not in self._dms:
            channel = self._dms[user_id] = Channel(self.new_id(), None, DM, recipient=user_id)
            self.channels[channel.id] = channel
        return self._dms[user_id]

    def guild_json(self, guild_id: int) -> Json:
        """As GUILD_CREATE has it, so with no archived thread."""
        return self.servers[guild_id].json() | {
            "members": [member_json(BOT_ID)],
            "channels": [channel.json() for channel in self.guilds[guild_id]],
            "threads": [thread.json() for thread in self.active_threads(guild_id) if thread.visible],
        }

    def kick(self, guild_id: int) -> None:
        """The bot's messages stay."""
        self.servers[guild_id].has_bot = False
        self.emit("GUILD_DELETE", {"id": str(guild_id)})

    def invite(self, guild_id: int) -> None:
        self.servers[guild_id].has_bot = self.servers[guild_id].has_commands = True
        self.emit("GUILD_CREATE", self.guild_json(guild_id))

    def grant(self, guild_id: int, permissions: Permissions) -> None:
        """Replace what the bot's role allows."""
        server = self.servers[guild_id]
        server.granted = permissions.value
        self.emit("GUILD_ROLE_UPDATE", {"guild_id": str(guild_id), "role": server.roles()[-1]})

    def deny(self, channel: Channel, *permissions: str) -> None:
        """Replace the bot's overwrite: `deny(channel, "view_channel")`. With no names, lift it."""
        channel.denied = Permissions(**dict.fromkeys(permissions, True)).value
        self.emit("CHANNEL_UPDATE", channel.json())

    # Threads

    def add_thread(
        self,
        parent: Channel,
        *,
        private: bool = False,
        joined: bool | None = None,
        name: str = "thread",
        thread_id: int | None = None,
        owner_id: int = OWNER_ID,
    ) -> Channel:
        """The bot is not in a private thread, unless `joined`."""
        kind = PRIVATE_THREAD if private else PUBLIC_THREAD
        thread = Channel(thread_id or self.new_id(), parent.server, kind, name, parent, owner_id=owner_id)
        thread.joined = bool(joined) or not private
        self.channels[thread.id] = thread
        self._emit_in(thread, "THREAD_CREATE", thread.json() | {"newly_created": True})
        return thread

    def announce(self, thread: Channel) -> None:
        """Post the line that Discord adds for a public thread with no starting message."""
        assert thread.parent is not None
        line: Json = blank(self.new_id(), thread.parent, thread.owner_id, {}) | {
            "type": _THREAD_CREATED,
            "content": thread.name,
            "message_reference": {"channel_id": str(thread.id), "guild_id": str(thread.guild_id)},
        }
        thread.parent.thread_lines[int(line["id"])] = line
        self._emit_in(thread.parent, "MESSAGE_CREATE", line)

    def active_threads(self, guild_id: int) -> list[Channel]:
        return [
            one
            for one in self.channels.values()
            if one.parent and one.guild_id == guild_id and not one.archived
        ]

    def add_bot_to(self, thread: Channel) -> None:
        """As when someone mentions it there."""
        thread.joined = True
        self._emit_in(thread, "THREAD_CREATE", thread.json())

    def set_thread(self, thread: Channel, *, archived: bool = False, locked: bool = False) -> None:
        """With neither, reopen it."""
        thread.archived, thread.locked = archived, locked
        self._emit_in(thread, "THREAD_UPDATE", thread.json())

    def delete_thread(self, thread: Channel) -> None:
        self._emit_in(thread, "THREAD_DELETE", thread.json())
        del self.channels[thread.id]

    # Messages. These check nothing: the routes do.

    def post(self, channel: Channel, body: Json, uploads: Uploads | None = None, viewer: int = 0) -> Json:
        message = self._filled(blank(self.new_id(), channel, BOT_ID, body), body, uploads or {})
        if message["flags"] & EPHEMERAL:
            channel.viewers[int(message["id"])] = viewer
        elif channel.archived:
            self.set_thread(channel)
        return self._keep("MESSAGE_CREATE", channel, message, uploads or {})

    def edit(self, channel: Channel, message_id: int, body: Json, uploads: Uploads | None = None) -> Json:
        before = channel.messages.get(message_id) or channel.ephemeral[message_id]
        # An edit can make a message neither public nor private, and cannot take the V2 flag off.
        flags = before["flags"] & ~LOADING | (body.get("flags") or 0) & ~EPHEMERAL
        message = self._filled(before | {"flags": flags, "edited_timestamp": STAMP}, body, uploads or {})
        return self._keep("MESSAGE_UPDATE", channel, message, uploads or {})

    def delete(self, channel: Channel, message_id: int) -> None:
        channel.changed.set()
        if channel.ephemeral.pop(message_id, None):
            del channel.viewers[message_id]
            return
        del (channel.thread_lines if message_id in channel.thread_lines else channel.messages)[message_id]
        where = {"channel_id": str(channel.id), "guild_id": str(channel.guild_id)}
        self._emit_in(channel, "MESSAGE_DELETE", {"id": str(message_id), **where})

    def chat(self, channel: Channel, user_id: int) -> None:
        if channel.archived and not channel.locked:
            self.set_thread(channel)
        self._emit_in(channel, "MESSAGE_CREATE", blank(self.new_id(), channel, user_id, {}))

    def _filled(self, message: Json, body: Json, uploads: Uploads) -> Json:
        return filled(message, body, itertools.starmap(self._attachment, uploads.items()))

    def _attachment(self, name: str, data: bytes) -> Json:
        key = self.new_id()
        url = f"{self.url}/attachments/{key}/{name}"
        about = {"filename": name, "size": len(data), "content_type": guess_type(name)[0]}
        return {"id": str(key), "url": url, "proxy_url": url, **about}

    def _keep(self, event: str, channel: Channel, message: Json, uploads: Uploads) -> Json:
        channel.changed.set()
        if message["flags"] & EPHEMERAL:
            channel.ephemeral[int(message["id"])] = message
            return message
        channel.messages[int(message["id"])] = message
        if channel.on_table and message["components"]:
            channel.on_table(message, sum(map(len, uploads.values())))
        if not channel.recipient:
            self.on_public(channel, message, next(iter(uploads.values()), None))
            self._emit_in(channel, event, message)
        return message

    def _emit_in(self, channel: Channel, event: str, data: Json) -> None:
        if channel.server and channel.visible:  # the bot does not ask for events in DMs
            self.emit(event, data)

    # Interactions. `details` are the keywords of `interact`.

    def command(
        self, channel: Channel, user_id: int, name: str, options: Json | None = None, **details: Any
    ) -> Interaction:
        """`name` may include a subcommand: "roach offer"."""
        given = [
            {"name": key, "type": _OPTION_TYPES[type(value)], "value": value}
            for key, value in (options or {}).items()
        ]
        top, _, sub = name.partition(" ")
        given = [{"name": sub, "type": 1, "options": given}] if sub else given
        data = {"id": "1", "name": top, "type": 1, "options": given}
        return self.interact(channel, user_id, COMMAND, data, None, **details)

    def press(self, message: Json, user_id: int, custom_id: str, *values: str, **details: Any) -> Interaction:
        """A control of `message`, which may be an older copy than the channel's."""
        channel = self.channels[int(message["channel_id"])]
        if channel.viewers.get(int(message["id"]), user_id) != user_id:
            raise LookupError(f"{user_id} cannot see that message")
        (control,) = [one for one in components_in(message) if one.get("custom_id") == custom_id]
        data = {"custom_id": custom_id, "component_type": control["type"], "values": list(values)}
        return self.interact(channel, user_id, PRESS, data, message, **details)

    def interact(
        self,
        channel: Channel,
        user_id: int,
        kind: int,
        data: Json,
        message: Json | None,
        *,
        permissions: Permissions = ALL_PERMISSIONS,
        locale: str = "en-US",
        guild_locale: str = "en-US",
    ) -> Interaction:
        """Raises `NotOffered` for a command that this person does not have there."""
        while self._by_age and self._by_age[0].expires_at <= self.now():
            self.expire(self._by_age.popleft())
        pressed = int(message["id"]) if message else None
        owners = self._owners(
            channel, user_id, data["name"] if kind in (COMMAND, AUTOCOMPLETE) else None, pressed
        )
        may_speak = True
        if server := channel.server:
            (self._members if server.has_bot else self._outsiders).add(user_id)
            if not server.external_apps:
                permissions = permissions & ~Permissions(use_external_apps=True, administrator=True)
            may_speak = TO_SERVER in owners or (permissions.use_external_apps and permissions.send_messages)
        interaction = Interaction(
            self.new_id(),
            kind,
            channel,
            user_id,
            pressed,
            time.perf_counter(),
            asyncio.get_running_loop().create_future(),
            owners,
            self.now() + TOKEN_LIFE,
            is_forced_private=not may_speak,
        )
        self.interactions[interaction.token] = interaction
        self._by_age.append(interaction)
        payload = interaction.json(
            data, permissions, locale, guild_locale, has_avatar=self.has_avatar(user_id)
        )
        self.emit("INTERACTION_CREATE", payload | ({"message": message} if message else {}))
        return interaction

    def expire(self, interaction: Interaction) -> None:
        self.interactions.pop(interaction.token, None)

    def _owners(self, channel: Channel, user_id: int, command: str | None, pressed: int | None) -> Owners:
        """Anyone who sees a control can use it, through the install that its message came from."""
        if channel.people and user_id not in channel.people:
            raise NotOffered(f"{user_id} is not in that chat")
        installer = user_id if user_id in self.installers else None
        if command is None:
            return owners_in(channel, channel.installers.get(pressed or 0, installer))
        registered = next((one for one in self.commands if one["name"] == command), None)
        if owners := owners_of_command(registered, channel, installer):
            return owners
        raise NotOffered(f"{user_id} has no /{command} there")
