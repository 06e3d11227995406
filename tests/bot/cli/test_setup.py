"""Settings, `.env` and `parlor doctor --offline`."""

import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from benchmarks.wire.standin import TOKEN
from bot.cli import main
from bot.envfile import load_environment
from bot.settings import NAMES, Settings


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)


def write_env(content):
    Path(".env").write_bytes(content.encode() if isinstance(content, str) else content)


def doctor():
    return CliRunner().invoke(main, ["doctor", "--offline"], catch_exceptions=False)


@pytest.mark.parametrize(
    "content",
    [
        f"DISCORD_TOKEN={TOKEN}",
        f"\ufeffDISCORD_TOKEN={TOKEN}\r\n",
        f"# 設定\r\nDISCORD_TOKEN={TOKEN}\r\n".encode("utf-16"),
        f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16-le"),
        b"DISCORD_TOKEN=\n" + f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16-le"),
        f"# café\nDISCORD_TOKEN={TOKEN}".encode("cp1252"),
        f'\n  export DISCORD_TOKEN = "{TOKEN}"  # mine\n',
        f"DISCORD_TOKEN='Bot {TOKEN}'",
        f"DISCORD_TOKEN=Bot {TOKEN} # mine\nPARLOR_DATABASE= # default",
        f"discord_token=“{TOKEN}”\u200b",
    ],
    ids=range(10),
)
def test_env_as_people_save_it(content):
    write_env(content)

    settings = Settings.read(load_environment())
    result = doctor()

    assert (settings.token, settings.database) == (TOKEN, Path("parlor.sqlite3"))
    assert result.exit_code == 0
    assert "client_id=100000000000000001" in result.output
    assert sorted(path.name for path in Path().iterdir()) == [".env"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "DISCORD_TOKEN is not set"),
        (f"# note\n\nDISCORD_TOKEN: {TOKEN}", "Line 3"),
        (TOKEN, "Line 1"),
        (f'DISCORD_TOKEN="{TOKEN}', "Line 1"),
        (f"$env:DISCORD_TOKEN={TOKEN}", "Line 1"),
        ("DISCORD_TOKEN=100000000000000001", "application ID"),
        ("DISCORD_TOKEN=" + "ab" * 32, "public key"),
        ("DISCORD_TOKEN=" + "xY" * 16, "client secret"),
        (f"DISCORD_TOKEN={TOKEN}\nPARLOR_PAUSE_SCALE=nan", "PARLOR_PAUSE_SCALE"),
        (f"DISCORD_TOKEN={TOKEN}\nPARLOR_PAUSE_SCALE=0,5", "dot for decimals"),
        (f'DISCORD_TOKEN={TOKEN}\nPARLOR_DATABASE="C:\\new\\parlor.db"', "backslash"),
        (f"DISCORD_TOKEN={TOKEN}\nPARLOR_DATABASE=.", "is a folder"),
        (f"DISCORD_TOKEN={TOKEN}\nPARLOR_DATABASE=.env", "not a database"),
    ],
    ids=range(13),
)
def test_doctor_names_the_cause_and_never_prints_the_token(content, cause):
    write_env(content)

    result = doctor()

    assert result.exit_code == 2
    assert cause in result.output
    assert TOKEN not in result.output


def test_the_real_environment_wins_over_the_file(monkeypatch):
    write_env("PARLOR_PAUSE_SCALE=3\nPARLOR_KEEP_DAYS=5")
    monkeypatch.setitem(os.environ, "PARLOR_PAUSE_SCALE", "0")

    settings = Settings.read(load_environment())

    assert (settings.pause_scale, settings.keep_days) == (0, 5)


def test_a_file_that_notepad_renamed_is_noticed():
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")

    assert "Rename" in doctor().output


@pytest.mark.parametrize("arguments", [[], ["run"]])
def test_a_missing_token_gives_the_steps_and_status_2(arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)

    assert result.exit_code == 2
    assert "Reset Token" in result.stderr


def test_the_example_file_names_every_setting_and_is_valid():
    example = (Path(__file__).parents[3] / ".env.example").read_text(encoding="utf-8")
    write_env(example.replace("# PARLOR_", "PARLOR_"))

    assert set(NAMES) <= set(load_environment())
    assert Settings.read(load_environment()).metrics_port == 9464
