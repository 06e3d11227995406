"""The stand-in's HTTP side. It enforces the 3 s deadline, the global limit and a per-channel limit."""

import json
import re
import time
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable
from typing import Any

from aiohttp import web

from benchmarks.wire.gateway import Gateway
from benchmarks.wire.world import BOT_ID, DEADLINE, EPHEMERAL, Channel, Interaction, World, user_json
from engine.game import Json

GLOBAL_LIMIT = 50  # a second
CHANNEL_LIMIT, CHANNEL_WINDOW = 5, 5.0
TOKEN = "MTAwMDAwMDAwMDAwMDAwMDAx.loopback.only-the-stand-in-accepts-this"

# Is given the request and the way to carry it out, and may fail, delay or cut it.
Meddler = Callable[[web.Request, Callable[[], web.Response]], Awaitable[web.Response]]


def respond(data: Any, status: int = 200, **headers: str) -> web.Response:
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return web.Response(
        body=json.dumps(data).encode(), status=status, headers={"Content-Type": "application/json", **named}
    )


def refuse(status: int, code: int) -> web.Response:
    return respond({"message": "Refused", "code": code}, status)


def too_many(retry_after: float, *, is_global: bool = False) -> web.Response:
    body = {"message": "You are being rate limited.", "retry_after": retry_after, "global": is_global}
    return respond(body, 429, Via="1.1 stand-in", Retry_After=str(int(retry_after) + 1))


