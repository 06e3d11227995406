"""All that the demo needs of simcord's internals. They are why its version is pinned."""

import asyncio
import base64
import contextvars
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

import discord
from simcord import _dpy_internals as discord_py
from simcord import interactions
from simcord._clock import Clock
from simcord.backend import Backend, serializers
from simcord.backend.access import channel_accessible
from simcord.backend.cdn import CDN_BASE
from simcord.backend.errors import OptionError
from simcord.backend.models import Interaction
from simcord.components import walk_components
from simcord.gateway import ShardRouter
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter

from engine.game import Json

POLL = 0.02  # simcord announces neither an answer nor a change to a private message
PATIENCE = 15  # for an answer. Discord gives 3 s, but a slow computer should not lose a press

_TO_SERVER, _TO_USER = 0, 1  # integration types
_IN_CHAT = 2  # an interaction's context
_GUEST_PERMISSIONS = discord.Permissions(embed_links=True, attach_files=True, mention_everyone=True)


class Place(NamedTuple):
    """Someone, in a channel, a thread, a group DM or their DM with the bot."""

    user_id: int
    channel_id: int


class _WallClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class UserInstalls:
    """Teaches a simcord backend about apps that people add to their own accounts.

    To simcord, a chat that the bot is not in is a channel with no server. This rewrites its interactions,
    and keeps its other events from the bot.
    """

    def __init__(self, backend: Backend) -> None:
        self.installers: set[int] = set()
        self._chat_ids: set[int] = set()
        self._backend, self._emit = backend, backend.emit
        self._installer_of: dict[int, int | None] = {}  # by interaction
        vars(backend).update(emit=self._pass_on)

    def add_chat(self, kind: discord.ChannelType, people: Iterable[int]) -> int:
        channel = self._backend.create_channel(None, "friends", type=kind.value)
        channel.recipient_ids = list(people)
        self._chat_ids.add(channel.id)
        return channel.id

    def commands(self, user_id: int, context: int = _IN_CHAT) -> list[Json]:
        """Those that this person has where the bot is not."""
        return [
            command
            for command in self._backend.commands.get(None, {}).values()
            if user_id in self.installers
            and _TO_USER in (command.get("integration_types") or ())
            and context in (command.get("contexts") or [context])
        ]

    def _pass_on(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "INTERACTION_CREATE":
            self._emit(event, self._as_discord_sends(dict(payload)))
        elif int(payload.get("channel_id") or 0) in self._chat_ids:
            self._backend.transcript.append(("DROPPED", event, "the bot is not there"))
        else:
            self._emit(event, payload)

    def _as_discord_sends(self, payload: Json) -> Json:
        record = self._backend.interactions[int(payload["id"])]
        # A control works for anyone, through the install that its message came from.
        cause = int((payload.get("message", {}).get("interaction_metadata") or {}).get("id", 0))
        own = record.user_id if record.user_id in self.installers else None
        installer = self._installer_of[record.id] = self._installer_of.get(cause) or own
        owners = payload["authorizing_integration_owners"] = (
            {str(_TO_USER): str(installer)} if installer else {}
        )
        if record.channel_id not in self._chat_ids:
            owners[str(_TO_SERVER)] = str(record.guild_id or 0)
            return payload
        channel, people = payload["channel"], self._backend.channels[record.channel_id].recipient_ids
        others = [one for one in channel.get("recipients", ()) if int(one["id"]) != record.user_id]
        channel.update(recipients=others, owner_id=str(people[0]))
        return payload | {"context": _IN_CHAT, "app_permissions": str(_GUEST_PERMISSIONS.value)}


def send_interaction(
    backend: Backend,
    place: Place,
    kind: discord.InteractionType,
    data: Json,
    message: Json | None,
    locale: str = "",
) -> Interaction:
    """Emit an interaction with none of simcord's checks on who may. Returns the record of its answer."""
    record, payload = interactions.base_payload(
        backend,
        type=kind.value,
        channel_id=place.channel_id,
        guild_id=backend.channels[place.channel_id].guild_id,
        user_id=place.user_id,
        data=data,
    )
    if locale:
        payload.update({key: locale for key in ("locale", "guild_locale") if key in payload})
    if message:
        payload["message"], record.source_message_id = message, int(message["id"])
    backend.emit("INTERACTION_CREATE", payload)
    return record


class SimulatedDiscord:
    """A server and a group DM in simcord, as Discord's JSON. Unlike `simcord.Env`, it runs in real time."""

    def __init__(self, bot_name: str, people: Iterable[str], locale: str) -> None:
        self.locale = locale
        self._backend = backend = Backend(clock=_WallClock())
        backend.bot_user.name = bot_name
        self._guild = guild = backend.create_guild(bot_name, preferred_locale=locale)
        self.channel_id = backend.create_channel(guild.id, "parlor").id
        # Everyone is a manager here, so that every command can be tried.
        managers = backend.create_role(
            guild.id, "Managers", permissions=discord.Permissions(manage_guild=True).value
        )
        self.people = {
            backend.make_user(name, avatar=str(number)).id: name for number, name in enumerate(people)
        }
        self._installs = UserInstalls(backend)
        self._installs.installers.add(next(iter(self.people)))
        self.group_dm_id = self._installs.add_chat(discord.ChannelType.group, self.people)
        for user_id in self.people:
            backend.add_member(guild.id, user_id, roles=[managers.id])
            backend.get_dm_channel(user_id)

    async def connect(self, bot: discord.Client) -> None:
        """Log the bot in, with this backend in place of Discord's API and gateway."""
        assert isinstance(bot, discord.AutoShardedClient)
        backend, state = self._backend, discord_py.get_state(bot)
        discord_py.install_http(bot, FakeHTTPClient(backend, asyncio.get_running_loop()))
        discord_py.set_guild_ready_timeout(bot, 0.05)
        discord_py.set_webhook_adapter(FakeWebhookAdapter(backend))
        with_adapter = contextvars.copy_context()
        state.shard_count, state.shard_ids = 1, [0]
        gateway = ShardRouter(backend, state, bot.dispatch, 1, (0,))
        backend.subscribers.append(lambda event, data: with_adapter.copy().run(gateway.feed, event, data))
        await bot.login("simulated")
        discord_py.install_shards(bot, gateway.shards)
        gateway.identify(0)
        backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, self._guild))
        await bot.wait_until_ready()

    @property
    def revision(self) -> int:
        """Grows whenever anything may have changed."""
        return len(self._backend.transcript)

    def names(self) -> Json:
        users = self.people | {self._backend.bot_user.id: self._backend.bot_user.name}
        return {
            "users": {str(user_id): name for user_id, name in users.items()},
            "roles": {str(role.id): role.name.removeprefix("@") for role in self._guild.roles.values()},
        }

    def dm_of(self, user_id: int) -> int:
        return self._backend.dm_channels[user_id]

    def can_see(self, place: Place) -> bool:
        return place.user_id in self.people and (
            place.channel_id == self.group_dm_id
            or channel_accessible(self._backend, place.channel_id, place.user_id)
        )

    def channels(self, user_id: int) -> list[Json]:
        return [
            dict(serializers.channel_payload(self._backend, channel))
            for channel in self._backend.channels.values()
            if self.can_see(Place(user_id, channel.id))
        ]

    def messages(self, place: Place, limit: int) -> list[Json]:
        """The newest that this person may see, oldest first."""
        stored = self._backend.messages.get(place.channel_id, {}).values()
        visible = [message for message in stored if message.visible_to(place.user_id)]
        return [dict(serializers.message_payload(self._backend, message)) for message in visible[-limit:]]

    def commands(self, place: Place) -> list[Json]:
        """Those that work there, in the order that the bot registered them."""
        if place.channel_id == self.group_dm_id:
            return self._installs.commands(place.user_id)
        visible = self._backend.visible_commands(user_id=place.user_id, channel_id=place.channel_id)
        return sorted(visible, key=lambda command: int(command["id"]))

    def attachment(self, path: str) -> bytes | None:
        return self._backend.cdn.get(f"{CDN_BASE}/attachments/{path}")

    def emoji_image(self, emoji_id: int) -> tuple[str, bytes] | None:
        """Its media type and bytes. simcord drops the image, but logs the request that brought it."""
        emoji = self._backend.application_emojis.get(emoji_id)
        for request in reversed(self._backend.http_requests):
            if emoji and request.path.endswith("/emojis") and (request.json or {}).get("name") == emoji.name:
                header, _, encoded = (request.json or {})["image"].partition(";base64,")
                return header.removeprefix("data:"), base64.b64decode(encoded)
        return None

    def resolve(self, place: Place, ids: Iterable[str]) -> Json:
        """Discord's `resolved` block, for whichever of these are people, roles or channels."""
        backend, guild = self._backend, self._guild
        found: Json = {"users": {}, "members": {}, "roles": {}, "channels": {}}
        wanted = set(ids)
        for user_id, member in guild.members.items():
            if (key := str(user_id)) in wanted:
                found["users"][key] = serializers.user_payload(backend.users[user_id])
                if backend.channels[place.channel_id].guild_id:
                    found["members"][key] = serializers.member_payload(
                        backend, guild, member, with_user=False
                    )
        for role in guild.roles.values():
            if str(role.id) in wanted:
                found["roles"][str(role.id)] = serializers.role_payload(role)
        for channel in self.channels(place.user_id):
            if channel["id"] in wanted and "guild_id" in channel:
                permissions = backend.compute_permissions(guild.id, place.user_id, int(channel["id"]))
                found["channels"][channel["id"]] = channel | {"permissions": str(permissions)}
        return {kind: entries for kind, entries in found.items() if entries}

    def say(self, place: Place, text: str) -> None:
        self._backend.create_message(place.channel_id, place.user_id, text)

    async def interact(
        self, place: Place, kind: discord.InteractionType, data: Json, message: Json | None = None
    ) -> list[Json] | None:
        """Returns the bot's suggestions, if it made any. Raises TimeoutError if it does not answer."""
        record = send_interaction(self._backend, place, kind, data, message, self.locale)
        record.initial_response_deadline = self._backend.iso_after(PATIENCE)
        async with asyncio.timeout(PATIENCE):
            while not record.responded:  # noqa: ASYNC110
                await asyncio.sleep(POLL)
        return record.autocomplete_choices


def controls_in(components: list[Json]) -> dict[str, Json]:
    """By `custom_id`, at any depth."""
    return {part["custom_id"]: part for part in walk_components(components) if "custom_id" in part}


def subcommands(command: Json) -> dict[str, Json]:
    """What can be run, by its full name, such as `roach offer`."""
    return {" ".join(path): leaf for path, leaf in interactions.command_leaves(command)}


def nested_options(command: Json, name: str, options: list[Json]) -> list[Json]:
    return interactions.nest_options(command, name.split()[1:], options)


def option_value(option: Json, typed: str | bool) -> Any:
    """Text, a number or a truth value; None where Discord's client would refuse it."""
    try:
        return interactions.parse_option_input("", option, typed)
    except OptionError:
        return None
