"""A table: who sits where, on which terms, and the match once it has begun."""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, GetPydanticSchema

from engine.game import AnyGame, OptionValue, Seat
from engine.games import GAMES
from engine.match import AnyMatch

MINUTE, HOUR, DAY = 60, 3600, 86400

Status = Literal["lobby", "playing", "over", "closed"]
Pace = Literal["live", "slow", "none"]
Speed = Literal["normal", "fast"]
Presence = Literal["here", "away", "left", "removed"]
Pause = Literal["abandoned", "locked-out"]
CloseReason = Literal[
    "ended", "agreed", "conceded", "expired", "idle", "empty", "abandoned", "locked-out", "gone", "too-long"
]

PAUSE_LIFE: dict[tuple[Pause, Pace], float] = {
    ("abandoned", "live"): 30 * MINUTE,
    ("abandoned", "slow"): 3 * DAY,
    ("abandoned", "none"): 3 * DAY,
    ("locked-out", "live"): DAY,
    ("locked-out", "slow"): 7 * DAY,
    ("locked-out", "none"): 7 * DAY,
}
WARNING_TIME: dict[Pace, float] = {"slow": 3 * HOUR, "none": DAY}  # before a move's time is up
_STORED_APART = GetPydanticSchema(lambda _, handler: handler(Any))


@dataclass(frozen=True, slots=True)
class Player:
    name: str  # empty once its owner has deleted their data
    user_id: int | None = None
    level: str | None = None  # set for a computer player
    language: str = "en"
    presence: Presence = "here"
    missed: int = 0  # moves in a row lost to the clock
    substitute: bool = False
    wins: int = 0  # in earlier games of this run of rematches

    @property
    def plays_in_person(self) -> bool:
        return self.level is None and self.presence == "here"

    @property
    def holds_seat(self) -> bool:
        """A person who may look at this seat's hand."""
        return self.user_id is not None and self.presence in ("here", "away")

    @property
    def abandoned(self) -> bool:
        return self.level is None and self.presence != "here"


class Handover(NamedTuple):
    """Before `turn`, this seat was another person's."""

    turn: int
    seat: Seat
    user_id: int | None


class RatingChange(NamedTuple):
    user_id: int
    before: int
    after: int


class Call(NamedTuple):
    """One message that pings people to come to a table."""

    reason: Literal["invite", "notify", "rematch", "next", "night"]
    users: tuple[int, ...]
    roles: tuple[int, ...] = ()
    by: int | None = None


class Daily(NamedTuple):
    day: int  # counted from 1970, in UTC
    streak: int  # days in a row, this one included


@dataclass(frozen=True, slots=True)
class ServerSettings:
    language: str | None = None  # None follows the server's own, or else the host's
    pace: Pace = "live"
    options: dict[str, dict[str, OptionValue]] = field(default_factory=dict)  # by game
    aids: bool = True
    pictures: bool = True
    threads: bool = False