class StandIn:
    def __init__(self, *, channel_limit: bool = True) -> None:
        self.world = World()
        self.gateway = Gateway(self.world)
        self.counts: Counter[str] = Counter()
        self.meddler: Meddler | None = None
        self.port = 0
        self.shards = 1
        self._channel_limit = channel_limit
        self._recent: deque[float] = deque()
        self._windows: dict[tuple[str, int], tuple[float, int]] = defaultdict(lambda: (0.0, 0))
        self._dms: dict[int, Channel] = {}
        app = web.Application()
        app.add_routes([web.get("/", self.gateway.serve), web.route("*", "/api/v10/{path:.*}", self._serve)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)

    async def __aenter__(self) -> "StandIn":
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    def dm_of(self, user_id: int) -> Channel:
        if user_id not in self._dms:
            self._dms[user_id] = self.world.add_channel(None)
        return self._dms[user_id]

    async def _serve(self, request: web.Request) -> web.Response:
        try:
            body, file = _decode(await request.read(), request.headers.get("Content-Type", ""))
        except ConnectionError:
            return refuse(400, 0)  # the bot was killed in mid-request
        path = request.match_info["path"].split("/")

        def carry_out() -> web.Response:
            if path[0] in ("interactions", "webhooks"):
                self.counts["exempt"] += 1
                response = self._by_token(request.method, path, body, file)
                unwanted = path[0] == "interactions" and "with_response" not in request.query
                return web.Response(status=204) if unwanted and response.status == 200 else response
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return refuse(401, 0)
            self.counts["limited"] += 1
            return self._over_global_limit() or self._by_bot(request.method, path, body, file)

        return await self.meddler(request, carry_out) if self.meddler else carry_out()

    def _over_global_limit(self) -> web.Response | None:
        now = time.perf_counter()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= GLOBAL_LIMIT:
            self.counts["global 429"] += 1
            return too_many(self._recent[0] + 1 - now, is_global=True)
        self._recent.append(now)
        return None

    def _by_bot(self, method: str, path: list[str], body: Any, file: bytes | None) -> web.Response:
        match method, path:
            case "GET", ["users", "@me"]:
                return respond(user_json(BOT_ID))
            case "GET", ["oauth2", "applications", "@me"]:
                about = {
                    "name": "Parlor",
                    "description": "",
                    "icon": None,
                    "verify_key": "",
                    "owner": user_json(1),
                }
                return respond(
                    {"id": str(BOT_ID), "bot_public": True, "bot_require_code_grant": False, **about}
                )
            case "GET", ["gateway", "bot"]:
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return respond({"url": self.gateway.url, "shards": self.shards, "session_start_limit": limit})
            case "GET" | "PUT", ["applications", _, "commands"]:
                if method == "PUT":
                    self.counts["syncs"] += 1
                    self.world.commands = [one | {"id": "1", "application_id": str(BOT_ID)} for one in body]
                return respond(self.world.commands)
            case "POST", ["users", "@me", "channels"]:
                return respond({"id": str(self.dm_of(int(body["recipient_id"])).id), "type": 1})
            case _, ["channels", channel_id, "messages", *rest] if int(channel_id) in self.world.channels:
                return self._in_channel(method, self.world.channels[int(channel_id)], rest, body, file)
        return refuse(404, 10003)

    def _in_channel(
        self, method: str, channel: Channel, rest: list[str], body: Json, file: bytes | None
    ) -> web.Response:
        if channel.locked:
            return refuse(403, 50013)
        now = time.perf_counter()
        ends, used = self._windows[method, channel.id]
        ends, used = (ends, used) if now < ends else (now + CHANNEL_WINDOW, 0)
        if self._channel_limit and used >= CHANNEL_LIMIT:
            self.counts["channel 429"] += 1
            return too_many(ends - now)
        self._windows[method, channel.id] = ends, used + 1
        if method == "POST":
            # Like Discord, answer a repeated nonce with the message that it made.
            message = channel.nonces.get(body["nonce"]) or self.world.post(channel, body, file)
            channel.nonces[body["nonce"]] = message
        elif int(rest[0]) not in channel.messages:
            return refuse(404, 10008)
        elif method == "PATCH":
            message = self.world.edit(channel, int(rest[0]), body, file)
        else:
            self.world.delete(channel, int(rest[0]))
            message = {}
        limits = {
            "Bucket": method,
            "Limit": CHANNEL_LIMIT,
            "Remaining": CHANNEL_LIMIT - used - 1,
            "Reset_After": ends - now,
        }
        headers = (
            {f"X_RateLimit_{name}": str(value) for name, value in limits.items()}
            if self._channel_limit
            else {}
        )
        return respond(message, 200, **headers)

    def _by_token(self, method: str, path: list[str], body: Json, file: bytes | None) -> web.Response:
        interaction = self.world.interactions.get(path[2])
        if interaction is None:
            return refuse(401, 50027)
        if path[0] == "interactions":
            return self._answer(interaction, body, file)
        if interaction.took is None:
            return refuse(404, 10015)
        channel = interaction.channel
        if method == "POST":
            return respond(self.world.post(channel, body, file))
        if interaction.private:
            return respond(self.world.message(channel, BOT_ID, body | {"flags": EPHEMERAL}))
        if interaction.message_id not in channel.messages:
            return refuse(404, 10008)
        return respond(self.world.edit(channel, interaction.message_id, body, file))

    def _answer(self, interaction: Interaction, body: Json, file: bytes | None) -> web.Response:
        took, channel, data = (
            time.perf_counter() - interaction.sent_at,
            interaction.channel,
            body.get("data") or {},
        )
        if interaction.took is not None:
            return refuse(400, 40060)
        if took > DEADLINE:
            self.counts["late"] += 1
            return refuse(404, 10062)
        resource: Json = {"type": body["type"]}
        if body["type"] in (4, 5):
            resource["message"] = self.world.post(channel, data, file)
            interaction.message_id = int(resource["message"]["id"])
            interaction.private = bool(data.get("flags", 0) & EPHEMERAL)
        elif body["type"] == 7:
            if interaction.message_id not in channel.messages:
                return refuse(404, 10008)
            resource["message"] = self.world.edit(channel, interaction.message_id, data, file)
        interaction.took = took
        if not interaction.answer.done():
            interaction.answer.set_result(body | {"file_size": len(file or b"")})
        return respond({"interaction": {"id": str(interaction.id), "type": 3}, "resource": resource})


def _decode(raw: bytes, content_type: str) -> tuple[Any, bytes | None]:
    """The JSON and the first file. aiohttp's own multipart reader would cost more than the bot does."""
    boundary = re.search(r"boundary=(\S+)", content_type)
    if boundary is None:
        return json.loads(raw or b"{}"), None
    parts = [part.partition(b"\r\n\r\n")[2][:-2] for part in raw.split(b"--" + boundary[1].encode())[1:-1]]
    return json.loads(parts[0]), parts[1]
