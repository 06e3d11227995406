"""The ways in which a request to Discord fails."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

import aiohttp
import discord

INVALID_FORM = 50035
NO_PERMISSION = 50013
DMS_TOO_FAST = 40003
FLAGGED_AS_SPAM = 20026


class Failure(Enum):
    NO_ANSWER = auto()  # it may have worked, or may yet
    BUSY = auto()
    EXPIRED = auto()  # the interaction or its token is of no more use
    REJECTED = auto()  # for what it holds
    FORBIDDEN = auto()
    ARCHIVED = auto()
    MESSAGE_GONE = auto()
    CHANNEL_GONE = auto()
    DMS_CLOSED = auto()  # by their reader
    DMS_BLOCKED = auto()  # Discord lets the bot start no new DMs, with anyone
    TOO_MANY_THREADS = auto()  # the server has all the active threads that Discord allows

    @property
    def is_refusal(self) -> bool:
        """Whether Discord turned this very request down, so that it neither worked nor is worth repeating."""
        return self not in (Failure.NO_ANSWER, Failure.BUSY, Failure.EXPIRED)


_BY_CODE = {
    **dict.fromkeys((10015, 10062, 40060, 50027), Failure.EXPIRED),
    **dict.fromkeys((20009, 400001, 40005), Failure.REJECTED),
    **dict.fromkeys((50001, NO_PERMISSION, 160005), Failure.FORBIDDEN),
    **dict.fromkeys((10003, 10004), Failure.CHANNEL_GONE),
    **dict.fromkeys((50007, 50278), Failure.DMS_CLOSED),
    **dict.fromkeys((DMS_TOO_FAST, FLAGGED_AS_SPAM), Failure.DMS_BLOCKED),
    10008: Failure.MESSAGE_GONE,
    50083: Failure.ARCHIVED,
    160006: Failure.TOO_MANY_THREADS,
}
_BY_STATUS = {401: Failure.EXPIRED, 403: Failure.FORBIDDEN, 429: Failure.BUSY}


class RequestFailed(Exception):
    """Any failed request. It holds only numbers, because URLs and bodies hold tokens and hands."""

    def __init__(self, status: int = 0, code: int = 0) -> None:
        super().__init__(f"HTTP {status}, code {code}" if status else "no answer")
        otherwise = Failure.REJECTED if 400 <= status < 500 else Failure.NO_ANSWER
        self.code, self.failure = code, _BY_CODE.get(code) or _BY_STATUS.get(status, otherwise)
        self.under_way: asyncio.Future[object] | None = None  # given up on, but not stopped


@contextmanager
def raising_request_failed() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        raise RequestFailed(error.status, error.code) from None
    except discord.RateLimited:
        raise RequestFailed(429) from None
    except (aiohttp.ClientError, OSError):
        raise RequestFailed from None
