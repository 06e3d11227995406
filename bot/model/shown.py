"""What Discord is believed to show of one table. Stored beside the table, and owned by delivery."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class HandCopy:
    """One person's hand in their DMs."""

    channel_id: int = 0
    message_id: int | None = None
    digest: str = ""
    posts: int = 0  # part of the nonce, so that a retry cannot post twice
    in_doubt: bool = False  # a post went out and no answer came back
    refused: bool = False  # their DMs are closed
    told: bool = False  # and they have been told so


@dataclass(slots=True)
class Shown:
    message_id: int | None = None
    turn: int = -1
    digest: str = ""
    picture: str = ""
    posts: int = 0
    in_doubt: bool = False
    # Edits through a recent interaction on this message do not count toward the global limit.
    token: str | None = None
    token_until: float = 0
    buried: bool = False  # under chat, so it comes down with the next change
    may_attach: bool = True
    failures: int = 0
    gone: bool = False  # nothing more can or need be shown
    ping_turn: int | None = None
    ping_id: int | None = None  # None with a `ping_turn`: not sent yet, or in doubt
    pings: int = 0
    litter: list[int] = field(default_factory=list)  # spent pings and old copies, to delete
    hands: dict[int, HandCopy] = field(default_factory=dict)  # by user

    def distrust(self) -> None:
        """The message may show anything, so send the next state in full."""
        self.digest = self.picture = ""

    def discard_message(self) -> None:
        """Give up this copy, so that the next one is posted at the bottom."""
        self.buried = False
        if self.message_id is None:
            return  # it is on its way there already
        self.litter.append(self.message_id)
        self.posts += 1
        self.message_id = self.token = None
        self.distrust()
