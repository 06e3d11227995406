"""The page's web server, on loopback: its files, a feed of what to draw, and what people do."""

import json
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Annotated, Literal

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, Field, ValidationError

from bot.demo.client import DemoClient, Refused
from bot.demo.internals import POLL, Place
from bot.model.errors import SetupProblem
from bot.ui.words import DEFAULT_LANGUAGE, language_for
from engine.game import Json

STATIC = Path(__file__).with_name("static")
HOST = "127.0.0.1"
_AVATAR_COLOURS = ("#c2447e", "#1a7f8e", "#b0650f")  # as in messages.css
_AVATAR = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path fill="{}" d="M0 0h10v10H0z"/>'
    '<g fill="#fff"><circle cx="5" cy="4" r="2"/><circle cx="5" cy="10" r="3.5"/></g></svg>'
)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Action(BaseModel):
    do: Literal["press", "command", "commands", "dismiss", "say"]
    version: str = ""  # of the message
    custom_id: str = ""
    values: list[str] = []
    name: str = ""
    options: dict[str, str] = {}
    focused: str | None = None
    text: Annotated[str, Field(max_length=2000)] = ""


@asynccontextmanager
async def serve(client: DemoClient, port: int) -> AsyncIterator[str]:
    """Yields the page's address."""
    routes = _Routes(client)
    app = web.Application(middlewares=[_own_page_only])
    app.on_response_prepare.append(_add_headers)
    app.add_routes(
        [
            web.get("/", routes.index),
            web.get("/setup", routes.setup),
            web.get(r"/feed/{user:\d{1,20}}/{channel:\d{1,20}}", routes.feed),
            web.post(r"/act/{user:\d{1,20}}/{channel:\d{1,20}}", routes.act),
            web.get("/attachments/{path:.+}", routes.attachment),
            web.get(r"/emojis/{id:\d{1,20}}", routes.emoji),
            web.get(r"/avatars/{user:\d{1,20}}/{number:[0-2]}.png", routes.avatar),
            web.static("/static", STATIC),
        ]
    )
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, HOST, port).start()
        except OSError as error:
            raise SetupProblem(f"Cannot serve the demo on port {port}: {error.strerror}") from None
        yield f"http://{HOST}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Another site gives itself away by its Origin, or by its Host if it points its name at loopback."""
    own = f"http://{request.host}"
    if request.host.partition(":")[0] not in (HOST, "localhost") or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden(text="Only the demo's own page may use this address.")
    return await handler(request)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-cache")


def _unchanging(media_type: str | None, body: bytes | None) -> web.Response:
    if body is None:
        raise web.HTTPNotFound
    return web.Response(
        body=body, content_type=media_type, headers={"Cache-Control": "max-age=86400, immutable"}
    )


def page_words(language: str) -> dict[str, str]:
    """The page's own words, as far as they are translated into this language."""
    file = STATIC.with_name("locales") / f"{language}.json"
    words = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    return {key: text for key, text in words.items() if text}


class _Routes:
    def __init__(self, client: DemoClient) -> None:
        self._client, self._discord = client, client.discord

    async def index(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(STATIC / "index.html")

    async def setup(self, request: web.Request) -> web.Response:
        discord = self._discord
        return web.json_response(
            {
                "locale": discord.locale,
                "words": page_words(DEFAULT_LANGUAGE) | page_words(language_for(discord.locale)),
                "people": [
                    {"id": str(user_id), "name": name, "dm": str(discord.dm_of(user_id))}
                    for user_id, name in discord.people.items()
                ],
                "channel": str(discord.channel_id),
            }
        )

    async def attachment(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        return _unchanging(mimetypes.guess_type(path)[0], self._discord.attachment(path))

    async def emoji(self, request: web.Request) -> web.Response:
        return _unchanging(*self._discord.emoji_image(int(request.match_info["id"])) or (None, None))

    async def avatar(self, request: web.Request) -> web.Response:
        """The page asks here for what Discord would show from its own servers."""
        colour = _AVATAR_COLOURS[int(request.match_info["number"])]
        return _unchanging("image/svg+xml", _AVATAR.format(colour).encode())

    async def feed(self, request: web.Request) -> web.WebSocketResponse:
        place, socket = self._place(request), web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        sent = None
        with suppress(ConnectionError):
            while not socket.closed and self._discord.can_see(place):
                if sent != self._client.revision:
                    sent = self._client.revision
                    await socket.send_json(self._client.screen(place))
                with suppress(TimeoutError):
                    await socket.receive(POLL)
        return socket

    async def act(self, request: web.Request) -> web.Response:
        place = self._place(request)
        try:
            return web.json_response(await self._do(place, Action.model_validate_json(await request.read())))
        except ValidationError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        except Refused as refused:
            return web.json_response({"error": refused.key, "field": refused.field})

    async def _do(self, place: Place, action: Action) -> Json:
        match action.do:
            case "press":
                return await self._client.press(place, action.version, action.custom_id, action.values)
            case "command":
                return await self._client.command(place, action.name, action.options, action.focused)
            case "commands":
                return {"commands": self._discord.commands(place)}
            case "dismiss":
                self._client.dismiss(place, action.version)
            case "say" if action.text.strip():
                self._discord.say(place, action.text)
        return {}

    def _place(self, request: web.Request) -> Place:
        place = Place(int(request.match_info["user"]), int(request.match_info["channel"]))
        if not self._discord.can_see(place):
            raise web.HTTPNotFound(text="This person has no such channel.")
        return place
