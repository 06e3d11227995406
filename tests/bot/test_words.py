import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse, visitor

from bot.words import LANGUAGES, catalogue_files, language_for, translator_for

ROOT = Path(__file__).parents[2]
SOURCE = "\n".join(
    file.read_text(encoding="utf-8")
    for name in ("bot", "cogs", "engine")
    for file in (ROOT / name).rglob("*.py")
)


def catalogue(language):
    """Each key's variables."""

    class Variables(visitor.Visitor):
        def visit_VariableReference(self, node):  # noqa: N802
            found.add(node.id.name)

    entries = {}
    for entry in parse("".join(file.read_text(encoding="utf-8") for file in catalogue_files(language))).body:
        assert not isinstance(entry, ast.Junk), entry.content
        if isinstance(entry, ast.Message):
            assert entry.id.name not in entries
            entries[entry.id.name] = found = set()
            Variables().visit(entry)
    return entries


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_catalogue_is_complete_and_asks_only_for_facts_that_english_has(language):
    english, other = catalogue("en"), catalogue(language)

    assert other.keys() == english.keys()
    assert [key for key in other if not other[key] <= english[key]] == []
    assert all(translator_for(language)(key, **dict.fromkeys(facts, 2)) for key, facts in other.items())


def test_every_key_and_error_code_in_the_source_has_words():
    patterns = {
        "": r'(?:Refusal|words|say|phrase)\(\s*"([\w-]+)"',
        "illegal-": r'IllegalMove\("([\w-]+)"',
        "bad-": r'BadRecord\("([\w-]+)"',
    }
    used = {prefix + key for prefix, pattern in patterns.items() for key in re.findall(pattern, SOURCE)}

    assert len(used) > 150
    assert used - catalogue("en").keys() == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_fixed_texts_fit_where_they_go_uncut(language):
    limits = {
        r".*-about|term-.*|note-.*": 100,
        r"button-(offer|pass|forfeit)": 45,
        r"rules-.*|help|privacy": 3000,
    }
    for key, facts in catalogue(language).items():
        text = translator_for(language)(key, **dict.fromkeys(facts, 2))
        for pattern, limit in limits.items():
            assert not re.fullmatch(pattern, key) or len(text) <= limit, key
        if re.fullmatch(r"(command|option)-.*(?<!-about)", key):
            assert re.fullmatch(r"[\w-]{1,32}", text), key
            assert text == text.lower()


async def test_commands_and_their_options_are_registered_in_japanese_too(club):
    def walk(node):
        yield node
        for child in node.get("options") or ():
            yield from walk(child)

    commands = next(one.json for one in club.env.http_requests if one.method == "PUT")
    nodes = [node for command in commands for node in walk(command)]

    assert len(commands) == 20
    assert all(node["name_localizations"]["ja"] and node["description_localizations"]["ja"] for node in nodes)
    assert len({command["name_localizations"]["ja"] for command in commands}) == 20


def test_a_locale_falls_back_to_the_nearest_language():
    assert [language_for(locale) for locale in ("ja", "en-GB", "fr", None)] == ["ja", "en", "en", "en"]
