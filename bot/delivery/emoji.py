"""The buttons' art and the critters' faces, as application emoji: uploaded once, and found again by name."""

import logging
from collections.abc import Iterable

import discord

from bot.delivery.builder import MessageBuilder
from bot.delivery.failures import RequestFailed
from bot.delivery.sender import Sender
from bot.games import all_art
from bot.pictures.renderer import Renderer
from bot.runtime.offloader import JobFailed
from bot.runtime.workers import Workers

log = logging.getLogger(__name__)

RELOAD_AFTER = 60  # seconds after Discord has refused a button's art
RETRY_AFTER = 3600  # seconds after an upload has failed


def _name_of(key: str) -> str:
    return key.replace("-", "_")


def art_among(owned: Iterable[discord.Emoji]) -> dict[str, discord.PartialEmoji]:
    """Those of the application's emoji that are the games' art, by its key."""
    by_name = {emoji.name: discord.PartialEmoji(name=emoji.name, id=emoji.id) for emoji in owned}
    return {key: by_name[_name_of(key)] for key in all_art() if _name_of(key) in by_name}


def keep_art(
    client: discord.Client, sender: Sender, builder: MessageBuilder, renderer: Renderer, workers: Workers
) -> None:
    """Load the art now, and again whenever Discord refuses it. Meanwhile, buttons have plain emoji."""

    async def load() -> float | None:
        owned = []
        try:
            owned = await sender.paced(client.fetch_application_emojis)
            found = art_among(owned)
            for key, picture in all_art().items():
                if key not in found:
                    name, image = _name_of(key), await renderer.draw(picture)
                    owned.append(await sender.paced(client.create_application_emoji, name=name, image=image))
        except (RequestFailed, JobFailed) as error:
            log.warning("The buttons' art could not be uploaded, and is tried again in an hour: %s", error)
            return RETRY_AFTER
        finally:
            builder.art.update(art_among(owned))
        return None

    builder.on_art_refused = lambda: workers.wake("art", load, RELOAD_AFTER)
    workers.wake("art", load)
