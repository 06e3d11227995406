"""Turns a message into a request body, drawing its picture off the event loop."""

import asyncio
import hashlib
from contextlib import nullcontext

from bot.logs import report_bug
from bot.pictures.picture import Picture
from bot.pictures.renderer import Renderer
from bot.transport.api import Body
from bot.transport.reply import NO_MENTIONS
from bot.ui.blocks import Message

COMPONENTS_V2 = 1 << 15
# Pictures waiting to be drawn.
BEHIND_AT = 3  # for answers: the table is answered first, and its new picture follows
BUSY_AT = 6  # beats are left out
STRAINED_AT = 12  # hands go without
FULL_AT = 40  # every message does
_FILENAME = "picture.png"


def digest(*content: object) -> str:
    """24 characters, so that it also serves as a nonce."""
    return hashlib.blake2b(repr(content).encode(errors="replace"), digest_size=12).hexdigest()


class Easel:
    def __init__(self, studio: Renderer) -> None:
        self._studio = studio
        self.waiting = 0
        self.dropped = 0
        self._answers_waiting = 0
        self._unhurried = asyncio.Lock()

    @property
    def busy(self) -> bool:
        return self.waiting >= BUSY_AT

    @property
    def behind(self) -> bool:
        return self._answers_waiting >= BEHIND_AT

    async def body(
        self, message: Message, *, pictures: bool, attached: str = "", urgent: bool = False
    ) -> tuple[Body, str]:
        """The body, and the digest of its picture if it has one. `attached` is the digest already there."""
        picture, files = "", list(message.files)
        if pictures and message.scene is not None:
            picture = digest(message.scene)
            if picture != attached:
                image = await self._draw(message.scene, urgent)
                picture = picture if image else ""
                files += [(_FILENAME, image)] if image else []
        json = {
            "flags": COMPONENTS_V2,
            "components": message.components(_FILENAME if picture else None),
            "allowed_mentions": NO_MENTIONS,
        }
        if files or not picture:
            # Naming the attachments replaces them; leaving the key out keeps the picture that is there.
            json["attachments"] = [{"id": index, "filename": name} for index, (name, _) in enumerate(files)]
        return Body(json, tuple(files)), picture

    async def _draw(self, scene: Picture, urgent: bool) -> bytes:
        if self.waiting >= FULL_AT:
            self.dropped += 1
            return b""
        self.waiting += 1
        self._answers_waiting += urgent
        try:
            # Only one unhurried picture is ever in line, so an answer waits for at most that one.
            async with nullcontext() if urgent else self._unhurried:
                return await self._studio.draw(scene)
        except Exception as error:
            report_bug(error, "drawing a picture")  # the text is complete without it
            return b""
        finally:
            self.waiting -= 1
            self._answers_waiting -= urgent
