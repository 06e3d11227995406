"""The stand-in's HTTP side: the token, and requests that go astray."""

import asyncio
import json
import re
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any

from aiohttp import web

from benchmarks.wire.gateway import Gateway
from benchmarks.wire.limits import Limits
from benchmarks.wire.places import Channel
from benchmarks.wire.responses import refuse, respond, too_many
from benchmarks.wire.routes import Request, Routes
from benchmarks.wire.rules import Refused, Uploads
from benchmarks.wire.world import World

__all__ = ["TOKEN", "StandIn", "refuse", "too_many"]

TOKEN = "MTAwMDAwMDAwMDAwMDAwMDAx.loopback.only-the-stand-in-accepts-this"

# Is given the request and the way to carry it out, and may fail, delay or cut it.
Meddler = Callable[[web.Request, Callable[[], web.Response]], Awaitable[web.Response]]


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
        self.limits = Limits(self.counts, on_messages=channel_limit)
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
        self.counts["uploads"] += len(uploads)

        def carry_out() -> web.Response:
            if request.path[0] in ("interactions", "webhooks"):
                self.counts["exempt"] += 1
                wanted = http.query.get("with_response", "").lower() in ("1", "true")
                return self.limits.within_route_limit(request, lambda: self._by_token(request, wanted))
            if http.headers.get("Authorization") != f"Bot {TOKEN}":
                return refuse(401, 0)
            self.counts["limited"] += 1
            return self.limits.over_global_limit() or self.limits.within_route_limit(
                request, lambda: self._by_bot(request)
            )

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

    def _by_token(self, request: Request, wants_response: bool) -> web.Response:
        response = self._respond(self._routes.by_token, request)
        unwanted = request.path[0] == "interactions" and not wants_response
        return web.Response(status=204) if unwanted and response.status == 200 else response

    def _by_bot(self, request: Request) -> web.Response:
        if request.path == ["gateway", "bot"]:
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return respond({"url": self.gateway.url, "shards": self.shards, "session_start_limit": limit})
        return self._respond(self._routes.by_bot, request)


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
