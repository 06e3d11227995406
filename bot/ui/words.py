"""Player-facing text, in Fluent files: `locales/<language>/`, and `<language>.ftl` in each game."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, reduce
from pathlib import Path
from typing import Any, Self

from fluent.runtime import FluentBundle, FluentResource

DEFAULT_LANGUAGE = "en"
_SHARED = Path(__file__).parents[1] / "locales"
LANGUAGES = tuple(sorted(folder.name for folder in _SHARED.iterdir() if folder.is_dir()))
_ENTRY = re.compile(r"^(?=(-?[a-zA-Z][\w-]*) *=)", re.MULTILINE)
_REFERENCE = re.compile(r"[{(]\s*(-?[a-zA-Z][\w-]*)")
_ICON = "\ufdd0"  # a noncharacter, which holds an emoji's place in a form
_game_folders: list[Path] = []


def language_for(locale: object) -> str:
    """The closest language we have to a Discord locale such as `en-GB`."""
    tag = str(locale)
    return next((known for known in (tag, tag.partition("-")[0]) if known in LANGUAGES), DEFAULT_LANGUAGE)


def add_catalogue(folder: Path) -> None:
    _game_folders.append(folder)
    translator_for.cache_clear()


def catalogue_files(language: str) -> list[Path]:
    games = [file for folder in _game_folders for file in sorted(folder.rglob(f"{language}.ftl"))]
    return [*sorted((_SHARED / language).glob("*.ftl")), *games]


class Inflected(str):
    """A message's text with its Fluent attributes, for the sentence that it goes into: cases, a gender."""

    forms: Mapping[str, str]

    @classmethod
    def of(cls, text: str, forms: Mapping[str, str]) -> Self:
        made = cls(text)
        made.forms = forms
        return made

    def __eq__(self, other: object) -> bool:
        """Two words that are spelled alike and inflect differently must not share a cached sentence."""
        return super().__eq__(other) is True and self.forms == getattr(other, "forms", self.forms)

    __hash__ = str.__hash__


def _forms(text: str) -> Mapping[str, str]:
    return text.forms if isinstance(text, Inflected) else {}


def _form(text: str, name: str) -> str:
    return _forms(text).get(name, text)


def _capitalised(text: str) -> str:
    return re.sub(r"[^\W_]", lambda first: first[0].upper(), text, count=1)


FUNCTIONS: dict[str, Any] = {"FORM": _form, "CAP": _capitalised, "ICON": lambda: _ICON}


def with_icon(icon: str, name: str) -> str:
    """`icon` goes before the name, and in each of its forms where that says `ICON()`."""
    forms = {key: form.replace(_ICON, icon, 1) for key, form in _forms(name).items()}
    return Inflected.of(icon + name, forms) if forms else icon + name


def in_every_form(join: Callable[[Sequence[str]], str], parts: Sequence[str]) -> str:
    """`join(parts)`, with each form that any of the parts has."""
    names = {name for part in parts for name in _forms(part)}
    forms = {name: join([_form(part, name) for part in parts]) for name in names}
    return Inflected.of(join(parts), forms) if forms else join(parts)


class Translator:
    """One language. Call it with a key and that sentence's facts. What it lacks is said in English."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], FUNCTIONS, use_isolating=False)
        text = "\n".join(file.read_text(encoding="utf-8") for file in catalogue_files(language))
        # Parsing is slow, and a start wants a few messages of every language, so each waits for its use.
        _, *entries = _ENTRY.split(text)
        self._sources: dict[str, str] = dict(zip(entries[::2], entries[1::2], strict=True))
        self._parse = cache(self._parse_afresh)
        # Most of a table's lines are the same as one move ago.
        self._format = lru_cache(maxsize=8192, typed=True)(self._format_afresh)

    def __call__(self, key: str, /, **facts: str | float) -> str:
        return self._format(key, **facts)

    def has(self, key: str) -> bool:
        return key in self._sources

    def list(self, items: Sequence[str]) -> str:
        return in_every_form(self("list-separator").join, items)

    def sentences(self, *parts: str) -> str:
        """One after another, spaced as the language spaces them."""
        said = [part for part in parts if part] or [""]
        return reduce(lambda first, then: self("two-sentences", first=first, then=then), said)

    def all_of(self, items: Sequence[str | int]) -> str:
        def joined(parts: Sequence[str]) -> str:
            if len(parts) < 2:
                return "".join(parts)
            return self("all-of", others=self.list(parts[:-1]), last=parts[-1])

        return in_every_form(joined, [str(item) if isinstance(item, int) else item for item in items])

    def _parse_afresh(self, key: str) -> None:
        needed = [key]
        for name in needed:
            needed += (self._sources.keys() & _REFERENCE.findall(self._sources[name])) - set(needed)
            self._bundle.add_resource(FluentResource(self._sources[name]))

    def _format_afresh(self, key: str, /, **facts: str | float) -> str:
        if not self.has(key) and self.language != DEFAULT_LANGUAGE:
            return translator_for(DEFAULT_LANGUAGE)(key, **facts)
        self._parse(key)
        message = self._bundle.get_message(key)

        def filled(pattern: Any) -> str:
            text, errors = self._bundle.format_pattern(pattern, facts)
            if errors:
                raise LookupError(key, *errors)
            return str(text)

        text = filled(message.value).replace(_ICON, "")
        forms = {name: filled(pattern) for name, pattern in message.attributes.items()}
        return Inflected.of(text, forms) if forms else text


@cache
def translator_for(language: str) -> Translator:
    return Translator(language_for(language))
