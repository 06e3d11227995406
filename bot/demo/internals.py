"""Every reach into simcord's internals that the demo needs. They are why its version is pinned."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import simcord
from simcord import interactions
from simcord.preview import Preview

REFRESH_EVERY = 0.1


class LiveEnv(simcord.Env):
    """Does not wait out the bot's pauses, so that beats and computer moves are seen one by one."""

    def _settlement_state(self) -> Any:
        return replace(super()._settlement_state(), advancing=True)  # every future timer counts as parked


async def keep_current(preview: Preview) -> None:
    """Show every page whatever the bot has done since. The preview only does so after a press."""
    env, seen = preview.env, -1
    while True:
        await asyncio.sleep(REFRESH_EVERY)
        if len(env.backend.http_requests) != seen and env._operation_task is None:
            seen = len(env.backend.http_requests)
            preview._advance_presentation_time()
            for page in tuple(preview._pages.values()):
                if page.id in preview._pages:
                    preview._publish(page, reason="refresh")


@contextmanager
def locales(server: str, by_user: Mapping[int, str] | None = None) -> Iterator[None]:
    """simcord always says en-US. Users speak the server's language unless listed."""
    original = interactions.base_payload

    def localised(*args: Any, **kwargs: Any) -> Any:
        record, payload = original(*args, **kwargs)
        payload.update(locale=(by_user or {}).get(record.user_id, server), guild_locale=server)
        return record, payload

    interactions.base_payload = localised
    try:
        yield
    finally:
        interactions.base_payload = original
