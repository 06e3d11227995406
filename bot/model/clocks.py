"""A table's clock. It is set once for each turn, and after that can only stop, or be given back lost time."""

from dataclasses import replace

from bot.model.table import DAY, MINUTE, CloseReason, Pace, Player, Table

MOVE_TIME: dict[Pace, float] = {"live": 90, "slow": DAY, "none": 7 * DAY}  # with none, the table then closes
LOBBY_LIFE: dict[Pace, float] = {"live": 15 * MINUTE, "slow": DAY, "none": DAY}
PRIVATE_LIFE = 90 * DAY  # for which an unfinished practice game can be brought back
LIVE_PING_AFTER = 30
SLOW_PING_AFTER = 5 * MINUTE  # for someone who made the last move too; anyone else is pinged at once


def start_clock(table: Table, now: float, *, announce: bool = True) -> Table:
    """Give whoever is to move their full time. `announce` is false if they know that it is their turn."""
    began = now if table.stopped_at is None else table.stopped_at
    if table.status == "lobby":
        return replace(table, deadline=began + LOBBY_LIFE[table.pace])
    ping_at, pinged_turn = None, None
    if table.pace == "live":
        ping_at = began + LIVE_PING_AFTER
    elif table.pace == "none" and sum(player.level is None for player in table.players) == 1:
        pass  # no one is waiting for them
    elif announce:
        pinged_turn = table.turn
    else:
        ping_at = began + SLOW_PING_AFTER
    deadline = began + (PRIVATE_LIFE if table.is_private else MOVE_TIME[table.pace])
    return stop_or_run(replace(table, deadline=deadline, ping_at=ping_at, pinged_turn=pinged_turn), now)


def stop_or_run(table: Table, now: float) -> Table:
    """The one place that decides whether a table's time is running."""
    if table.paused and table.stopped_at is None:
        return replace(table, stopped_at=now)
    if not table.paused and table.stopped_at is not None:
        return give_back(replace(table, stopped_at=None), now - table.stopped_at)
    return table


def set_hidden(table: Table, hidden: bool, since: float) -> Table:
    if table.hidden == hidden or not table.is_open:
        return table
    return stop_or_run(replace(table, hidden=hidden), since)


def give_back(table: Table, seconds: float) -> Table:
    return _shifted(table, seconds) if seconds > 0 else table


def take_back(table: Table, seconds: float) -> Table:
    """Time that was allowed for a pause which has been skipped."""
    return _shifted(table, -seconds) if seconds > 0 else table


def _shifted(table: Table, seconds: float) -> Table:
    if table.deadline is None or table.stopped_at is not None:
        return table
    ping_at = None if table.ping_at is None else table.ping_at + seconds
    return replace(table, deadline=table.deadline + seconds, ping_at=ping_at)


def idle_for(table: Table, now: float) -> float:
    """Seconds since its clock was last set."""
    allowed = (LOBBY_LIFE if table.status == "lobby" else MOVE_TIME)[table.pace]
    return now - ((table.deadline or now) - allowed)


def ping(table: Table) -> Table:
    return replace(table, ping_at=None, pinged_turn=table.turn)


def close(table: Table, reason: CloseReason, by: Player | None = None) -> Table:
    if not table.is_open:
        return table
    return finished(replace(table, status="closed", close_reason=reason, ended_by=by))


def finished(table: Table) -> Table:
    """Without all that only an open table needs."""
    table = replace(table, deadline=None, ping_at=None, pinged_turn=None, stopped_at=None, hidden=False)
    return replace(table, carried_wins=(), barred_marks=(), end_votes=())
