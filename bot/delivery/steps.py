"""What to do next about one message, and what is known of it afterwards. All of it is pure."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from bot.delivery.failures import Failure
from bot.model.message_state import Destination, MessageState, Repost, Status, Token
from bot.store.upkeep import ON_NEWS
from bot.ui.blocks import Message

QUICK_RETRIES = (0.5, 2, 6, 15, 30)
SLOW_RETRIES = (60, 300, 1800, 3 * 3600, 12 * 3600, 2 * 86400)
RECHECK_AFTER = 60
LAST_CALL = 30  # a fleeting message is deleted this long before its token expires
_BY_TOKEN_ONLY = (Destination.PRIVATE, Destination.CHAT)


@dataclass
class SpareToken:
    """A recent token, to post with where the bot is not. Private answers use the rest of its five posts."""

    token: Token
    posts_left: int = 2

    def is_usable(self, wall: float) -> bool:
        return self.posts_left > 0 and self.token.expires > wall


class Wanted(NamedTuple):
    """What a message should show. One that is not wanted should be gone."""

    place: Destination
    address: int  # the channel; for a DM, the user
    version: str  # differs whenever the content does
    render: Callable[[], Message]
    may_post: bool = True  # if not, it is only kept true where it exists
    changes_in: float | None = None
    fleeting: bool = False  # a private message that goes once it can no longer be kept current
    may_move: bool = True  # whether this change is a good moment for it to come down
    spare: SpareToken | None = None


def fixed(
    place: Destination, address: int, message: Message, version: str = "", *, may_post: bool = True
) -> Wanted:
    return Wanted(place, address, version or message.digest, lambda: message, may_post)


class Now(NamedTuple):
    clock: float
    wall: float


class Answer(Enum):
    """The interaction that is waiting for this message as its answer."""

    NONE = auto()
    PRESS = auto()  # on the message itself, so it can edit it
    NEW = auto()  # it can post a new copy


class Action(Enum):
    POST = auto()
    EDIT = auto()
    DELETE = auto()
    FORGET = auto()
    REST = auto()


class Route(Enum):
    """Cheapest first. Only the channel counts toward the global limit."""

    ANSWER = auto()
    TOKEN = auto()
    FOLLOW_UP = auto()
    CHANNEL = auto()


class Step(NamedTuple):
    action: Action
    route: Route | None = None
    seconds: float | None = None  # for a rest: when to look again


class Sent(NamedTuple):
    message_id: int
    token: Token | None = None
    channel_id: int = 0
    maybe_repeated: bool = False  # so the first try may yet land, after later edits


def next_step(state: MessageState, wanted: Wanted | None, answer: Answer, now: Now) -> Step:
    token_life = state.token.expires - now.wall if state.token else 0
    route = Route.ANSWER if answer is Answer.PRESS else Route.TOKEN if token_life > 0 else Route.CHANNEL
    if answer is Answer.NONE:
        if state.status is Status.UNREACHABLE:
            return Step(Action.REST if wanted else Action.FORGET)
        if state.retry_at > now.clock and (wanted or _may_exist(state)):
            return Step(Action.REST, seconds=state.retry_at - now.clock)
    if wanted is None or (wanted.fleeting and answer is Answer.NONE and token_life <= LAST_CALL):
        return _remove(state, route)
    if answer is Answer.NEW and state.status is not Status.POSTING:
        return Step(Action.POST, Route.ANSWER)
    changed = state.version != wanted.version
    moves_down = state.repost is Repost.NOW or (
        state.repost is Repost.WITH_NEXT_CHANGE and changed and wanted.may_move
    )
    is_out_of_reach = route is Route.CHANNEL or state.message_id is None
    if state.place is Destination.PRIVATE and is_out_of_reach:
        return Step(Action.REST)  # until its reader's next interaction
    if state.place is Destination.CHAT and not (state.status is Status.POSTING and token_life > 0):
        if (moves_down or (is_out_of_reach and changed)) and wanted.may_post and wanted.spare:
            return Step(Action.POST, Route.FOLLOW_UP)
        if is_out_of_reach:
            return Step(Action.REST)
        moves_down = False
    elif state.status is Status.POSTING:
        # Only the token can tell whether an answer arrived. A post is repeated with its nonce.
        return Step(Action.POST, Route.TOKEN if token_life > 0 else Route.CHANNEL)
    if state.message_id is None or moves_down:
        return Step(Action.POST, Route.CHANNEL) if wanted.may_post else Step(Action.REST)
    recheck_in = None if state.recheck_at is None else state.recheck_at - now.clock
    due = recheck_in is not None and recheck_in <= 0
    if changed or due or state.status is not Status.SHOWN or answer is Answer.PRESS:
        return Step(Action.EDIT, route)
    waits = [recheck_in, wanted.changes_in, token_life - LAST_CALL if wanted.fleeting else None]
    return Step(Action.REST, seconds=min((wait for wait in waits if wait is not None), default=None))


def _may_exist(state: MessageState) -> bool:
    return state.message_id is not None or state.status is Status.POSTING


def _remove(state: MessageState, route: Route) -> Step:
    if state.status is Status.POSTING and state.place is Destination.CHANNEL:
        return Step(Action.POST, Route.CHANNEL)  # the same nonce finds it, so that it can be deleted
    if state.message_id is None:
        return Step(Action.FORGET)
    if state.place not in _BY_TOKEN_ONLY:
        return Step(Action.DELETE, Route.CHANNEL)
    return Step(Action.FORGET) if route is Route.CHANNEL else Step(Action.DELETE, route)


def posting(state: MessageState, token: Token | None) -> MessageState:
    """The state to store before a post goes out, so that a crash cannot leave a copy unaccounted for."""
    return replace(state, status=Status.POSTING, token=token)


def succeeded(state: MessageState, step: Step, sent: Sent, version: str, began: float) -> MessageState:
    """The state after a request worked. `version` is empty if the message may hold something older."""
    if step.action is Action.EDIT and sent.message_id != state.message_id:
        return state  # it was deleted meanwhile
    posted = step.action is Action.POST
    if sent.maybe_repeated and not posted and version != state.version:
        state = replace(state, recheck_at=began + RECHECK_AFTER)
    rechecked = posted or state.recheck_at is None or state.recheck_at <= began
    return replace(
        state,
        status=Status.SHOWN if version else Status.UNCERTAIN,
        channel_id=sent.channel_id or state.channel_id,
        message_id=sent.message_id,
        version=version,
        token=sent.token or (None if step.route is Route.CHANNEL else state.token),
        repost=Repost.NO if posted else state.repost,
        posts=state.posts + posted,
        failures=0,
        retry_at=0,
        recheck_at=None if rechecked else state.recheck_at,
    )


def failed(state: MessageState, step: Step, failure: Failure, now: float) -> MessageState:
    if step.action is Action.EDIT:
        state = doubted(state)
        if failure is Failure.NO_ANSWER:
            state = replace(state, recheck_at=now + RECHECK_AFTER)
    passing = failure in (Failure.NO_ANSWER, Failure.BUSY)
    if step.route is Route.ANSWER:  # another route is tried at once
        if state.status is Status.POSTING and failure.is_refusal:
            return replace(_not_posted(state), token=None)  # refused, so the token leads to another answer
        return state
    if state.place is Destination.CHAT and failure is Failure.REJECTED and step.action is not Action.DELETE:
        return blocked(state, now)  # for what it says, so the token is still good
    if step.route is Route.FOLLOW_UP:
        return _backed_off(state if passing else _not_posted(state), now)
    if step.route is Route.TOKEN:
        if state.place is Destination.CHAT and (step.action, failure) == (Action.EDIT, Failure.MESSAGE_GONE):
            return deleted(state)  # no event tells of that there
        if passing and (step.action is Action.POST or state.place in _BY_TOKEN_ONLY):
            return _backed_off(state, now)  # there is no other route
        return replace(_not_posted(state), token=None)
    if passing:
        return _backed_off(state, now)
    if failure in (Failure.CHANNEL_GONE, Failure.DMS_CLOSED) or (
        failure is Failure.FORBIDDEN and state.place is Destination.DM
    ):
        return unreachable(state)
    if failure is Failure.MESSAGE_GONE or (failure is Failure.REJECTED and step.action is Action.DELETE):
        return deleted(state)
    if failure is Failure.ARCHIVED and step.action is Action.EDIT and not state.failures:
        return replace(state, repost=Repost.NOW, failures=1)  # a new message reopens the thread
    if step.action is Action.POST and state.message_id is not None:
        return replace(_not_posted(state), repost=Repost.NO)  # the old copy stays in use
    return blocked(state, now)


def blocked(state: MessageState, now: float) -> MessageState:
    """Back off with no quick retries, since each refusal counts toward a ban on this address."""
    return _backed_off(
        replace(state, status=Status.BLOCKED, failures=max(state.failures, len(QUICK_RETRIES))), now
    )


def _backed_off(state: MessageState, now: float) -> MessageState:
    delays = QUICK_RETRIES + SLOW_RETRIES
    retry_at = now + delays[state.failures] if state.failures < len(delays) else ON_NEWS
    return replace(state, failures=state.failures + 1, retry_at=retry_at)


def _not_posted(state: MessageState) -> MessageState:
    return replace(state, status=Status.ABSENT if state.message_id is None else Status.UNCERTAIN)


# What Discord tells of its own accord.


def doubted(state: MessageState) -> MessageState:
    return replace(state, status=Status.UNCERTAIN) if state.status is Status.SHOWN else state


def shows_something_else(state: MessageState) -> MessageState:
    return replace(doubted(state), version="")


def deleted(state: MessageState) -> MessageState:
    if state.status is Status.POSTING:
        return replace(state, message_id=None, version="")
    return replace(state, status=Status.ABSENT, message_id=None, version="", token=None, recheck_at=None)


def unreachable(state: MessageState) -> MessageState:
    return replace(state, status=Status.UNREACHABLE)


def reached_by(state: MessageState, token: Token) -> MessageState:
    """Take a newer token, unless a post is under way: only its own token can find the new copy."""
    return state if state.status is Status.POSTING and state.token else replace(state, token=token)


def blocked_until_guild_changes(state: MessageState) -> MessageState:
    return replace(state, status=Status.BLOCKED, retry_at=ON_NEWS, token=None)


def worth_a_try(state: MessageState) -> MessageState:
    """Drop the wait after a failure, since whatever stood in the way may have gone."""
    return replace(state, retry_at=0)


def moved_down(state: MessageState, when: Repost) -> MessageState:
    return state if state.message_id is None or state.repost is Repost.NOW else replace(state, repost=when)
