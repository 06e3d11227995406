"""The demo's Discord client, short of drawing: what a person sees, and what their presses send."""

import json
from typing import Any

from cachetools import LRUCache
from discord import AppCommandOptionType, ComponentType, InteractionType

from bot.demo.internals import (
    Place,
    SimulatedDiscord,
    controls_in,
    nested_options,
    option_value,
    subcommands,
)
from engine.game import Json

HISTORY = 200  # messages on a page
_NAMED_BY_ID = {AppCommandOptionType[name].value for name in ("user", "channel", "role", "mentionable")}


class Refused(Exception):
    """`key` names the page's words for it, and `field` the option at fault."""

    def __init__(self, key: str, field: str = "") -> None:
        super().__init__(key)
        self.key, self.field = key, field


class DemoClient:
    def __init__(self, discord: SimulatedDiscord) -> None:
        self.discord = discord
        self._dismissed: set[str] = set()
        # A press carries the message as it was seen, like one that crosses an edit on its way to Discord.
        self._seen: LRUCache[tuple[Place, str], Json] = LRUCache(5000)

    def screen(self, place: Place) -> Json:
        """All that the page draws."""
        messages = []
        for message in self.discord.messages(place, HISTORY):
            if message["id"] not in self._dismissed:
                written = json.dumps(message)
                version = str(hash(written))
                self._seen[place, version] = message
                messages.append(json.loads(written, parse_int=_exact_in_javascript) | {"version": version})
        return {
            "user": str(place.user_id),
            "channel": str(place.channel_id),
            "channels": self.discord.channels(place.user_id),
            "messages": messages,
            **self.discord.names(),
        }

    def dismiss(self, place: Place, version: str) -> None:
        self._dismissed.add(self._message(place, version)["id"])

    @property
    def revision(self) -> int:
        return self.discord.revision + len(self._dismissed)

    async def press(self, place: Place, version: str, custom_id: str, values: list[str]) -> Json:
        message = self._message(place, version)
        control = controls_in(message["components"]).get(custom_id)
        if control is None or control.get("disabled"):
            raise Refused("gone")
        data = {"custom_id": custom_id, "component_type": control["type"], "id": control.get("id")}
        if control["type"] != ComponentType.button.value:
            data |= {"values": values, "resolved": self.discord.resolve(place, values)}
        return await self._send(place, InteractionType.component, data, message)

    async def command(
        self, place: Place, name: str, typed: dict[str, str], focused: str | None = None
    ) -> Json:
        """Run a command, or ask for the suggestions of its `focused` option."""
        command = next((one for one in self.discord.commands(place) if name in subcommands(one)), None)
        if command is None:
            raise Refused("no-commands")
        options = []
        for option in subcommands(command)[name].get("options") or ():
            text, sent = typed.get(option["name"], ""), {"name": option["name"], "type": option["type"]}
            if option["name"] == focused:
                options.append(sent | {"value": text, "focused": True})
            elif text and (value := self._read(place, option, text)) is not None:
                options.append(sent | {"value": value})
            elif not focused and (text or option.get("required")):
                raise Refused("bad-value" if text else "required", option["name"])
        data = {key: command[key] for key in ("id", "name", "type")} | {
            "options": nested_options(command, name, options),
            "resolved": self.discord.resolve(place, typed.values()),
        }
        kind = InteractionType.autocomplete if focused else InteractionType.application_command
        return await self._send(place, kind, data)

    def _read(self, place: Place, option: Json, text: str) -> Any:
        if option["type"] in _NAMED_BY_ID:
            return text if self.discord.resolve(place, [text]) else None
        if option["type"] == AppCommandOptionType.boolean.value:
            return {"true": True, "false": False}.get(text)
        return option_value(option, text)

    def _message(self, place: Place, version: str) -> Json:
        if (place, version) not in self._seen:
            raise Refused("gone")
        return self._seen[place, version]

    async def _send(
        self, place: Place, kind: InteractionType, data: Json, message: Json | None = None
    ) -> Json:
        try:
            choices = await self.discord.interact(place, kind, data, message)
        except TimeoutError:
            raise Refused("no-answer") from None
        return {"choices": choices}


def _exact_in_javascript(digits: str) -> int | str:
    """simcord keeps an emoji's id as the number that the bot sent, which a browser would round."""
    return digits if int(digits) >= 2**53 else int(digits)
