"""Player-facing text, in Fluent files: `locales/<language>/`, and one file a language in each game."""

from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

DEFAULT_LANGUAGE = "en"
_SHARED = Path(__file__).with_name("locales")
LANGUAGES = tuple(sorted(folder.name for folder in _SHARED.iterdir() if folder.is_dir()))
_game_folders: list[Path] = []


def language_for(locale: object) -> str:
    """The closest language we have to a Discord locale such as `en-GB`."""
    tag = str(locale)
    return next((known for known in (tag, tag.partition("-")[0]) if known in LANGUAGES), DEFAULT_LANGUAGE)


def add_catalogue(folder: Path) -> None:
    _game_folders.append(folder)
    translator_for.cache_clear()


def catalogue_files(language: str) -> list[Path]:
    games = [folder / part / f"{language}.ftl" for folder in _game_folders for part in ("", "coach")]
    return [*sorted((_SHARED / language).glob("*.ftl")), *filter(Path.exists, games)]


class Translator:
    """One language. Call it with a key and that sentence's facts."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in catalogue_files(language):
            self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        # Most of a table's lines are the same as one move ago.
        self._format = lru_cache(maxsize=8192)(self._format_afresh)

    def __call__(self, key: str, /, **facts: str | int) -> str:
        return self._format(key, **facts)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def list(self, items: list[str]) -> str:
        return self("list-separator").join(items)

    def _format_afresh(self, key: str, /, **facts: str | int) -> str:
        if not self.has(key) and self.language != DEFAULT_LANGUAGE:
            return translator_for(DEFAULT_LANGUAGE)(key, **facts)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, facts)
        if errors:
            raise LookupError(key)
        return str(text)


@cache
def translator_for(language: str) -> Translator:
    return Translator(language_for(language))
