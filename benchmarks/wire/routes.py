"""What each request does to the world, and when Discord would refuse it."""

import time
from collections import Counter, deque
from dataclasses import dataclass
from typing import Any

from benchmarks.wire import rules
from benchmarks.wire.installs import TO_USER
from benchmarks.wire.interactions import AUTOCOMPLETE, DEADLINE, SUBMIT, Interaction
from benchmarks.wire.places import BOT_ID, PRIVATE_THREAD, Channel, Server, member_json, user_json
from benchmarks.wire.rules import COMPONENTS_V2, EPHEMERAL, LOADING, Refused, Uploads, require
from benchmarks.wire.world import World
from engine.game import Json

_REPLY, _THINK, _DEFER, _UPDATE, _SUGGEST, _FORM = 4, 5, 6, 7, 8, 9
FOLLOW_UPS = 5  # for each interaction that only a person's own install allows
_MALFORMED = (0, 50006, 50035)  # wrong whatever state Discord is in


@dataclass(frozen=True)
class Request:
    method: str
    path: list[str]
    body: Any
    uploads: Uploads


class Routes:
    """Each route returns its JSON, or None for 204, or raises `Refused`."""

    def __init__(self, world: World, counts: Counter[str]) -> None:
        self.violations: deque[str] = deque(maxlen=100)
        self._world, self._counts = world, counts

    def note(self, refusal: Refused) -> None:
        self._counts.update(["invalid", f"error {refusal.code}"])
        if refusal.code in _MALFORMED:
            self._counts.update(["malformed", f"malformed: {refusal}"])
        self.violations.append(f"{refusal.code} {refusal}")

    def by_bot(self, request: Request) -> Any:
        world, body = self._world, request.body
        match request.method, request.path:
            case _, ["channels", channel_id, *rest]:
                return self._in_channel(request, self._channel(int(channel_id)), rest)
            case "GET", ["users", "@me"]:
                return user_json(BOT_ID)
            case "POST", ["users", "@me", "channels"]:
                self._counts["DMs opened"] += 1
                return self._unblocked(world.dm_of(int(body["recipient_id"]))).json()
            case "GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]:
                return world.application
            case "PUT", ["applications", _, "commands"]:
                self._counts["syncs"] += 1
                kinds = {str(kind) for one in body for kind in one.get("integration_types") or ()}
                require(kinds <= world.application["integration_types_config"].keys(), "unsupported install")
                world.commands = [one | {"id": "1", "application_id": str(BOT_ID)} for one in body]
                return world.commands
            case "GET", ["applications", _, "commands"]:
                return world.commands
            case _, ["applications", _, "emojis", *rest]:
                return self._emoji(request, rest)
            case "GET", ["guilds", guild_id]:
                return self._server(int(guild_id)).json()
            case "GET", ["guilds", guild_id, "roles"]:
                return self._server(int(guild_id)).roles()
            case "GET", ["guilds", guild_id, "channels"]:
                return [channel.json() for channel in world.guilds[self._server(int(guild_id)).id]]
            case "GET", ["guilds", guild_id, "members", user_id]:
                self._server(int(guild_id))
                return member_json(int(user_id))
        raise _no_route(request)

    def by_token(self, request: Request) -> Json | None:
        """Needs no permission, nor even the bot in the server."""
        interaction = self._world.interactions.get(request.path[2])
        if interaction is None or interaction.expires_at <= self._world.now():
            raise Refused(401, 50027, "Invalid Webhook Token")
        if interaction.is_by_user_install:
            _moderate(interaction.channel, request.body)
        if request.path[0] == "interactions":
            return self._answer(interaction, request)
        if interaction.took is None or request.path[1] != str(BOT_ID):
            raise Refused(404, 10015, "Unknown Webhook")
        match request.method, request.path[3:]:
            case "POST", []:
                return self._follow_up(interaction, request)
            case _, ["messages", name]:
                key = interaction.message_id if name == "@original" else int(name)
                ours = key == interaction.message_id or key in interaction.followups
                return self._on_message(
                    request, interaction.channel, interaction.channel.find(key) if ours else None
                )
        raise _no_route(request)

    def _server(self, guild_id: int) -> Server:
        server = self._world.servers.get(guild_id)
        if server is None or not server.has_bot:
            self._counts["where the bot is not"] += 1
            raise Refused(404, 10004, "Unknown Guild")
        return server

    def _channel(self, channel_id: int) -> Channel:
        channel = self._world.channels.get(channel_id)
        if channel is None:
            raise Refused(404, 10003, "Unknown Channel")
        if not channel.visible:
            self._counts["where the bot is not"] += not channel.has_bot
            self._counts["channel routes to a chat"] += bool(channel.people)
            raise Refused(403, 50001, "Missing Access")
        return channel

    def _unblocked(self, dm: Channel) -> Channel:
        if (code := self._world.dm_block) and not dm.messages:
            raise Refused(403, code, "This bot may not start direct messages")
        return dm

    def _in_channel(self, request: Request, channel: Channel, rest: list[str]) -> Json | None:
        if request.uploads:
            _need(channel, "attach_files")
        match request.method, rest:
            case "GET", []:
                return channel.json()
            case "PATCH", [] if channel.parent:
                if channel.owner_id != BOT_ID or "locked" in request.body:
                    _need(channel, "manage_threads")
                state = {"archived": channel.archived, "locked": channel.locked}
                self._world.set_thread(
                    channel, **{key: request.body.get(key, now) for key, now in state.items()}
                )
                return channel.json()
            case "DELETE", [] if channel.parent:
                _need(channel, "manage_threads")
                self._world.delete_thread(channel)
                return channel.json()
            case "POST", ["messages"]:
                return self._send(channel, request)
            case method, ["messages", key]:
                if method == "GET":
                    _need(channel, "read_message_history")
                line = channel.thread_lines.get(int(key))
                if line and method == "PATCH":
                    raise Refused(403, 50021, "Cannot execute action on a system message")
                return self._on_message(request, channel, line or channel.messages.get(int(key)))
            case "PUT", ["thread-members", "@me"]:
                return None  # it can see the thread, so it may join
            case "POST", ["threads"]:
                return self._open_thread(channel, request.body, None)
            case "POST", ["messages", key, "threads"]:
                return self._open_thread(channel, request.body, _found(channel.messages.get(int(key))))
        raise _no_route(request)

    def _send(self, channel: Channel, request: Request) -> Json:
        _need(channel, "send_messages_in_threads" if channel.parent else "send_messages")
        if channel.recipient and self._unblocked(channel).recipient in self._world.closed_dms:
            raise Refused(403, 50007, "Cannot send messages to this user")
        if channel.recipient and not self._world.shares_a_server(channel.recipient):
            raise Refused(403, 50278, "Cannot send messages to this user: no server in common")
        body = request.body | {"flags": (request.body.get("flags") or 0) & ~EPHEMERAL}
        if not body.get("enforce_nonce"):
            return self._post(channel, body, request.uploads)
        # Like Discord, answer a repeated nonce with the message that it made.
        if body["nonce"] not in channel.nonces:
            channel.nonces[body["nonce"]] = self._post(channel, body, request.uploads)
        return channel.nonces[body["nonce"]]

    def _open_thread(self, parent: Channel, body: Json, starter: Json | None) -> Json:
        if parent.parent or parent.server is None:
            raise Refused(400, 50024, "Cannot execute action on this channel type")
        private = starter is None and body.get("type", PRIVATE_THREAD) == PRIVATE_THREAD
        _need(parent, "create_private_threads" if private else "create_public_threads")
        require(1 <= len(body["name"]) <= 100, "a thread's name has 1 to 100 characters")
        key = int(starter["id"]) if starter else None
        if key in self._world.channels:
            raise Refused(400, 160004, "A thread has already been created for this message")
        if len(self._world.active_threads(parent.server.id)) >= parent.server.thread_cap:
            raise Refused(400, 160006, "Maximum number of active threads reached")
        thread = self._world.add_thread(
            parent, private=private, joined=True, name=body["name"], thread_id=key, owner_id=BOT_ID
        )
        if starter is None and not private:
            self._world.announce(thread)
        return thread.json()

    def _emoji(self, request: Request, rest: list[str]) -> Json | None:
        emojis = self._world.emojis
        match request.method, rest:
            case "GET", []:
                return {"items": list(emojis.values())}
            case "POST", []:
                name, key = request.body["name"], self._world.new_id()
                plain = name.isascii() and name.replace("_", "a").isalnum()
                require(plain and 2 <= len(name) <= 32, "an emoji's name is 2 to 32 letters, digits or _")
                require(all(one["name"] != name for one in emojis.values()), "an emoji's name is unique")
                require(len(request.body["image"]) * 3 // 4 <= 256 << 10, "an emoji is at most 256 KiB")
                emojis[key] = {"id": str(key), "name": name, "require_colons": True}
                return emojis[key]
            case "GET" | "DELETE", [named]:
                if int(named) not in emojis:
                    raise Refused(404, 10014, "Unknown Emoji")
                if request.method == "GET":
                    return emojis[int(named)]
                del emojis[int(named)]
                return None
        raise _no_route(request)

    def _on_message(self, request: Request, channel: Channel, message: Json | None) -> Json | None:
        message = _found(message)
        match request.method:
            case "GET":
                return message
            case "PATCH":
                return self._edit(channel, message, request.body, request.uploads)
            case "DELETE":
                _need_open(channel, message)
                self._world.delete(channel, int(message["id"]))
                return None
        raise _no_route(request)

    def _post(self, channel: Channel, body: Json, uploads: Uploads, viewer: int = 0) -> Json:
        flags = body.get("flags") or 0
        if channel.parent and channel.locked and not flags & EPHEMERAL:
            raise Refused(403, 160005, "Thread is locked")
        if not flags & LOADING:
            self._check(body, uploads, None)
        return self._world.post(channel, body, uploads, viewer)

    def _edit(self, channel: Channel, message: Json, body: Json, uploads: Uploads) -> Json:
        _need_open(channel, message)
        self._check(body, uploads, message)
        return self._world.edit(channel, int(message["id"]), body, uploads)

    def _check(self, body: Json, uploads: Uploads, before: Json | None) -> None:
        if uploads and (code := self._world.refuse_uploads):
            raise Refused(403 if code == 400001 else 400, code, "The upload was refused")
        rules.check_message(body, uploads, before)
        rules.check_attachments(body, uploads, before)
        for part in rules.components_in(body):
            emoji_id = (part.get("emoji") or {}).get("id")
            require(not emoji_id or int(emoji_id) in self._world.emojis, "Invalid emoji")

    def _follow_up(self, interaction: Interaction, request: Request) -> Json:
        channel, body = interaction.channel, request.body
        original = channel.find(interaction.message_id)
        if original and original["flags"] & LOADING:
            if not (body.get("flags") or 0) & COMPONENTS_V2:
                return self._edit(channel, original, body, request.uploads)  # as public as the deferral
            self.note(Refused(200, 0, "a V2 follow-up leaves the deferral unfilled"))
        if interaction.is_by_user_install and len(interaction.followups) >= FOLLOW_UPS:
            raise Refused(400, 40094, "This interaction has hit the maximum number of follow up messages")
        message = self._post_for(interaction, body, request.uploads)
        interaction.followups.append(int(message["id"]))
        return message

    def _post_for(self, interaction: Interaction, body: Json, uploads: Uploads) -> Json:
        if interaction.is_forced_private:
            body = body | {"flags": (body.get("flags") or 0) | EPHEMERAL}
        message = self._post(interaction.channel, body, uploads, interaction.user_id)
        if installer := interaction.owners.get(TO_USER):
            interaction.channel.installers[int(message["id"])] = int(installer)
        return message

    def _answer(self, interaction: Interaction, request: Request) -> Json:
        took = time.perf_counter() - interaction.sent_at
        if interaction.took is not None:
            raise Refused(400, 40060, "Interaction has already been acknowledged")
        if took > DEADLINE:
            self._counts["late"] += 1
            raise Refused(404, 10062, "Unknown interaction")
        kind = request.body["type"]
        message = self._carry_out(interaction, kind, request.body.get("data") or {}, request.uploads)
        interaction.took = took
        if not interaction.answer.done():
            size = sum(map(len, request.uploads.values()))
            interaction.answer.set_result(request.body | {"file_size": size})
        about: Json = {"id": str(interaction.id), "type": interaction.kind}
        resource = {"type": kind}
        if message:
            interaction.message_id = int(message["id"])
            about["response_message_id"] = message["id"]
            about["response_message_loading"] = bool(message["flags"] & LOADING)
            about["response_message_ephemeral"] = bool(message["flags"] & EPHEMERAL)
            # The documentation promises the message only for these two kinds.
            resource |= {"message": message} if kind in (_REPLY, _UPDATE) else {}
        return {"interaction": about, "resource": resource}

    def _carry_out(self, interaction: Interaction, kind: int, data: Json, uploads: Uploads) -> Json | None:
        channel = interaction.channel
        require((kind == _SUGGEST) == (interaction.kind == AUTOCOMPLETE), "only autocomplete takes choices")
        if kind == _SUGGEST:
            require(len(data["choices"]) <= 25, "at most 25 choices")
        elif kind == _FORM:
            require(interaction.kind != SUBMIT, "a form cannot answer a form")
            rules.check_form(data)
        elif kind in (_REPLY, _THINK):
            body = data if kind == _REPLY else {"flags": (data.get("flags") or 0) & EPHEMERAL | LOADING}
            return self._post_for(interaction, body, uploads)
        else:
            require(kind in (_DEFER, _UPDATE) and interaction.message_id, "there is no message to update")
            if kind == _UPDATE:
                return self._edit(channel, _found(channel.find(interaction.message_id)), data, uploads)
        return None


def _no_route(request: Request) -> Refused:
    return Refused(404, 0, f"The stand-in has no such route: {request.method} /{request.path[0]}/…")


def _found(message: Json | None) -> Json:
    if message is None:
        raise Refused(404, 10008, "Unknown Message")
    return message


def _moderate(channel: Channel, body: Json) -> None:
    message = body.get("data") or body
    texts = [(part.get("content") or "").lower() for part in (message, *rules.components_in(message))]
    if channel.server and any(word in text for word in channel.server.blocked_words for text in texts):
        raise Refused(400, 200000, "Message was blocked by automatic moderation")


def _need(channel: Channel, permission: str) -> None:
    if channel.server and not getattr(channel.permissions, permission):
        raise Refused(403, 50013, "Missing Permissions")


def _need_open(channel: Channel, message: Json) -> None:
    if channel.parent is None or message["flags"] & EPHEMERAL:
        return
    if channel.archived:
        raise Refused(400, 50083, "Thread is archived")
    if channel.locked:
        raise Refused(403, 160005, "Thread is locked")
