"""Logging that never holds a token or a hidden card."""

import logging
import re
import secrets
import traceback

from bot.config.settings import TOKEN_FORM

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"]+")


class _Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _INTERACTION_TOKEN.sub(r"\1<token>", TOKEN_FORM.sub("<token>", super().format(record)))


def log_to_stderr(level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=level, handlers=[handler])
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in record.getMessage())


def silence_library_debug_logs() -> None:
    """At debug level these libraries print request bodies and query results, and so hands."""
    for name in ("discord.http", "discord.gateway", "discord.webhook", "aiosqlite"):
        logger = logging.getLogger(name)
        logger.setLevel(max(logging.INFO, logger.getEffectiveLevel()))


def report_bug(error: BaseException, doing: str) -> str:
    """Log where an unexpected error arose, and return a short reference to that entry.

    The error's own text is left out, because it may quote a card.
    """
    reference = secrets.token_hex(3).upper()
    frames = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("bot").error("[%s] %s while %s\n%s", reference, type(error).__name__, doing, frames)
    return reference
