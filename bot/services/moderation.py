"""What a server's managers can do about its members: bar them from its tables, and reset ratings."""

from bot.model import seats
from bot.model.errors import Refusal
from bot.model.parts import Caller
from bot.runtime.clock import wall_time
from bot.services.nights import Nights
from bot.services.servers import Servers
from bot.services.tables import Tables
from bot.services.timekeeper import Timekeeper
from bot.store import bars, standings
from bot.store.database import Database


class Moderation:
    def __init__(
        self, database: Database, tables: Tables, servers: Servers, nights: Nights, timekeeper: Timekeeper
    ) -> None:
        self._database, self._tables, self._servers, self._nights = database, tables, servers, nights
        self._timekeeper = timekeeper

    async def is_barred(self, guild_id: int, user_id: int) -> bool:
        return await self._database.read(bars.holds, guild_id, user_id)

    async def check_welcome(self, guild_id: int | None, user_id: int) -> None:
        if guild_id is not None and await self.is_barred(guild_id, user_id):
            raise Refusal("you-are-barred")

    async def barred(self, guild_id: int) -> list[int | None]:
        return await self._database.read(bars.listed, guild_id)

    async def bar(self, guild_id: int, user_id: int, manager: Caller) -> None:
        """They also lose their seats and their places in nights. Safe to repeat."""
        await self._database.write(bars.add, guild_id, user_id, wall_time())
        self._timekeeper.look_now()  # a bar lapses
        await self._nights.expel(guild_id, user_id)
        found = await self._servers.open_tables(guild_id)
        await self._tables.change_each(found, lambda table, now: seats.remove(table, manager, user_id, now))

    async def let_back(self, guild_id: int, user_id: int) -> None:
        await self._database.write(bars.lift, guild_id, user_id)

    async def reset_ratings(self, guild_id: int, user_id: int | None) -> int:
        """One person's, or everyone's. Returns how many people had any."""
        return await self._database.write(standings.reset_ratings, guild_id, user_id)
