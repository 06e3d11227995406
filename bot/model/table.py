"""A table: who sits where, on which terms, and the match once it has begun."""

from dataclasses import dataclass, field
from typing import Literal

from engine.game import AnyGame, OptionValue, Seat
from engine.games import GAMES
from engine.match import Match

Status = Literal["lobby", "playing", "over", "closed"]
Pace = Literal["live", "slow"]
Presence = Literal["here", "away", "left", "removed"]
Pause = Literal["abandoned", "locked-out"]
CloseReason = Literal["ended", "expired", "empty", "abandoned", "locked-out", "gone"]


@dataclass(frozen=True, slots=True)
class Player:
    name: str  # empty once its owner has deleted their data
    user_id: int | None = None
    level: str | None = None  # set for a computer player
    language: str = "en"
    presence: Presence = "here"
    missed: int = 0  # moves in a row lost to the clock
    since: int = 0  # the turn at which a substitute sat down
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


@dataclass(frozen=True, slots=True, repr=False)
class Table:
    id: int
    guild_id: int
    channel_id: int
    game_name: str
    host_id: int | None
    players: tuple[Player, ...]
    parent_id: int | None = None  # a public thread's channel, which decides who may see a replay
    options: dict[str, OptionValue] = field(default_factory=dict)
    pace: Pace = "live"
    aids: bool = True
    pictures: bool = True
    language: str = "en"

    status: Status = "lobby"
    revision: int = 0  # rises with every change; `turn` rises only with moves
    deadline: float | None = None  # on the parlor's clock, like `ping_at`
    ping_at: float | None = None
    pinged_turn: int | None = None
    paused: Pause | None = None
    close_reason: CloseReason | None = None
    ended_at: float | None = None  # Unix time

    replaced: tuple[tuple[Seat, Player], ...] = ()  # people whose seat a spectator took over
    barred: tuple[int, ...] = ()  # users removed from the lobby
    sealed: bool = False  # no takeovers: someone who saw a hand is no longer on record
    stood_in: tuple[int, ...] = ()  # the turns that the computer played for a person
    seed: int = 0  # the computer players' secret
    rematch_of: int | None = None
    game_number: int = 1
    carried_wins: tuple[tuple[int, int], ...] = ()  # (user, wins), kept while a rematch gathers
    match: Match | None = None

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
    def computer_to_move(self) -> bool:
        seat = self.to_move
        return seat is not None and not self.paused and not self.players[seat].plays_in_person

    @property
    def is_active(self) -> bool:
        """Something will happen here within minutes."""
        return self.is_open and not self.paused and (self.pace == "live" or self.computer_to_move)

    @property
    def due_at(self) -> float | None:
        return self.deadline if self.ping_at is None else self.ping_at

    @property
    def user_ids(self) -> set[int]:
        """Everyone whom this table keeps anything about."""
        people = [*self.players, *[player for _, player in self.replaced]]
        ids = {player.user_id for player in people if player.user_id is not None}
        return ids | {user_id for user_id, _ in self.carried_wins} | set(self.barred)

    def seat_of(self, user_id: int) -> Seat | None:
        for seat, player in enumerate(self.players):
            if player.user_id == user_id:
                return seat
        return None


@dataclass(frozen=True, slots=True)
class Caller:
    """The person behind a press or a command."""

    user_id: int
    name: str
    language: str
    moderator: bool = False

    def as_player(self) -> Player:
        return Player(self.name, self.user_id, language=self.language)


@dataclass(frozen=True, slots=True)
class ServerSettings:
    language: str | None = None  # None follows the server's own
    pace: Pace = "live"
    options: dict[str, dict[str, OptionValue]] = field(default_factory=dict)  # by game
    aids: bool = True
    pictures: bool = True
    threads: bool = False
