"""Discord's components, as plain JSON."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from bot.pictures.picture import Picture
from engine.game import Json

TEXT_LIMIT = 4000
OPTION_LIMIT = 25
NO_BREAK = "\u00a0"  # keeps an emoji with its word on a narrow screen
JOINER = "\u2060"  # the same, with no gap
_GALLERY = 12


class Style(IntEnum):
    PRIMARY = 1
    PLAIN = 2
    YES = 3
    NO = 4
    LINK = 5


@dataclass(frozen=True, slots=True)
class Message:
    blocks: Sequence[Json]
    accent: int | None = None
    scene: Picture | None = None  # what the `picture` block shows
    files: tuple[tuple[str, bytes], ...] = ()

    def components(self, picture_name: str | None) -> list[Json]:
        blocks = []
        for block in self.blocks:
            if "caption" in block:
                blocks.append(text(_all_small(block["content"]) if picture_name else block["content"]))
            elif block["type"] != _GALLERY:
                blocks.append(block)
            elif picture_name:
                item = {"media": {"url": f"attachment://{picture_name}"}, "description": block["alt"]}
                blocks.append({"type": _GALLERY, "items": [item]})
        return [{"type": 17, "accent_color": self.accent, "components": blocks}]


def length(content: str) -> int:
    """In UTF-16 units, the stricter of the two ways that Discord might count."""
    return len(content.encode("utf-16-le")) // 2


def clip(content: str, limit: int) -> str:
    if len(content) * 2 <= limit or length(content) <= limit:
        return content
    return content.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", errors="ignore") + "…"


def control_id(verb: str, *parts: object) -> str:
    return f"{verb}:" + ":".join(map(str, parts))


def text(*lines: str) -> Json:
    return {"type": 10, "content": "\n".join(line for line in lines if line)}


def small(line: str) -> str:
    return f"-# {line}" if line else ""


def caption(*lines: str) -> Json:
    """What the picture shows, in words: small under the picture, and full size without it."""
    return text(*lines) | {"caption": True}


def longest_length(block: Json) -> int:
    return length(_all_small(block["content"]) if "caption" in block else block["content"])


def _all_small(content: str) -> str:
    return "\n".join([small(line.removeprefix("-# ")) for line in content.split("\n") if line])


def picture(alt: str) -> Json:
    return {"type": _GALLERY, "alt": clip(alt, 1024)}


def attachment(name: str) -> Json:
    return {"type": 13, "file": {"url": f"attachment://{name}"}}


def rule() -> Json:
    return {"type": 14, "divider": True, "spacing": 1}


def row(*controls: Json) -> Json:
    return {"type": 1, "components": list(controls)}


def rows(buttons: Sequence[Json], width: int = 5) -> list[Json]:
    return [row(*buttons[start : start + width]) for start in range(0, len(buttons), width)]


def button(label: str, custom_id: str, style: Style = Style.PLAIN, *, disabled: bool = False) -> Json:
    made: Json = {"type": 2, "style": int(style), "label": clip(label, 80), "custom_id": custom_id}
    return made | {"disabled": True} if disabled else made


def link(label: str, url: str) -> Json:
    return {"type": 2, "style": int(Style.LINK), "label": clip(label, 80), "url": url}


def option(label: str, value: object, note: str = "", *, chosen: bool = False) -> Json:
    made: Json = {"label": clip(label, 100), "value": str(value)}
    if note:
        made["description"] = clip(note, 100)
    if chosen:
        made["default"] = True
    return made


def select(custom_id: str, prompt: str, options: Sequence[Json], least: int = 1, most: int = 1) -> Json:
    return {
        "type": 3,
        "custom_id": custom_id,
        "placeholder": clip(prompt, 150),
        "options": list(options),
        "min_values": least,
        "max_values": most,
    }


def field(label: str, name: str, prompt: str, options: Sequence[Json], count: int = 1) -> Json:
    """One list in a form."""
    return {"type": 18, "label": clip(label, 45), "component": select(name, prompt, options, count, count)}


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    custom_id: str
    blocks: Sequence[Json]

    def json(self) -> Json:
        return {"title": clip(self.title, 45), "custom_id": self.custom_id, "components": list(self.blocks)}
