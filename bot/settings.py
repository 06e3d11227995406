"""The operator's settings."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self, TypeVar

from bot.errors import SetupProblem

TOKEN_FORM = re.compile(r"[\w-]{18,}\.[\w-]{4,}\.[\w-]{20,}", re.ASCII)
TOKEN_STEPS = """\
  1. Open https://discord.com/developers/applications and choose or create an application.
  2. On its Bot page, press Reset Token and copy the token.
  3. In a file named .env in this folder, write the line DISCORD_TOKEN=<the token>.
To play without a token, run `parlor demo`."""

NAMES = (
    "DISCORD_TOKEN",
    "PARLOR_DATABASE",
    "PARLOR_PAUSE_SCALE",
    "PARLOR_KEEP_DAYS",
    "PARLOR_TABLES_PER_SERVER",
    "PARLOR_TABLES_PER_HOST",
    "PARLOR_METRICS_PORT",
    "PARLOR_METRICS_HOST",
    "PARLOR_CONTACT",
)

NumberT = TypeVar("NumberT", int, float)


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path
    pause_scale: float
    keep_days: float
    tables_per_server: int
    tables_per_host: int
    metrics_port: int  # 0: off
    metrics_host: str
    contact: str

    @classmethod
    def read(cls, environ: Mapping[str, str]) -> Self:
        """Raises `SetupProblem`, naming the setting at fault."""
        given = {name: value for name in NAMES if (value := _unquoted(environ.get(name, "")))}
        database = given.get("PARLOR_DATABASE", "parlor.sqlite3")
        if re.search(r"[\x00-\x1f]", database):
            raise SetupProblem(
                "PARLOR_DATABASE holds a control character. Inside double quotes a backslash starts an "
                "escape, so write the path with / or in single quotes."
            )
        return cls(
            token=re.sub(r"(?i)^bot\s+", "", given.get("DISCORD_TOKEN", "")),
            database=Path(database).expanduser(),
            pause_scale=_number(given, "PARLOR_PAUSE_SCALE", 1.0, 0, 1000),
            keep_days=_number(given, "PARLOR_KEEP_DAYS", 90.0, 1, 36500),
            tables_per_server=_number(given, "PARLOR_TABLES_PER_SERVER", 500, 1, 1_000_000),
            tables_per_host=_number(given, "PARLOR_TABLES_PER_HOST", 25, 1, 1_000_000),
            metrics_port=_number(given, "PARLOR_METRICS_PORT", 0, 0, 65535),
            metrics_host=given.get("PARLOR_METRICS_HOST", "127.0.0.1"),
            contact=given.get("PARLOR_CONTACT", "")[:200],
        )


def token_fault(token: str) -> str | None:
    """Why this cannot be a bot token, without quoting it."""
    if not token:
        return "DISCORD_TOKEN is not set."
    if TOKEN_FORM.fullmatch(token):
        return None
    if token.isdigit():
        return "DISCORD_TOKEN holds an application ID, not a bot token."
    if re.fullmatch(r"[0-9a-f]{64}", token):
        return "DISCORD_TOKEN holds the application's public key, not a bot token."
    if re.fullmatch(r"[\w-]{32}", token):
        return "DISCORD_TOKEN looks like the OAuth2 client secret, not a bot token."
    if re.search(r"[^\w.-]", token, re.ASCII):
        return "DISCORD_TOKEN holds a space or another character that no token has."
    return "DISCORD_TOKEN does not look like a bot token, which has three parts joined by dots."


def _unquoted(value: str) -> str:
    # Docker's --env-file keeps quotes, editors curl them, and chat apps add invisible characters.
    value = re.sub("[\u200b-\u200f\u2060\ufeff]", "", value).strip()
    if len(value) > 1 and value[0] + value[-1] in ('""', "''", "“”", "‘’", "<>"):
        value = value[1:-1].strip()
    return value


def _number(given: Mapping[str, str], name: str, default: NumberT, least: int, most: int) -> NumberT:
    if name not in given:
        return default
    try:
        number = type(default)(given[name])
        if math.isfinite(number) and least <= number <= most:
            return number
    except (ValueError, OverflowError):
        pass
    kind = "a whole number" if isinstance(default, int) else "a number (with a dot for decimals)"
    raise SetupProblem(f"{name} must be {kind} from {least} to {most}, not {given[name][:12]!r}.")
