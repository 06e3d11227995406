"""The operator's settings."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from bot.model.errors import SetupProblem

TOKEN_FORM = re.compile(r"[\w-]{18,}\.[\w-]{4,}\.[\w-]{20,}", re.ASCII)
WHERE_TOKENS_ARE = """\
  1. Open https://discord.com/developers/applications and choose or create an application.
  2. On its Bot page, press Reset Token and copy the token."""
TOKEN_STEPS = f"""\
{WHERE_TOKENS_ARE}
  3. In a file named .env in this folder, write the line DISCORD_TOKEN=<the token>.
To play without a token, run `parlor demo`."""


def _number(name: str, default: float, least: int, most: int) -> Any:
    kind = "a whole number" if isinstance(default, int) else "a number (with a dot for decimals)"
    return Field(default, alias=name, ge=least, le=most, description=f"{kind} from {least} to {most}")


class Settings(BaseModel):
    """A field's description says what it must be, for the error message."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    token: str = Field("", alias="DISCORD_TOKEN", repr=False)
    database: Path = Field(Path("parlor.sqlite3"), alias="PARLOR_DATABASE")
    pause_scale: float = _number("PARLOR_PAUSE_SCALE", 1.0, 0, 1000)
    keep_days: float = _number("PARLOR_KEEP_DAYS", 90.0, 1, 36500)
    backup_days: int = _number("PARLOR_BACKUP_DAYS", 7, 0, 3650)
    tables_per_server: int = _number("PARLOR_TABLES_PER_SERVER", 500, 1, 1_000_000)
    tables_per_host: int = _number("PARLOR_TABLES_PER_HOST", 25, 1, 1_000_000)
    metrics_port: int = _number("PARLOR_METRICS_PORT", 0, 0, 65535)  # 0: off
    metrics_host: str = Field("127.0.0.1", alias="PARLOR_METRICS_HOST")
    contact: str = Field("", alias="PARLOR_CONTACT")

    @classmethod
    def read(cls, environ: Mapping[str, str]) -> Self:
        """Raises `SetupProblem`, naming the setting but not its value, which could be a misplaced token."""
        try:
            return cls.model_validate({name: v for name in NAMES if (v := _unquoted(environ.get(name, "")))})
        except ValidationError as error:
            name = error.errors()[0]["loc"][0]
            wanted = next(field.description for field in cls.model_fields.values() if field.alias == name)
            raise SetupProblem(f"{name} must be {wanted or 'UTF-8 text'}.") from None

    @field_validator("token")
    @classmethod
    def _bare(cls, token: str) -> str:
        return re.sub(r"(?i)^bot\s+|[\u200c\u200d]", "", token)

    @field_validator("contact")
    @classmethod
    def _short(cls, contact: str) -> str:
        return contact[:200]

    @field_validator("database")
    @classmethod
    def _expanded(cls, path: Path) -> Path:
        if re.search(r"[\x00-\x1f]", str(path)):
            raise SetupProblem(
                "PARLOR_DATABASE holds a control character. Inside double quotes a backslash starts an "
                "escape, so write the path with / or in single quotes."
            )
        try:
            return path.expanduser()
        except RuntimeError:
            raise SetupProblem("PARLOR_DATABASE begins with a ~ that names no home folder.") from None


NAMES = tuple(str(field.alias) for field in Settings.model_fields.values())


def days_kept(backup_days: int) -> int:
    """How long any backup lives. With daily ones off, an upgrade or a restore can be undone for a day."""
    return max(backup_days, 1)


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
    # Joiners stay: emoji and some scripts need them.
    value = re.sub("[\u200b\u200e\u200f\u2060\ufeff]", "", value).strip()
    if len(value) > 1 and value[0] + value[-1] in ('""', "''", "“”", "‘’", "<>"):
        value = value[1:-1].strip()
    return value
