"""Every reach into simcord's internals that the demo needs. They are why its version is pinned."""

import asyncio
import base64
import contextvars
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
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
from simcord.components import walk_components
from simcord.gateway import ShardRouter
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter

from engine.game import Json

POLL = 0.02  # simcord announces neither an answer nor a change to a private message
PATIENCE = 15  # for an answer. Discord gives 3 s, but a slow computer should not lose a press


class Place(NamedTuple):
    """Someone, in a channel, a thread or their DM."""

    user_id: int
    channel_id: int


class Answer(NamedTuple):
    """The part of the bot's answer that is no message."""

    form: Json | None
    choices: list[Json] | None


class _WallClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class SimulatedDiscord:
    """One server in simcord's backend, as Discord's JSON. Unlike `simcord.Env`, it runs in real time."""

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
        self.people = {backend.make_user(name).id: name for name in people}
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
        return place.user_id in self.people and channel_accessible(
            self._backend, place.channel_id, place.user_id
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
    ) -> Answer:
        """Raises TimeoutError if the bot gives no answer."""
        record, payload = interactions.base_payload(
            self._backend,
            type=kind.value,
            channel_id=place.channel_id,
            guild_id=self._backend.channels[place.channel_id].guild_id,
            user_id=place.user_id,
            data=data,
        )
        record.initial_response_deadline = self._backend.iso_after(PATIENCE)
        payload["locale"] = self.locale
        if "guild_id" in payload:
            payload["guild_locale"] = self.locale
        if message:
            payload["message"], record.source_message_id = message, int(message["id"])
        self._backend.emit("INTERACTION_CREATE", payload)
        async with asyncio.timeout(PATIENCE):
            while not record.responded:  # noqa: ASYNC110
                await asyncio.sleep(POLL)
        return Answer(record.modal, record.autocomplete_choices)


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


@contextmanager
def locales(server: str, by_user: Mapping[int, str] | None = None) -> Iterator[None]:
    """simcord always says en-US. Users speak the server's language unless listed."""
    original = interactions.base_payload

    def localised(*args: Any, **kwargs: Any) -> Any:
        record, payload = original(*args, **kwargs)
        payload.update(locale=(by_user or {}).get(record.user_id, server), guild_locale=server)
        return record, payload

    interactions.base_payload = localised
    try:
        yield
    finally:
        interactions.base_payload = original
