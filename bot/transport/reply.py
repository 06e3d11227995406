"""The answer to one interaction: exactly one, and in time."""

import asyncio
import logging
from collections.abc import Callable

import discord
from discord import InteractionResponseType as Kind

from bot.transport.api import Api, Body, Trouble
from bot.words import Translator, language_for, translator_for
from bot.workers import Workers
from engine.game import Json

log = logging.getLogger(__name__)

PATIENCE = 2.0  # of Discord's three seconds; after this the answer is deferred
EPHEMERAL = 1 << 6
NO_MENTIONS: Json = {"parse": []}


def private_line(text: str) -> Body:
    return Body({"content": text, "flags": EPHEMERAL, "allowed_mentions": NO_MENTIONS})


class Reply:
    def __init__(
        self, api: Api, workers: Workers, interaction: discord.Interaction, answered: Callable[[float], None]
    ) -> None:
        """`answered` hears how long the first answer took."""
        self.interaction = interaction
        self.words: Translator = translator_for(language_for(interaction.locale))
        self._api, self._answered = api, answered
        self._first: Kind | None = None
        self._order = asyncio.Lock()
        self._tried = asyncio.Event()
        loop = asyncio.get_running_loop()
        self._began = loop.time()
        self._watchdog = loop.call_later(PATIENCE, lambda: workers.spawn(self.defer()))

    @property
    def message_id(self) -> int | None:
        """The message whose control was pressed."""
        return self.interaction.message.id if self.interaction.message else None

    async def say(self, key: str, /, **facts: str | int) -> None:
        await self.privately(private_line(self.words(key, **facts)))

    async def privately(self, body: Body) -> None:
        body = Body({**body.json, "flags": body.json.get("flags", 0) | EPHEMERAL}, body.files)
        try:
            async with self._order:
                if self._first is None:
                    await self._answer(Kind.channel_message, body)
                else:
                    # After a private deferral, this fills it in.
                    await self._api.follow_up(self.interaction.token, body)
        except Trouble as trouble:
            log.info("A private answer was not delivered: %s", trouble)

    async def turn_page(self, body: Body) -> None:
        """Replace the private message that was pressed, or else start one."""
        pressed = self.interaction.message
        if pressed is None or not pressed.flags.ephemeral:
            await self.privately(body)
            return
        try:
            await self.update(body)
        except Trouble as trouble:
            log.info("A page was not delivered: %s", trouble)

    async def update(self, body: Body) -> Json:
        """Edit the message that was pressed. Raises `Trouble`."""
        async with self._order:
            if self._first is None:
                return await self._answer(Kind.message_update, body)
            return await self._api.edit_answer(self.interaction.token, body)

    async def publish(self, body: Body) -> Json | None:
        """Answer with a public message, unless it is too late for that. Raises `Trouble`."""
        async with self._order:
            return await self._answer(Kind.channel_message, body) if self._first is None else None

    async def open_form(self, form: Json) -> None:
        try:
            async with self._order:
                if self._first is None:
                    await self._answer(Kind.modal, Body(form))
                    return
        except Trouble as trouble:
            log.info("A form was not delivered: %s", trouble)
            return
        await self.say("press-again")

    async def defer(self) -> bool:
        """Acknowledge without a word. True if the token can now edit the pressed message."""
        async with self._order:
            if self._first is None:
                try:
                    if self.message_id is None:
                        await self._answer(Kind.deferred_channel_message, Body({"flags": EPHEMERAL}))
                    else:
                        await self._answer(Kind.deferred_message_update, None)
                except Trouble as trouble:
                    log.info("An acknowledgement was not delivered: %s", trouble)
                    return False
            return self._first in (Kind.deferred_message_update, Kind.message_update)

    async def settled(self) -> None:
        """Wait for the first answer, which any follow-up needs."""
        await self._tried.wait()

    async def _answer(self, kind: Kind, body: Body | None) -> Json:
        self._watchdog.cancel()
        try:
            message = await self._api.answer(self.interaction, kind.value, body)
        except Trouble as trouble:
            # Discord turned the content down, so the interaction can still be answered.
            self._first = None if trouble.status in (400, 403) and trouble.code != 40060 else kind
            raise
        finally:
            self._tried.set()
        self._first = kind
        self._answered(asyncio.get_running_loop().time() - self._began)
        return message
