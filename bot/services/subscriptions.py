"""What each person has asked to be told of, and what they have turned off."""

from collections.abc import Callable

from bot.model.pings import OptOut
from bot.runtime.clock import wall_time
from bot.store import pings as stored
from bot.store.database import Database


class Subscriptions:
    def __init__(self, database: Database, on_expiring: Callable[[], None]) -> None:
        self.without_notices: set[int] = set()  # in memory, since delivery asks at every move
        self._database, self._on_expiring = database, on_expiring

    async def start(self) -> None:
        self.without_notices |= await self._database.read(stored.opted_out, "notices")

    async def choices_of(self, guild_id: int, user_id: int) -> tuple[list[str], set[OptOut]]:
        """The games that they are told of in this server, and what they have turned off."""
        return await self._database.read(
            lambda db: (stored.subscription(db, guild_id, user_id), stored.opt_outs(db, user_id))
        )

    async def subscribe(self, guild_id: int, user_id: int, game: str | None) -> None:
        await self._database.write(stored.subscribe, guild_id, user_id, game, wall_time())
        self._on_expiring()

    async def set_opt_out(self, user_id: int, kind: OptOut, off: bool) -> None:
        await self._database.write(stored.set_opt_out, user_id, kind, off)
        if kind == "notices":
            (self.without_notices.add if off else self.without_notices.discard)(user_id)
