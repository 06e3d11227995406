"""What may be shown of a table. Nothing here leads to a hidden card or to the luck key."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, Protocol

from bot.model.marks import mark
from bot.model.parts import (
    DAY,
    HOUR,
    MINUTE,
    NOBODY,
    Caller,
    Ending,
    Gathering,
    Guessing,
    Pace,
    Player,
    Seating,
    Series,
    Status,
    Terms,
    Timing,
)
from bot.model.venues import Venue
from engine.game import AnyGame, Seat, SeatView
from engine.games import GAMES

Pause = Literal["abandoned", "locked-out"]

PAUSE_LIFE: dict[tuple[Pause, Pace], float] = {
    ("abandoned", "live"): 30 * MINUTE,
    ("abandoned", "slow"): 3 * DAY,
    ("abandoned", "none"): 3 * DAY,
    ("locked-out", "live"): DAY,
    ("locked-out", "slow"): 7 * DAY,
    ("locked-out", "none"): 7 * DAY,
}
WARNING_TIME: dict[Pace, float] = {"slow": 3 * HOUR, "none": DAY}  # before a move's time is up


class Progress(Protocol):
    """How far a game has come."""

    @property
    def move_count(self) -> int: ...
    @property
    def to_move(self) -> Seat | None: ...
    @property
    def winners(self) -> tuple[Seat, ...]: ...


class Sight(Progress, Protocol):
    """A game as one seat, or a spectator, has seen it."""

    @property
    def view(self) -> SeatView: ...
    def events(self, first: int, last: int | None = None) -> list[object]:
        """Of these moves, counted from 1; the deal is move 0. By default, up to the latest."""

    def mover(self, move: int) -> Seat: ...
    def rewound(self, move_count: int) -> "Sight": ...
    def unfolded(self) -> Iterator["Sight"]:
        """As it was after the deal, and after each move."""


@dataclass(frozen=True, repr=False, kw_only=True)
class TableInfo(ABC):
    """All of a table but its cards and its luck."""

    id: int
    game_name: str
    venue: Venue
    seating: Seating
    terms: Terms = field(default_factory=Terms)
    timing: Timing = field(default_factory=Timing)
    gathering: Gathering = field(default_factory=Gathering)
    series: Series = field(default_factory=Series)
    guessing: Guessing = field(default_factory=Guessing)
    ending: Ending = field(default_factory=Ending)
    status: Status = "lobby"

    @property
    @abstractmethod
    def progress(self) -> Progress | None:
        """None until the deal."""

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def players(self) -> tuple[Player, ...]:
        return self.seating.players

    @property
    def host_id(self) -> int | None:
        return self.seating.host_id

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def turn(self) -> int:
        return progress.move_count if (progress := self.progress) else 0

    @property
    def to_move(self) -> Seat | None:
        return progress.to_move if self.status == "playing" and (progress := self.progress) else None

    @property
    def paused(self) -> Pause | None:
        if self.status == "playing" and not any(player.plays_in_person for player in self.players):
            return "abandoned"
        return "locked-out" if self.timing.unreachable and self.is_open else None

    @property
    def person_to_move(self) -> Player | None:
        seat = self.to_move
        return self.players[seat] if seat is not None and self.players[seat].plays_in_person else None

    @property
    def computer_to_move(self) -> bool:
        return self.to_move is not None and not self.paused and self.person_to_move is None

    @property
    def is_active(self) -> bool:
        """Something will happen here within minutes."""
        return self.is_open and not self.paused and (self.terms.pace == "live" or self.computer_to_move)

    @property
    def is_rated(self) -> bool:
        return "standings" in self.venue.counts_toward and not any(player.level for player in self.players)

    @property
    def keeps_no_one_waiting(self) -> bool:
        return self.terms.pace == "none" and sum(player.level is None for player in self.players) == 1

    @property
    def due_at(self) -> float | None:
        """When its clock next needs attention."""
        timing, pace = self.timing, self.terms.pace
        if timing.stopped_at is not None and self.paused:
            return timing.stopped_at + PAUSE_LIFE[self.paused, pace]
        if self.person_to_move and timing.ping_at is not None:
            return timing.ping_at
        if timing.deadline is not None and self.owes_warning:
            return timing.deadline - WARNING_TIME[pace]
        return timing.deadline

    @property
    def owes_warning(self) -> bool:
        stands_to_lose = self.terms.pace == "slow" or (self.terms.pace == "none" and self.is_rated)
        stands_to_lose &= self.venue.sends_dms
        return stands_to_lose and self.person_to_move is not None and self.timing.warned_turn != self.turn

    @property
    def everyone(self) -> list[tuple[Seat, Player]]:
        """Those in the seats, then those who were."""
        return [*enumerate(self.players), *self.seating.replaced]

    @property
    def user_ids(self) -> set[int]:
        """Everyone whom this table keeps anything about."""
        seating, gathering = self.seating, self.gathering
        ids = {player.user_id for _, player in self.everyone} | {(self.ending.by or NOBODY).user_id}
        ids |= {user_id for ping in gathering.pings for user_id in (*ping.users, ping.by)}
        ids |= {user_id for user_id, _ in self.series.carried_wins}
        ids |= {reader.user_id for reader in self.guessing.readers}
        ids |= {*seating.barred, *seating.removers, *gathering.awaited, *gathering.next_in_line}
        return {user_id for user_id in ids if user_id is not None}

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat, player in enumerate(self.players) if player.user_id == user_id), None)

    def seat_held_by(self, user_id: int) -> Seat | None:
        """Their seat, unless they have given it up."""
        seat = self.seat_of(user_id)
        return seat if seat is not None and self.players[seat].holds_seat else None

    def has_played(self, user_id: int) -> bool:
        return any(player.user_id == user_id for _, player in self.everyone)

    def is_rated_for(self, user_id: int) -> bool:
        """A substitute has no rating at stake."""
        return self.is_rated and any(one.user_id == user_id and not one.substitute for one in self.players)

    def is_managed_by(self, caller: Caller) -> bool:
        return caller.moderator or (caller.user_id == self.host_id and self.venue.night_id is None)

    def holder_at(self, turn: int, seat: Seat) -> Player:
        """Whose seat it was when that move was made."""
        later = next((one for one in self.seating.handovers if one.seat == seat and one.turn > turn), None)
        if later is None:
            return self.players[seat]
        known = (
            one for _, one in self.everyone if later.user_id is not None and one.user_id == later.user_id
        )
        return next(known, NOBODY)

    def mark_of(self, user_id: int) -> str:
        """Lets this table know a person again without keeping who they are."""
        return mark(self.id, user_id)[:8]

    def bars(self, user_id: int) -> bool:
        removed = any(one.user_id == user_id and one.presence == "removed" for _, one in self.everyone)
        return removed or user_id in self.seating.barred or self.mark_of(user_id) in self.seating.barred_marks


@dataclass(frozen=True, repr=False, kw_only=True)
class TableView(TableInfo):
    """A table as a spectator knows it."""

    sight: Sight | None = None
    fingerprint: str = ""

    @property
    def progress(self) -> Progress | None:
        return self.sight
