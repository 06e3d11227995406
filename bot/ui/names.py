"""People's names, kept as text wherever they appear."""

import re
import unicodedata
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

MARKS = ("🔴", "🟦", "🔶", "💚", "⭐", "🌸")  # by seat; each differs in shape as well as colour
NAME_LIMIT = 32
IN_A_SENTENCE, ON_A_LINE = 7.8, 13  # a name's greatest width, in ems

# Letters and symbols by category, but blank on the screen.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5"), " ")
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]")
# A zero-width space defuses mentions, links and :emoji: codes, which a backslash does not.
_LINKING = re.compile(r"[@:<]|\.(?=[A-Za-z]{2})")


def visible(name: str) -> str:
    """Without line breaks, direction overrides, invisible characters or towers of accents."""
    kept, marks = [], 0
    for char in name.translate(_BLANKS):
        kind = unicodedata.category(char)
        marks = marks + 1 if kind[0] == "M" else 0
        if char.isspace():
            kept.append(" ")
        elif kind not in ("Cc", "Cf", "Cs", "Co") and marks <= 2:
            kept.append(char)
    cleaned = " ".join("".join(kept).split())[:NAME_LIMIT]
    return cleaned if any(unicodedata.category(char)[0] in "LNPS" for char in cleaned) else ""


@lru_cache(maxsize=4096)
def escaped(name: str) -> str:
    """Safe inside Markdown."""
    text = _LINKING.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", name))
    if not name[-1:].isalnum():
        text += "\u200b"  # else CommonMark will not close bold type before a Japanese particle
    # Without a left-to-right mark, an Arabic or Hebrew name pulls the numbers after it to its other side.
    return text + "\u200e" * any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)


@lru_cache(maxsize=4096)
def shortened(name: str, width: float = IN_A_SENTENCE) -> str:
    """Narrow enough for a phone."""
    widths = list(accumulate(map(ems, name)))
    if not widths or widths[-1] <= width:
        return name
    return name[: bisect_right(widths, width - 1.8)].rstrip() + "…"


def bold(name: str, width: float = IN_A_SENTENCE) -> str:
    """As a name stands in a message."""
    return f"**{escaped(shortened(name, width))}**"


@lru_cache(maxsize=4096)
def ems(shown: str) -> float:
    """Roughly how wide this is in Discord's type."""
    return sum(map(_ems_of, shown))


@lru_cache(maxsize=4096)
def _ems_of(char: str) -> float:
    if unicodedata.category(char) in ("Cf", "Mn"):
        return 0
    if unicodedata.category(char) == "So":
        return 1.25
    if unicodedata.east_asian_width(char) in ("W", "F") or char in "MWmw@→…":
        return 1
    return 0.25 if char in "ijlI.,:' \u00a0" else 0.7 if char.isupper() else 0.58
