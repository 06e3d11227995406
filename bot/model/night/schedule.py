"""A night with a start time, and the weekly series that it may be part of. Moments here are Unix time."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.model.errors import Refusal
from bot.model.night.rounds import next_round
from bot.model.night.state import Night, NightPing, Schedule, Weekly
from bot.model.parts import DAY, MINUTE, Caller, ServerSettings

REMIND_BEFORE = 15 * MINUTE
LATEST_START = 30 * MINUTE  # after its hour; by then people have given up waiting
FURTHEST_AHEAD = 60 * DAY
EMPTY_WEEKS = 3
MOST_IN_A_CHANNEL, MOST_BY_A_MEMBER = 5, 3  # scheduled at once; the second in one server
SAME_TIME = 5 * MINUTE


def in_range(starts_at: int, now: float) -> int:
    if starts_at <= now:
        raise Refusal("start-is-past")
    if starts_at > now + FURTHEST_AHEAD:
        raise Refusal("start-too-far", days=FURTHEST_AHEAD // DAY)
    return starts_at


def schedule_for(starts_at: int, now: float, zone: str | None, *, weekly: bool) -> Schedule:
    usual = datetime.fromtimestamp(starts_at, ZoneInfo(zone or "UTC")).replace(tzinfo=None, fold=0)
    return _schedule(starts_at, now, Weekly(usual, zone) if weekly else None)


def keeps_zone(night: Night, caller: Caller, zone: str | None) -> bool:
    """A moderator's zone becomes the server's, if it has none. Anyone else's serves once."""
    return zone is not None and night.settings.time_zone is None and caller.moderator


def check_room(night: Night, caller: Caller, in_server: Sequence[Night]) -> None:
    """Refuse a new night that would crowd those that are open in its server."""
    here = [one for one in in_server if one.channel_id == night.channel_id]
    if night.schedule is None:
        if not all(one.awaits_its_hour for one in here):
            raise Refusal("night-channel-busy")
        return
    starts = [one.schedule.starts_at for one in here if one.schedule]
    if any(abs(start - night.schedule.starts_at) < SAME_TIME for start in starts):
        raise Refusal("night-same-time")
    if len(starts) >= MOST_IN_A_CHANNEL:
        raise Refusal("night-channel-full", limit=MOST_IN_A_CHANNEL)
    own = sum(one.organiser_id == caller.user_id for one in in_server if one.schedule)
    if own >= MOST_BY_A_MEMBER and not caller.moderator:
        raise Refusal("night-too-many-planned", limit=MOST_BY_A_MEMBER)


def with_role_pinged(night: Night, now: float) -> Night:
    if night.role_id is None or night.status != "sign-up":
        return night
    return replace(night, pings=(*night.pings, NightPing("opened", int(now), roles=(night.role_id,))))


def due_at(night: Night) -> int | None:
    schedule = night.schedule
    return schedule.remind_at or schedule.starts_at if schedule and night.awaits_its_hour else None


def when_due(night: Night, now: float) -> Night:
    """Remind people, start, or call the night off."""
    schedule, due = night.schedule, due_at(night)
    if schedule is None or due is None or now < due:
        return night
    if now < schedule.starts_at:
        reminded = replace(night, schedule=replace(schedule, remind_at=None))
        return reminded.with_ping("reminder", now, night.present_ids)
    if not night.has_enough_people:
        closed = night.closed("too-few")
        return closed.with_ping("off", now, night.present_ids) if _is_timely(schedule, now) else closed
    return next_round(night) if _is_timely(schedule, now) else night.closed("missed")


def move(night: Night, caller: Caller, starts_at: int, now: float) -> Night:
    """This night alone: a series keeps its usual time. Those signed up stay so, and are told."""
    schedule = _before_start(night, caller)
    if starts_at == schedule.starts_at:
        return night
    pings = tuple(ping for ping in night.pings if ping.reason != "reminder")
    moved = replace(night, schedule=_schedule(in_range(starts_at, now), now, schedule.weekly), pings=pings)
    return moved.with_ping("moved", now, _others(night, caller))


def skip(night: Night, caller: Caller, now: float) -> Night:
    schedule = _before_start(night, caller)
    if not night.repeats:
        raise Refusal("stale")
    if schedule.starts_at + 7 * DAY > now + FURTHEST_AHEAD:
        raise Refusal("night-skip-too-far", days=FURTHEST_AHEAD // DAY)
    return night.closed("skipped", caller).with_ping("off", now, _others(night, caller))


def stop(night: Night, caller: Caller, now: float) -> Night:
    """Call off a night that has not begun, and the rest of its series. One under way is played out."""
    night.check_run_by(caller)
    if night.rounds and not night.repeats:
        raise Refusal("night-has-begun")
    if night.schedule and (weekly := night.schedule.weekly):
        night = replace(night, schedule=replace(night.schedule, weekly=replace(weekly, stopped="asked")))
    if night.status != "sign-up":
        return night
    return night.closed("cancelled", caller).with_ping("off", now, _others(night, caller))


def with_sequel(
    night: Night, sequel_id: int, settings: ServerSettings, now: float
) -> tuple[Night, Night | None]:
    """A night that has just ended, saying what follows it; and the next sign-up of its series, if any."""
    schedule = night.schedule
    if schedule is None or schedule.weekly is None or not night.repeats or night.close_reason == "gone":
        return night, None
    weekly = schedule.weekly
    empty_weeks = 0 if night.rounds else weekly.empty_weeks + (night.close_reason == "too-few")
    if empty_weeks >= EMPTY_WEEKS:
        return replace(night, schedule=replace(schedule, weekly=replace(weekly, stopped="empty"))), None
    # Weeks are added to the local time, so that it holds when the clocks change.
    usual, zone = weekly.usual + timedelta(weeks=1), ZoneInfo(weekly.zone or "UTC")
    while (starts_at := int(usual.replace(tzinfo=zone).timestamp())) <= max(now, schedule.starts_at):
        usual += timedelta(weeks=1)
    sequel = Night(
        sequel_id,
        night.guild_id,
        night.channel_id,
        night.game_name,
        night.organiser_id,
        night.round_count,
        settings.language or night.language,
        settings,
        schedule=_schedule(starts_at, now, Weekly(usual, weekly.zone, empty_weeks)),
        role_id=night.role_id,
    )
    ended = replace(night, schedule=replace(schedule, next_at=starts_at))
    # What an organiser can bring about at will pings no one a second time.
    is_early = now < schedule.starts_at
    return ended, sequel if is_early else with_role_pinged(replace(sequel, owes_notices=True), now)


def _schedule(starts_at: int, now: float, weekly: Weekly | None) -> Schedule:
    """A night at short notice has its reminder halfway, by when people have had time to sign up."""
    return Schedule(starts_at, int(max(starts_at - REMIND_BEFORE, (now + starts_at) / 2)), weekly)


def _is_timely(schedule: Schedule, now: float) -> bool:
    return now <= schedule.starts_at + LATEST_START


def _others(night: Night, caller: Caller) -> tuple[int, ...]:
    return tuple(one for one in night.present_ids if one != caller.user_id)


def _before_start(night: Night, caller: Caller) -> Schedule:
    night.check_run_by(caller)
    if night.schedule is None or night.status != "sign-up":
        raise Refusal("night-has-begun")
    return night.schedule
