"""The stand-in's HTTP side: the token, the rate limits, and requests that go astray."""

import asyncio
import json
import re
import time
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable
from typing import Any

from aiohttp import web

from benchmarks.wire.gateway import Gateway
from benchmarks.wire.routes import Request, Routes
from benchmarks.wire.rules import Refused, Uploads
from benchmarks.wire.world import Channel, World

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


def refuse(status: int, code: int, reason: str = "Refused") -> web.Response:
    return respond({"message": reason, "code": code}, status)


def too_many(retry_after: float, *, is_global: bool = False) -> web.Response:
    body = {"message": "You are being rate limited.", "retry_after": retry_after, "global": is_global}
    return respond(body, 429, Via="1.1 stand-in", Retry_After=str(int(retry_after) + 1))


class LateEdit:
    """An edit that the bot gives up on, and that Discord carries out all the same."""

    def __init__(self, status: int | None) -> None:
        self.caught = asyncio.Event()
        self._status = status
        self._carry_out: Callable[[], web.Response]
        self._outcome: asyncio.Future[web.Response] = asyncio.get_running_loop().create_future()

    async def hold(self, carry_out: Callable[[], web.Response]) -> web.Response:
        self._carry_out = carry_out
        self.caught.set()
        return refuse(self._status, 0) if self._status else await asyncio.shield(self._outcome)

    def apply(self) -> None:
        """Carry it out now, once it is `caught`."""
        self._outcome.set_result(self._carry_out())


class StandIn:
    """`counts["invalid"]` counts the requests that broke a rule; `violations` has the latest reasons."""

    def __init__(self, *, channel_limit: bool = True) -> None:
        self.world = World()
        self.gateway = Gateway(self.world)
        self.counts: Counter[str] = Counter()
        self.meddler: Meddler | None = None
        self.port = 0
        self.shards = 1
        self._routes = Routes(self.world, self.counts)
        self.violations = self._routes.violations
        self._channel_limit = channel_limit
        self._recent: deque[float] = deque()
        self._windows: dict[tuple[str, str], tuple[float, int]] = defaultdict(lambda: (0.0, 0))
        self._late_edit: LateEdit | None = None
        app = web.Application(client_max_size=10 << 20)
        app.add_routes([web.get("/", self.gateway.serve), web.route("*", "/api/v10/{path:.*}", self._serve)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)

    async def __aenter__(self) -> "StandIn":
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.world.url = f"http://127.0.0.1:{self.port}"
        self.gateway.url = f"ws://127.0.0.1:{self.port}/"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    def dm_of(self, user_id: int) -> Channel:
        return self.world.dm_of(user_id)

    def hold_next_edit(self, status: int | None = 503) -> LateEdit:
        """The next PATCH gets `status` at once, or with None no answer until it is applied."""
        self._late_edit = LateEdit(status)
        return self._late_edit

    async def _serve(self, http: web.Request) -> web.Response:
        try:
            body, uploads = _decode(await http.read(), http.headers.get("Content-Type", ""))
        except ConnectionError:
            return refuse(400, 0)  # the bot was killed in mid-request
        request = Request(http.method, http.match_info["path"].split("/"), body, uploads)

        def carry_out() -> web.Response:
            if request.path[0] in ("interactions", "webhooks"):
                self.counts["exempt"] += 1
                response = self._respond(self._routes.by_token, request)
                wanted = http.query.get("with_response", "").lower() in ("1", "true")
                unwanted = request.path[0] == "interactions" and not wanted
                return web.Response(status=204) if unwanted and response.status == 200 else response
            if http.headers.get("Authorization") != f"Bot {TOKEN}":
                return refuse(401, 0)
            self.counts["limited"] += 1
            return self._over_global_limit() or self._by_bot(request)

        if self._late_edit and http.method == "PATCH":
            late, self._late_edit = self._late_edit, None
            return await late.hold(carry_out)
        return await self.meddler(http, carry_out) if self.meddler else carry_out()

    def _respond(self, route: Callable[[Request], Any], request: Request) -> web.Response:
        try:
            result = route(request)
        except Refused as refusal:
            self._routes.note(refusal)
            return refuse(refusal.status, refusal.code, str(refusal))
        return web.Response(status=204) if result is None else respond(result)

    def _over_global_limit(self) -> web.Response | None:
        now = time.perf_counter()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= GLOBAL_LIMIT:
            self.counts["global 429"] += 1
            return too_many(self._recent[0] + 1 - now, is_global=True)
        self._recent.append(now)
        return None

    def _by_bot(self, request: Request) -> web.Response:
        match request.path:
            case ["gateway", "bot"]:
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return respond({"url": self.gateway.url, "shards": self.shards, "session_start_limit": limit})
            case ["channels", channel_id, "messages", *_] if self._channel_limit:
                return self._within_channel_limit(request, channel_id)
        return self._respond(self._routes.by_bot, request)

    def _within_channel_limit(self, request: Request, channel_id: str) -> web.Response:
        now, bucket = time.perf_counter(), (request.method, channel_id)
        ends, used = self._windows[bucket]
        ends, used = (ends, used) if now < ends else (now + CHANNEL_WINDOW, 0)
        if used >= CHANNEL_LIMIT:
            self.counts["channel 429"] += 1
            return too_many(ends - now)
        response = self._respond(self._routes.by_bot, request)
        if response.status != 403:
            self._windows[bucket] = ends, used + 1
            limits = {
                "Bucket": request.method,
                "Limit": CHANNEL_LIMIT,
                "Remaining": CHANNEL_LIMIT - used - 1,
                "Reset-After": ends - now,
            }
            response.headers.update({f"X-RateLimit-{name}": str(value) for name, value in limits.items()})
        return response


def _decode(raw: bytes, content_type: str) -> tuple[Any, Uploads]:
    """The JSON and the files. aiohttp's own multipart reader would cost more than the bot does."""
    boundary = re.search(r"boundary=(\S+)", content_type)
    if boundary is None:
        return json.loads(raw or b"{}"), {}
    body, uploads = {}, {}
    for part in raw.split(b"--" + boundary[1].encode())[1:-1]:
        headers, _, data = part.partition(b"\r\n\r\n")
        if name := re.search(rb'filename="([^"]*)"', headers):
            uploads[name[1].decode()] = data[:-2]
        else:
            body = json.loads(data)
    return body, uploads
