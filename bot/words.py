"""The catalogue of player-facing text: one Fluent file per language in `locales/`."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

DEFAULT_LANGUAGE = "en"
_FOLDER = files("bot") / "locales"
LANGUAGES = tuple(sorted(file.name[:-4] for file in _FOLDER.iterdir() if file.name.endswith(".ftl")))


def language_for(locale: object) -> str:
    """The closest language we have to a Discord locale such as `en-GB`."""
    tag = str(locale)
    return next((known for known in (tag, tag.partition("-")[0]) if known in LANGUAGES), DEFAULT_LANGUAGE)


class Words:
    """One language. Call it with a key and that sentence's facts."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._bundle.add_resource(FluentResource((_FOLDER / f"{language}.ftl").read_text(encoding="utf-8")))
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
            return words_in(DEFAULT_LANGUAGE)(key, **facts)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, facts)
        if errors:
            raise LookupError(key)
        return str(text)


@cache
def words_in(language: str) -> Words:
    return Words(language_for(language))
