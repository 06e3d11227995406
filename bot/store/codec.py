"""Tables as JSON. A match is kept as its deal and its moves, and is replayed when loaded."""

import json
from dataclasses import fields
from typing import Any

from bot.errors import DamagedTable
from bot.model.shown import HandCopy, Shown
from bot.model.table import Player, Table
from engine.match import Match
from engine.record import FORMAT, read_record, replay

_FIELDS = {
    kind: [field.name for field in fields(kind) if field.name != "match"]
    for kind in (Table, Player, Shown, HandCopy)
}


def _as_dict(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name in _FIELDS[type(value)]}


encode = json.JSONEncoder(separators=(",", ":"), default=_as_dict, check_circular=False).encode


def encode_new_steps(before: Match | None, after: Match | None) -> str:
    if after is None:
        return ""
    lines = []
    for step in after.steps[len(before.steps) if before else 0 :]:
        if step.move is None:
            entry = {"first": after.setup.first, "deck": after.setup.deck}
        else:
            entry = after.game.write_move(step.move)
        lines.append(encode([entry, step.dice]) + "\n")
    return "".join(lines)


def decode_table(data: str, steps: str) -> Table:
    """With no `steps`, the table comes without its match."""
    try:
        values = json.loads(data)
        values["players"] = tuple(Player(**player) for player in values["players"])
        values["replaced"] = tuple((seat, Player(**player)) for seat, player in values["replaced"])
        values["stood_in"] = tuple(values["stood_in"])
        values["barred"] = tuple(values.get("barred", ()))
        values["carried_wins"] = tuple(map(tuple, values["carried_wins"]))
        return Table(**values, match=_replay(values, steps) if steps else None)
    except Exception:
        raise DamagedTable from None  # the cause could quote a hidden card


def _replay(table: dict[str, Any], steps: str) -> Match:
    entries = json.loads(f"[{','.join(steps.splitlines())}]")
    record = {
        "format": FORMAT,
        "game": table["game_name"],
        "players": [player.name for player in table["players"]],
        "options": table["options"],
        **entries[0][0],
        "dice": [die for _, dice in entries for die in dice],
        "moves": [move for move, _ in entries[1:]],
    }
    return replay(read_record(record))


def decode_shown(text: str) -> Shown:
    try:
        values = json.loads(text)
        values["hands"] = {int(user_id): HandCopy(**copy) for user_id, copy in values["hands"].items()}
        return Shown(**values)
    except (ValueError, TypeError, KeyError, AttributeError):
        return Shown()  # the game is whole, so it is simply posted afresh
