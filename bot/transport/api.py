"""The few requests that the bot makes, sent as plain JSON through discord.py's two HTTP clients.

Messages here hold no state, so building and parsing `View` and `Message` objects would only cost time.
This is the one module that relies on discord.py's internals.
"""

import asyncio
import io
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.transport.pacer import Pacer, Slot
from engine.game import Json

REQUEST_TIMEOUT = 15
ANSWER_TIMEOUT = 5
TOKEN_LIFE = 14 * 60  # Discord's 15 minutes, with a margin

_NEW_MESSAGE = discord.InteractionResponseType.channel_message.value
_ORIGINAL = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
_MESSAGE = "/channels/{channel_id}/messages/{message_id}"


class Body(NamedTuple):
    json: Json
    files: tuple[tuple[str, bytes], ...] = ()


class Trouble(Exception):
    """A request failed. It holds only numbers, because URLs and bodies hold tokens and hands."""

    def __init__(self, status: int = 0, code: int = 0) -> None:
        super().__init__(f"HTTP {status}, code {code}" if status else "no answer")
        self.status, self.code = status, code

    @property
    def passing(self) -> bool:
        """The request may have worked, and trying again soon may."""
        return self.status in (0, 429) or self.status >= 500

    @property
    def message_gone(self) -> bool:
        return self.code == 10008

    @property
    def channel_gone(self) -> bool:
        return self.code in (10003, 10004)

    @property
    def archived(self) -> bool:
        return self.code == 50083

    @property
    def locked_out(self) -> bool:
        return self.code in (50001, 50013, 160005) or self.status == 403

    @property
    def dms_closed(self) -> bool:
        return self.code in (50007, 50278)


class Api:
    def __init__(self, client: discord.Client) -> None:
        self.pacer = Pacer()
        self.requests: Counter[str] = Counter()
        self._client = client
        # Discord echoes every edit, and discord.py would parse each for no listener.
        client._connection.parsers["MESSAGE_UPDATE"] = lambda data: None

    # Exempt from the global limit.

    async def answer(self, interaction: discord.Interaction, kind: int, body: Body | None) -> Json:
        """Returns the message that the answer made, if any."""
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
        wrapped = Body({"type": kind, "data": body.json}, body.files) if body else Body({"type": kind})
        echo = {"with_response": "1"} if kind == _NEW_MESSAGE else None
        response = await self._exempt(route, wrapped, ANSWER_TIMEOUT, echo)
        message: Json = (response.get("resource") or {}).get("message") or {}
        return message

    async def edit_answer(self, token: str, body: Body) -> Json:
        route = Route("PATCH", _ORIGINAL, webhook_id=self._client.application_id, webhook_token=token)
        return await self._exempt(route, body, REQUEST_TIMEOUT)

    async def follow_up(self, token: str, body: Body) -> Json:
        path = "/webhooks/{webhook_id}/{webhook_token}"
        route = Route("POST", path, webhook_id=self._client.application_id, webhook_token=token)
        return await self._exempt(route, body, REQUEST_TIMEOUT)

    # Limited, so each takes a slot from the pacer.

    async def post(self, slot: Slot, channel_id: int, body: Body, nonce: str) -> Json:
        once = Body({**body.json, "nonce": nonce, "enforce_nonce": True}, body.files)
        return await self._limited(
            slot, Route("POST", "/channels/{channel_id}/messages", channel_id=channel_id), once
        )

    async def edit(self, slot: Slot, channel_id: int, message_id: int, body: Body) -> Json:
        return await self._limited(
            slot, Route("PATCH", _MESSAGE, channel_id=channel_id, message_id=message_id), body
        )

    async def delete(self, slot: Slot, channel_id: int, message_id: int) -> None:
        await self._limited(
            slot, Route("DELETE", _MESSAGE, channel_id=channel_id, message_id=message_id), None
        )

    async def open_dm(self, slot: Slot, user_id: int) -> int:
        route = Route("POST", "/users/@me/channels")
        return int((await self._limited(slot, route, Body({"recipient_id": user_id})))["id"])

    async def open_thread(self, slot: Slot, channel_id: int, name: str) -> int:
        route = Route("POST", "/channels/{channel_id}/threads", channel_id=channel_id)
        thread = {
            "name": name[:100],
            "type": discord.ChannelType.public_thread.value,
            "auto_archive_duration": 4320,
        }
        return int((await self._limited(slot, route, Body(thread)))["id"])

    async def _exempt(self, route: Route, body: Body, seconds: float, params: Json | None = None) -> Json:
        self.requests["exempt"] += 1
        files, form = _multipart(body)
        session = getattr(self._client.http, "_HTTPClient__session", None)
        with self._as_trouble():
            async with asyncio.timeout(seconds):
                response = await async_context.get().request(
                    route,
                    session,  # type: ignore[arg-type]
                    payload=None if files else body.json,
                    multipart=form,
                    files=files,
                    params=params,
                )
        return response if isinstance(response, dict) else {}

    async def _limited(self, slot: Slot, route: Route, body: Body | None) -> Json:
        self.requests["limited"] += 1
        # aiohttp's timeout, not asyncio's: cancelled during a global 429, discord.py would block for ever.
        sending: dict[str, Any] = {"timeout": aiohttp.ClientTimeout(total=REQUEST_TIMEOUT)}
        if body is not None:
            files, form = _multipart(body)
            sending |= {"files": files, "form": form} if files else {"json": body.json}
        try:
            with self._as_trouble():
                response = await self._client.http.request(route, **sending)
        finally:
            slot.finish()
        return response if isinstance(response, dict) else {}

    @contextmanager
    def _as_trouble(self) -> Iterator[None]:
        try:
            yield
        except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
            self.requests["failed"] += 1
            if isinstance(error, discord.HTTPException):
                raise Trouble(error.status, error.code) from None
            raise Trouble(429 if isinstance(error, discord.RateLimited) else 0) from None


def _multipart(body: Body) -> tuple[list[discord.File], list[Json]]:
    files = [discord.File(io.BytesIO(data), name) for name, data in body.files]
    form: list[Json] = [{"name": "payload_json", "value": json.dumps(body.json)}] if files else []
    for index, file in enumerate(files):
        kind = "application/octet-stream"
        form.append(
            {"name": f"files[{index}]", "value": file.fp, "filename": file.filename, "content_type": kind}
        )
    return files, form
