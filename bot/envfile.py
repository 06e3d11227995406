"""Reads `.env` as people really save it."""

import io
import os
import re
from pathlib import Path

from dotenv.parser import parse_stream

from bot.encoding import decode_text
from bot.errors import SetupProblem
from bot.settings import NAMES


def load_environment() -> dict[str, str]:
    """The working folder's `.env`, overridden by whatever the real environment sets."""
    return read_env_file(Path(".env")) | {name: value for name, value in os.environ.items() if value}


def read_env_file(path: Path) -> dict[str, str]:
    try:
        text = decode_text(path.read_bytes())
    except FileNotFoundError:
        if path.with_name(".env.txt").exists() and not os.environ.get("DISCORD_TOKEN"):
            raise SetupProblem("Found .env.txt but no .env. Rename the file to exactly .env.") from None
        return {}
    except IsADirectoryError:
        return {}  # a common name for a virtual environment
    except OSError as error:
        raise SetupProblem(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        # An old code page. Only comments are likely to hold such bytes; values are checked below.
        text = path.read_bytes().decode("utf-8", errors="replace")

    values: dict[str, str] = {}
    for binding in parse_stream(io.StringIO(text, newline=None)):
        source = binding.original.string
        line = binding.original.line + source[: len(source) - len(source.lstrip())].count("\n")
        if binding.key is None and not binding.error:
            continue
        # Never quote the line: it may hold the token.
        if binding.key is None or binding.value is None or not re.fullmatch(r"[\w.-]+", binding.key):
            raise SetupProblem(f"Line {line} of {path} is not NAME=value. Check its = sign and its quotes.")
        name = binding.key.upper()
        if name in NAMES and "\ufffd" in binding.value:
            raise SetupProblem(f"Line {line} of {path} is not UTF-8. Save the file as UTF-8.")
        # `NAME= # note` has no value, only a comment.
        value = "" if re.search(r"^[^=]*=[ \t]+#", source) else binding.value
        if value or name not in values:
            values[name] = value
    return values
