"""One matcher for suggestions and for submitted text, so that whatever finds a choice also picks it."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.errors import Refusal
from bot.ui.blocks import clip
from bot.ui.names import escaped

TYPED_LIMIT = 200
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


class Choice(NamedTuple):
    value: str
    label: str
    note: str = ""
    aliases: tuple[str, ...] = ()
    printed: tuple[str, ...] = ()  # as buttons show it; these count only with their emoji

    @property
    def shown(self) -> str:
        """As a suggestion. Discord's client sometimes sends this in place of the value."""
        return clip(" · ".join(filter(None, [self.label, self.note])), 100)


@lru_cache(maxsize=8192)
def normalised(typed: str) -> str:
    """The same from any keyboard: without case, width, or the difference between the kana."""
    return " ".join(unicodedata.normalize("NFKC", typed).casefold().translate(_TO_HIRAGANA).split())


@lru_cache(maxsize=8192)
def folded(typed: str) -> str:
    """Also without spaces, punctuation or emoji."""
    return re.sub(r"[\W_]", "", normalised(typed))


def exactly(choices: Sequence[Choice], typed: str) -> list[Choice]:
    """The choices that `typed` names in full, by the strictest reading that finds any."""
    readings: tuple[tuple[Callable[[str], str], Callable[[Choice], Sequence[str]]], ...] = (
        (str.strip, lambda one: [one.value]),
        (str.strip, lambda one: [one.shown, one.label]),
        (str.strip, lambda one: one.aliases),
        (normalised, lambda one: [one.shown, one.label, *one.aliases, *one.printed]),
        (folded, lambda one: [one.label, *one.aliases]),
    )
    for read, names in readings:
        wanted = read(typed)
        if found := [one for one in choices if wanted and wanted in map(read, names(one))]:
            return found
    return []


def suggestions(choices: Sequence[Choice], typed: str) -> list[Choice]:
    parts = [folded(part) or part for part in re.split(r"[\s,+、]+", normalised(typed))]

    def holds(name: str) -> bool:
        return all(part in folded(name) or part in normalised(name) for part in parts)

    exact = exactly(choices, typed)
    return exact + [one for one in choices if one not in exact and any(map(holds, (one.label, *one.aliases)))]


def pick(choices: Sequence[Choice], typed: str, others: Sequence[Choice] = ()) -> str | None:
    """The value that `typed` means. `others` are not on offer, and the rules will say why."""
    for find in (exactly, suggestions):
        for candidates in (choices, others):
            if found := find(candidates, typed) if typed.strip() else []:
                if len(found) > 1:
                    raise ambiguity(found)
                return found[0].value
    return None


def ambiguity(found: Sequence[Choice]) -> Refusal:
    return Refusal("ambiguous", choices=" / ".join(escaped(one.label) for one in found[:6]))