@dataclass(frozen=True, slots=True, repr=False)
class Table:
    id: int
    guild_id: int
    channel_id: int
    game_name: str
    host_id: int | None
    players: tuple[Player, ...]
    parent_id: int | None = None  # a public thread's channel, which decides who may see a replay
    announced: bool = False  # its thread was made for it, and `parent_id` holds a message that points there

    options: dict[str, OptionValue] = field(default_factory=dict)
    pace: Pace = "live"
    pace_chosen: bool = True  # if not, one person among computers gets no clock
    speed: Speed = "normal"
    aids: bool = True
    pictures: bool = True
    language: str = "en"
    defaults: ServerSettings | None = None  # as they were, so that a rematch can tell what has changed

    status: Status = "lobby"
    revision: int = 0  # rises with every change; `turn` rises only with moves
    deadline: float | None = None  # on the parlor's clock, like `ping_at` and `stopped_at`
    ping_at: float | None = None
    pinged_turn: int | None = None
    warned_turn: int | None = None
    hidden: bool = False  # its players cannot see it, or cannot press it
    stopped_at: float | None = None  # while it is paused

    end_votes: tuple[int, ...] = ()  # users who want to end it with no result; the first one asked
    close_reason: CloseReason | None = None
    ended_by: Player | None = None
    ended_at: float | None = None  # Unix time
    rating_changes: tuple[RatingChange, ...] = ()

    replaced: tuple[tuple[Seat, Player], ...] = ()  # people whose seat a spectator took over
    handovers: tuple[Handover, ...] = ()
    stood_in: tuple[int, ...] = ()  # the turns that the computer played for a person
    barred: tuple[int, ...] = ()  # users who were removed
    barred_marks: tuple[str, ...] = ()  # the same for those who have deleted their data, while it is open
    removers: tuple[int, ...] = ()  # users who removed a rival in mid-game
    sealed: bool = False  # no takeovers: format 1 kept no marks

    calls: tuple[Call, ...] = ()
    awaited: tuple[int, ...] = ()  # players of the last game, for whom a rematch waits until `awaited_until`
    awaited_until: float = 0
    next_in_line: tuple[int, ...] = ()  # spectators who asked for a seat in the next game
    night_id: int | None = None

    is_private: bool = False  # one person's, in a private message. It has no server, and holds no channel
    teaches: bool = False  # their first practice game
    hinted: bool = False
    daily: Daily | None = None

    luck_key: str | None = None  # as secret as a hand until the game is over
    seed: int = 0  # the computer players' secret
    rematch_of: int | None = None
    game_number: int = 1
    carried_wins: tuple[tuple[int, int], ...] = ()  # (user, wins), kept while a rematch gathers
    match: Annotated[AnyMatch | None, _STORED_APART, Field(exclude=True)] = None

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def turn(self) -> int:
        return self.match.move_count if self.match else 0

    @property
    def to_move(self) -> Seat | None:
        return self.match.to_move if self.match and self.status == "playing" else None

    @property
    def paused(self) -> Pause | None:
        if self.status == "playing" and not any(player.plays_in_person for player in self.players):
            return "abandoned"
        return "locked-out" if self.hidden and self.is_open else None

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
        return self.is_open and not self.paused and (self.pace == "live" or self.computer_to_move)

    @property
    def is_rated(self) -> bool:
        return not any(player.level for player in self.players)

    @property
    def due_at(self) -> float | None:
        """When its clock next needs attention."""
        if self.paused and self.stopped_at is not None:
            return self.stopped_at + PAUSE_LIFE[self.paused, self.pace]
        if self.person_to_move and self.ping_at is not None:
            return self.ping_at
        if self.deadline is not None and self.owes_warning:
            return self.deadline - WARNING_TIME[self.pace]
        return self.deadline

    @property
    def owes_warning(self) -> bool:
        stands_to_lose = self.pace == "slow" or (self.pace == "none" and self.is_rated)
        return stands_to_lose and self.person_to_move is not None and self.warned_turn != self.turn

    @property
    def everyone(self) -> list[tuple[Seat, Player]]:
        """Those in the seats, then those who were."""
        return [*enumerate(self.players), *self.replaced]

    @property
    def user_ids(self) -> set[int]:
        """Everyone whom this table keeps anything about."""
        people = [player for _, player in self.everyone] + ([self.ended_by] if self.ended_by else [])
        ids = {player.user_id for player in people if player.user_id is not None}
        ids |= {user_id for call in self.calls for user_id in (*call.users, call.by) if user_id is not None}
        ids |= {user_id for user_id, _ in self.carried_wins}
        return ids | {*self.barred, *self.removers, *self.awaited, *self.next_in_line}

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat, player in enumerate(self.players) if player.user_id == user_id), None)

    def holder_at(self, turn: int, seat: Seat) -> Player:
        """Whose seat it was when that move was made."""
        later = next((one for one in self.handovers if one.seat == seat and one.turn > turn), None)
        if later is None:
            return self.players[seat]
        known = (
            one for _, one in self.everyone if later.user_id is not None and one.user_id == later.user_id
        )
        return next(known, NOBODY)

    def mark_of(self, user_id: int) -> str:
        """Lets this table know a person again without keeping who they are."""
        return sha256(f"{self.id}:{user_id}".encode()).hexdigest()[:8]

    def bars(self, user_id: int) -> bool:
        removed = any(one.user_id == user_id and one.presence == "removed" for _, one in self.everyone)
        return removed or user_id in self.barred or self.mark_of(user_id) in self.barred_marks


NOBODY = Player("", presence="removed")


@dataclass(frozen=True, slots=True)
class Caller:
    """The person behind a press or a command."""

    user_id: int
    name: str
    language: str
    moderator: bool = False

    def as_player(self) -> Player:
        return Player(self.name, self.user_id, language=self.language)

    def manages(self, table: Table) -> bool:
        return self.moderator or (self.user_id == table.host_id and table.night_id is None)
