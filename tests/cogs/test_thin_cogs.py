"""A cog parses, calls a service and answers. import-linter cannot see which methods it calls."""

import re
from pathlib import Path

import cogs


def test_no_cog_changes_a_table_or_a_night_or_uses_the_database_itself():
    direct = re.compile(r"\.(change|change_each|database)\b|\b(tables|nights)\.open\(")
    files = list(Path(cogs.__file__).parent.glob("*.py"))

    assert files
    assert [file.name for file in files if direct.search(file.read_text(encoding="utf-8"))] == []
