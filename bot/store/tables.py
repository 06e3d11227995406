"""Reading and writing tables."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bot.errors import DamagedTable, Refusal
from bot.model.message_state import Messages
from bot.model.table import DAY, Table
from bot.store import codec, servers, standings

BEING_DRAWN = 0


def check_room(
    db: sqlite3.Connection, guild_id: int, host_id: int | None, per_server: int, per_host: int
) -> None:
    """Refuse if one more open table would pass a limit."""
    count = "SELECT count(*) FROM tables WHERE ended_at IS NULL AND "
    if db.execute(count + "guild_id = ?", (guild_id,)).fetchone()[0] >= per_server:
        raise Refusal("server-limit", limit=per_server)
    if db.execute(count + "host_id = ? AND +guild_id != 0", (host_id,)).fetchone()[0] >= per_host:
        raise Refusal("host-limit", limit=per_host)


def insert(db: sqlite3.Connection, table: Table, per_server: int, per_host: int) -> None:
    taken = "SELECT 1 FROM tables WHERE id = ? OR (channel_id = ? AND ended_at IS NULL)"
    if db.execute(taken, (table.id, table.channel_id)).fetchone():
        raise Refusal("channel-busy")
    if not (table.is_private or table.night_id):
        check_room(db, table.guild_id, table.host_id, per_server, per_host)
    db.execute(
        "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(table.id, table.guild_id, table.channel_id, table.host_id, table.status, table.revision),
            *(table.is_active, table.due_at, BEING_DRAWN, table.ended_at),
            *(codec.encode_table(table), "{}", codec.encode_new_steps(None, table.match)),
        ),
    )
    if not table.is_private:
        servers.is_new(db, table.guild_id)
        servers.mark_removed(db, table.guild_id, None)
    list_people(db, table)


def update(db: sqlite3.Connection, before: Table, after: Table) -> Table | None:
    """Store a change with all that follows from it. None if `before` is not what is stored."""
    changed = db.execute(
        "UPDATE tables SET revision = ?, brisk = ?, due_at = ?, redraw_at = ?, data = ?, steps = steps || ?"
        " WHERE id = ? AND revision = ? AND status != 'damaged'",
        (
            *(after.revision, after.is_active, after.due_at, BEING_DRAWN, codec.encode_table(after)),
            *(codec.encode_new_steps(before.match, after.match), after.id, before.revision),
        ),
    ).rowcount
    if not changed:
        return None
    # Apart from the rest, because SQLite rewrites the index of every column that an update names.
    if (after.status, after.host_id) != (before.status, before.host_id):
        db.execute(
            "UPDATE tables SET status = ?, host_id = ?, ended_at = ? WHERE id = ?",
            (after.status, after.host_id, after.ended_at, after.id),
        )
    if after.user_ids != before.user_ids:
        list_people(db, after)
    if before.is_open and not after.is_open:
        # In the same transaction as the last move, so a result counts exactly once.
        after = replace(after, rating_changes=standings.record(db, after))
        db.execute("UPDATE tables SET data = ? WHERE id = ?", (codec.encode_table(after), after.id))
    return after


def list_people(db: sqlite3.Connection, table: Table) -> None:
    db.execute("DELETE FROM mentions WHERE table_id = ?", (table.id,))
    db.executemany("INSERT INTO mentions VALUES (?, ?)", [(user_id, table.id) for user_id in table.user_ids])


def save_messages(
    db: sqlite3.Connection, table_id: int, messages: str, revision: int, redraw_at: float | None
) -> None:
    """`redraw_at` holds only if the table is still at `revision`."""
    db.execute(
        "UPDATE tables SET shown = ?, redraw_at = iif(revision = ?, ?, redraw_at) WHERE id = ?",
        (messages, revision, redraw_at, table_id),
    )


def load(db: sqlite3.Connection, table_id: int) -> tuple[Table, Messages]:
    query = (
        "SELECT status, revision, CAST(data AS BLOB), CAST(steps AS BLOB), CAST(shown AS BLOB) FROM tables"
    )
    row = db.execute(query + " WHERE id = ?", (table_id,)).fetchone()
    if row is None:
        raise Refusal("table-unknown")
    status, revision, data, steps, messages = row
    if status == "damaged":
        raise Refusal("table-damaged")
    table = codec.decode_table(data, steps)
    agrees = (table.id, table.status, table.revision) == (table_id, status, revision)
    if (
        not agrees
        or (status == "playing" and table.to_move is None)
        or (status == "over" and not table.match)
    ):
        raise DamagedTable
    return table, codec.decode_messages(messages)


def set_aside(db: sqlite3.Connection, table_id: int, now: float) -> None:
    db.execute(
        "UPDATE tables SET status = 'damaged', brisk = 0, due_at = NULL, redraw_at = NULL, ended_at = ?"
        " WHERE id = ?",
        (now, table_id),
    )


def open_by_channel(db: sqlite3.Connection) -> dict[int, int]:
    return dict(db.execute("SELECT channel_id, id FROM tables WHERE ended_at IS NULL"))


def open_in_server(db: sqlite3.Connection, guild_id: int) -> list[int]:
    rows = db.execute("SELECT id FROM tables WHERE guild_id = ? AND ended_at IS NULL", (guild_id,))
    return [table_id for (table_id,) in rows]


def open_under(db: sqlite3.Connection, guild_id: int, channel_id: int) -> list[int]:
    """The open tables in a channel and in its public threads."""
    where = "channel_id = ?2 OR (json_valid(data) AND json_extract(data, '$.parent_id') = ?2)"
    rows = db.execute(
        f"SELECT id FROM tables WHERE guild_id = ?1 AND ended_at IS NULL AND ({where})",
        (guild_id, channel_id),
    )
    return [table_id for (table_id,) in rows]


def recently_finished(db: sqlite3.Connection, guild_id: int, user_id: int, limit: int) -> list[Table]:
    """This person's latest games and then the server's, without their matches."""
    newest = "status = 'over' ORDER BY ended_at DESC, id DESC LIMIT ?"
    theirs = f"id IN (SELECT table_id FROM mentions WHERE user_id = ?) AND +guild_id = ? AND {newest}"
    found = select(db, theirs, user_id, guild_id, limit) + select(
        db, f"guild_id = ? AND {newest}", guild_id, limit
    )
    return list({table.id: table for table in found}.values())


def latest_in_series(db: sqlite3.Connection, first: Table) -> int:
    """The last game that was played in the run of rematches that `first` belongs to."""
    since = "guild_id = ? AND ended_at >= ? AND channel_id = ? AND id > ? ORDER BY id"
    series, latest = {first.id}, first.id
    for table in select(db, since, first.guild_id, first.ended_at or 0, first.channel_id, first.id):
        if table.rematch_of in series:
            series.add(table.id)
            latest = table.id if table.status == "over" or table.close_reason == "conceded" else latest
    return latest


def next_in_line(db: sqlite3.Connection, table: Table, now: float) -> tuple[int, ...]:
    """Who asked, during the last game in this table's channel, to be told of the next."""
    latest = "guild_id = ? AND ended_at > ? AND channel_id = ? ORDER BY ended_at DESC, id DESC LIMIT 1"
    found = select(db, latest, table.guild_id, now - DAY, table.channel_id)
    return found[0].next_in_line if found else ()


def open_private(db: sqlite3.Connection, user_id: int) -> list[Table]:
    return select(db, "host_id = ? AND ended_at IS NULL AND +guild_id = 0", user_id)


def select(db: sqlite3.Connection, condition: str, *values: float) -> list[Table]:
    """Without their matches, and without any that cannot be read."""
    found = []
    for (data,) in db.execute(f"SELECT CAST(data AS BLOB) FROM tables WHERE {condition}", values).fetchall():
        with suppress(DamagedTable):
            found.append(codec.decode_table(data))
    return found


def finished_ids(db: sqlite3.Connection) -> Iterator[int]:
    for (table_id,) in db.execute("SELECT id FROM tables WHERE status = 'over' ORDER BY id"):
        yield table_id
