"""After a fault run: did each night remind once, open every table once and count it once?"""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from benchmarks.audit import is_shown
from benchmarks.wire.places import Channel
from bot.model.night.scores import champions, placings_at
from bot.store import files, nights
from bot.store import tables as stored
from bot.views.night.board import board_message
from engine.game import Json


def reminder_in(message: Json) -> str | None:
    """The start time that this message reminds people of, if it is a reminder."""
    found = re.search(r"Your game night starts <t:(\d+)", message["content"] or "")
    return found[1] if found else None


def audit_nights(
    database: Path, channels: list[Channel], reminders: Mapping[str, str]
) -> tuple[Counter[str], Counter[str]]:
    """The faults found, and how much was checked. `reminders` are start times, by the id of their message."""
    with files.reading(database) as db:
        held = [
            nights.load(db, night_id)[0] for (night_id,) in db.execute("SELECT id FROM nights").fetchall()
        ]
        tables = {one.id: stored.load(db, one.id)[0] for one in stored.select(db, "1") if one.venue.night_id}
        (titles,) = db.execute("SELECT count(*) FROM night_champions").fetchone()
    sittings = [sitting for night in held for sittings in night.rounds for sitting in sittings]
    miscounted = [
        one
        for one in sittings
        if one.thread_id not in tables or one.placings != placings_at(tables[one.thread_id])
    ]
    # A series always has one sign-up open, which no one has joined when the run ends.
    due = [night for night in held if not (night.awaits_its_hour and not night.entrants)]
    series = {night.channel_id for night in held if night.repeats}
    open_in = Counter(night.channel_id for night in held if night.is_open)
    faults = Counter(
        {
            "unfinished nights": sum(
                night.status != "over" or len(night.rounds) != night.round_count for night in due
            ),
            "night tables opened twice": len(tables.keys() - {sitting.thread_id for sitting in sittings}),
            "night results miscounted": len(miscounted)
            + abs(titles - sum(len(champions(night)) * len(night.games) for night in held)),
            "boards out of date or doubled": abs(sum(len(one.messages) for one in channels) - len(held))
            + sum(not any(is_shown(board_message(night, round), one) for one in channels) for night in held),
            "reminders sent twice": len(reminders) - len(set(reminders.values())),
            "weekly series lost or doubled": sum(open_in[channel_id] != 1 for channel_id in series),
        }
    )
    checked = {"nights": len(due), "night tables": len(tables), "reminders": len(reminders)}
    return faults, Counter(checked | {"scheduled starts": sum(bool(night.schedule) for night in due)})
