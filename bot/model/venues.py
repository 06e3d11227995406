"""Where a table is played. All that differs between places is asked of its venue.

What each one shows, and how that gets to Discord, is in `bot.delivery.venues`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import Field

from bot.model.errors import Refusal
from bot.model.message_state import concerns
from bot.model.parts import DAY, CloseReason, Pace

MOVE_TIME: dict[Pace, float] = {"live": 90, "slow": DAY, "none": 7 * DAY}  # with none, the table then closes
PRIVATE_LIFE = 90 * DAY  # for which an unfinished private game can be brought back

# A server's records; a person's results against computers; their count of practice games; the day's board.
Ledger = Literal["standings", "ladder", "practice", "daily-board"]


class Visitor(NamedTuple):
    """Someone who asks for a table, and where they ask."""

    user_id: int
    guild_id: int | None
    channel_id: int
    can_view: Callable[[int], bool] = lambda channel_id: False  # another channel of that server
    by_button: bool = False


class Daily(NamedTuple):
    day: int  # counted from 1970, in UTC
    streak: int  # days in a row, this one included


class NightRound(NamedTuple):
    number: int
    is_last: bool
    was_scheduled: bool  # people signed up long before, so some may never turn up


class _Venue:
    guild_id: int | None = None  # the server whose settings, bars and records apply
    channel_id: int | None = None  # the channel that it holds, which no other table can then use
    parent_id: int | None = None  # the channel above its public thread
    night_id: int | None = None
    night_round: NightRound | None = None
    teaches: bool = False  # it is someone's first practice game
    hinted: bool = False

    counts_toward: ClassVar[tuple[Ledger, ...]] = ("ladder",)
    brought_back_by: ClassVar[str | None] = None  # a command, where no link leads to it
    price_of_giving_up: ClassVar[str] = "give-up-question"  # a key in the catalogue
    holds_empty_seats: ClassVar[bool] = True  # one that is given up can be taken again
    refuses_stale_moves: ClassVar[bool] = True  # if not, such a press simply shows the present
    gives_hints: ClassVar[bool] = False
    sends_dms: ClassVar[bool] = False  # hands and warnings
    takes_invitations: ClassVar[bool] = False
    takes_nudges: ClassVar[bool] = False  # with no clock, a turn is pinged only when a player asks
    may_freeze: ClassVar[bool] = False  # others may go on reading its message when it can no longer be edited
    closes_unseen_as: ClassVar[CloseReason] = "locked-out"  # once it has long been impossible to show

    @property
    def path(self) -> str:
        """Its part of a link."""
        return f"{self.guild_id}/{self.channel_id}"

    @property
    def community_id(self) -> int:
        """The server or chat in which its pings count toward a limit."""
        return self.guild_id or self.channel_id or 0

    def time_for_a_move(self, pace: Pace) -> float:
        return MOVE_TIME[pace]

    def takes_press(self, visitor: Visitor, host_id: int | None) -> bool:
        return visitor.channel_id == self.channel_id

    def shows_replay(self, visitor: Visitor, has_played: bool) -> bool:
        return has_played

    def is_embargoed(self, today: int) -> bool:
        """Whether others may still be dealt the same game."""
        return False

    def has_stakes(self, *, is_rated: bool) -> bool:
        """Whether to end a game early would be a way out of a loss."""
        return is_rated

    def is_personal(self, message_key: str, user_id: int) -> bool:
        """Whether that message is for this player alone."""
        return concerns(message_key, user_id)

    def with_hint(self) -> Self:
        """As it is once a hint has been taken."""
        raise Refusal("no-hints-here")

    def as_last_round(self) -> Self:
        """As it is once its night is to have no further round."""
        return self


@dataclass(frozen=True)
class ServerChannel(_Venue):
    """A channel or thread of a server that has the bot."""

    guild_id: int = field()
    channel_id: int = field()
    parent_id: int | None = None
    has_thread_notice: bool = False  # its thread was made for it, and a message in `parent_id` points there
    night_id: int | None = None
    night_round: NightRound | None = None
    kind: Literal["server"] = "server"

    counts_toward = ("ladder", "standings")
    sends_dms = takes_invitations = True

    def shows_replay(self, visitor: Visitor, has_played: bool) -> bool:
        """A private thread is not in the list of channels and has no parent here, so is seen only inside."""
        return visitor.guild_id == self.guild_id and (
            visitor.channel_id == self.channel_id or visitor.can_view(self.parent_id or self.channel_id)
        )

    def as_last_round(self) -> Self:
        return replace(self, night_round=self.night_round and self.night_round._replace(is_last=True))


@dataclass(frozen=True)
class Chat(_Venue):
    """A group DM, a DM between two people, or a channel of a server that does not have the bot."""

    channel_id: int = field()
    within: int | None = None  # that server
    kind: Literal["chat"] = "chat"

    takes_nudges = may_freeze = True
    closes_unseen_as = "abandoned"

    @property
    def path(self) -> str:
        return f"{self.within or '@me'}/{self.channel_id}"


class _PrivateMessage(_Venue):
    """Only its host can see it or press it."""

    holds_empty_seats = refuses_stale_moves = False

    def time_for_a_move(self, pace: Pace) -> float:
        return PRIVATE_LIFE

    def takes_press(self, visitor: Visitor, host_id: int | None) -> bool:
        return visitor.user_id == host_id

    def has_stakes(self, *, is_rated: bool) -> bool:
        return True

    def is_personal(self, message_key: str, user_id: int) -> bool:
        return True


@dataclass(frozen=True)
class Practice(_PrivateMessage):
    teaches: bool = False
    hinted: bool = False
    kind: Literal["practice"] = "practice"

    counts_toward = ("ladder", "practice")
    brought_back_by = "practice"
    gives_hints = True

    def with_hint(self) -> Self:
        return replace(self, hinted=True)


@dataclass(frozen=True)
class DailyChallenge(_PrivateMessage):
    daily: Daily
    kind: Literal["daily"] = "daily"

    counts_toward = ("ladder", "daily-board")
    brought_back_by = "daily"
    price_of_giving_up = "give-up-question-daily"

    def is_embargoed(self, today: int) -> bool:
        return self.daily.day >= today

    def shows_replay(self, visitor: Visitor, has_played: bool) -> bool:
        """Others come to it only by the button on a result that its player has posted."""
        return has_played or visitor.by_button


Venue = Annotated[ServerChannel | Chat | Practice | DailyChallenge, Field(discriminator="kind")]
