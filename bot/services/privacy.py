"""Deleting everything that is kept about one person."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.model import seats
from bot.model.errors import Refusal
from bot.runtime.clock import today
from bot.services.nights import Nights
from bot.services.pings import Pings
from bot.services.tables import LoadedTable, Tables
from bot.services.timekeeper import Timekeeper
from bot.store import guesses, people, upkeep
from bot.store.database import Database

BATCH = 25  # ended tables at a time, so that other tables' moves get in between


@dataclass
class Privacy:
    tables: Tables
    database: Database
    nights: Nights
    pings: Pings
    timekeeper: Timekeeper
    drop_messages: Callable[[LoadedTable, int], Awaitable[None]]

    async def forget(self, user_id: int) -> None:
        """Safe to repeat, so a request that was cut short is simply made again."""
        tables, database = self.tables, self.database
        await database.write(guesses.forget, user_id)  # before a reveal can count them
        await self.nights.forget(user_id)
        self.pings.without_notices.discard(user_id)
        for loaded in await tables.load_all(
            await database.read(lambda db: people.tables_of(db, user_id, is_open=True))
        ):
            with suppress(Refusal):
                await tables.change(loaded, lambda table, now: seats.forget(table, user_id, now))
                await self.drop_messages(loaded, user_id)
        ended = partial(people.tables_of, user_id=user_id, is_open=False, limit=BATCH)
        while table_ids := await database.read(ended):
            for loaded in filter(None, map(tables.in_memory, table_ids)):
                await self.drop_messages(loaded, user_id)
            await tables.erase_from_ended(user_id, table_ids)
        # A spectator is known only by a panel, which may not have been stored yet.
        watched = await tables.load_all(await database.read(people.tables_showing, user_id))
        for loaded in {*watched, *tables.showing_to(user_id)}:
            await self.drop_messages(loaded, user_id)
        await database.write(people.erase, user_id, today())
        await database.write(upkeep.note_deletion)
        await database.read(upkeep.flush_log)  # if it fails, the timekeeper tries again
        self.timekeeper.look_now()
