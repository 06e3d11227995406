"""The `.env` file. `dotenv_values` would miss a byte-order mark and skip a broken line."""

import io
import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import webencodings
from dotenv.parser import Binding, parse_stream

from bot.config.settings import NAMES
from bot.model.errors import SetupProblem

ENV_FILE = Path(".env")


def load_environment() -> dict[str, str]:
    """The working folder's `.env`, overridden by whatever the real environment sets."""
    if not ENV_FILE.exists() and Path(".env.txt").exists() and not os.environ.get("DISCORD_TOKEN"):
        raise SetupProblem("Found .env.txt but no .env. Rename the file to exactly .env.")
    values: dict[str, str] = {}
    for binding in _bindings():
        if binding.key is not None or binding.error:
            name, value = _setting(binding)
            if value or name not in values:
                values[name] = value
    return values | {name: value for name, value in os.environ.items() if value}


def save_token(token: str) -> None:
    """Put the token in `.env`, keep its other lines, and leave it readable by its owner only."""
    kept = [one.original.string for one in _bindings() if (one.key or "").upper() != "DISCORD_TOKEN"]
    text = f"{''.join(kept).rstrip()}\nDISCORD_TOKEN={token}\n".lstrip()
    target = ENV_FILE.resolve()
    try:
        with TemporaryDirectory(prefix=".env-", dir=target.parent) as scratch:
            draft = Path(scratch, "draft")
            draft.touch(mode=0o600)
            draft.write_text(text, encoding="utf-8", errors="surrogateescape")
            draft.replace(target)
    except OSError as error:
        raise SetupProblem(
            f"Cannot write {ENV_FILE}: {error.strerror}. Set DISCORD_TOKEN in the environment instead."
        ) from None


def _bindings() -> list[Binding]:
    if not ENV_FILE.exists() or ENV_FILE.is_dir():  # a common name for a virtual environment
        return []
    try:
        # A comment in an old code page does no harm, and `save_token` writes it back as it was.
        text, _ = webencodings.decode(ENV_FILE.read_bytes(), "utf-8", errors="surrogateescape")
    except OSError as error:
        raise SetupProblem(f"Cannot read {ENV_FILE}: {error.strerror}.") from None
    except UnicodeError:
        raise SetupProblem(f"{ENV_FILE} is broken UTF-16. Save the file as UTF-8.") from None
    return list(parse_stream(io.StringIO(text, newline=None)))


def _setting(binding: Binding) -> tuple[str, str]:
    """An error never quotes the line, which may hold the token."""
    source, name = binding.original.string, (binding.key or "").upper()
    line = binding.original.line + source[: len(source) - len(source.lstrip())].count("\n")
    if "\0" in source or (name in NAMES and re.search("[\udc80-\udcff]", binding.value or "")):
        raise SetupProblem(f"Line {line} of {ENV_FILE} is not UTF-8. Save the file as UTF-8.")
    if binding.value is None or not re.fullmatch(r"[\w.-]+", name):
        raise SetupProblem(f"Line {line} of {ENV_FILE} is not NAME=value. Check its = sign and its quotes.")
    # `NAME= # note` has no value, only a comment.
    return name, "" if re.search(r"^[^=]*=[ \t]+#", source) else binding.value
