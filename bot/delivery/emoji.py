"""The games' art for buttons, as application emoji: uploaded once, and found again by name."""

import logging

import discord

from bot.delivery.builder import MessageBuilder
from bot.delivery.failures import RequestFailed
from bot.delivery.sender import Sender
from bot.games import GAME_UIS
from bot.pictures.renderer import DrawingFailed, Renderer

log = logging.getLogger(__name__)


async def load_art(
    client: discord.Client, sender: Sender, builder: MessageBuilder, renderer: Renderer
) -> None:
    """Buttons have plain emoji until this is done, and keep them if it fails."""
    wanted = {f"{name}-{key}": art for name, ui in GAME_UIS.items() for key, art in ui.button_art.items()}
    found = {}
    try:
        with await sender.pacer.for_dm():
            owned = {emoji.name: emoji for emoji in await sender.limited(client.fetch_application_emojis())}
        for key, picture in wanted.items():
            name = key.replace("-", "_")
            if name not in owned:
                image = await renderer.draw(picture)
                with await sender.pacer.for_dm():
                    owned[name] = await sender.limited(
                        client.create_application_emoji(name=name, image=image)
                    )
            found[key] = discord.PartialEmoji(name=name, id=owned[name].id)
    except (RequestFailed, DrawingFailed) as error:
        log.warning("The buttons' art could not be uploaded, and is tried again at the next start: %s", error)
    builder.art.update(found)
