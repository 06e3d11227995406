"""Slash commands in every language, and syncing them only when they have changed."""

import hashlib
import json
import logging
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot.store import meta
from bot.store.database import Database
from bot.ui.words import DEFAULT_LANGUAGE, language_for, translator_for

log = logging.getLogger(__name__)

_NEED_NO_BOT = {
    *("play", "practice", "daily", "table", "hand", "leave", "end"),
    *("games", "stats", "replay", "rules", "help", "privacy"),
}


def offer_from_accounts(tree: app_commands.CommandTree[Any]) -> None:
    """Let people who have added the app to their account use these commands in any chat."""
    for command in tree.get_commands():
        if command.name in _NEED_NO_BOT:
            in_bot_dm = command.allowed_contexts is not None and command.allowed_contexts.dm_channel
            command.allowed_installs = app_commands.AppInstallationType(guild=True, user=True)
            command.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=in_bot_dm, private_channel=True
            )


def phrase(key: str) -> app_commands.locale_str:
    """A command's name or description, from the catalogue."""
    return app_commands.locale_str(translator_for(DEFAULT_LANGUAGE)(key), key=key)


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language, key = language_for(locale), string.extras.get("key")
        words = translator_for(language)
        return words(key) if key and language != DEFAULT_LANGUAGE and words.has(key) else None


async def sync_if_changed(tree: app_commands.CommandTree[Any], database: Database) -> None:
    """Discord allows 200 command creations a day, which a restart loop would soon spend."""
    assert tree.translator is not None
    payload = [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]
    fingerprint = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    key = f"commands:{tree.client.application_id}"
    try:
        if await database.read(meta.get, key) == fingerprint:
            # Another program using this token may have replaced them.
            registered = {command.name for command in await tree.fetch_commands()}
            if registered == {command["name"] for command in payload}:
                return
        await tree.sync()
    except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
        log.error("Slash commands could not be synced, and will be tried again at the next start: %s", error)
        return
    await database.write(meta.put, key, fingerprint)
    log.info("Synced %d slash commands", len(payload))
