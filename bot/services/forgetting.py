"""Deleting everything that is kept about one person."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.clock import today
from bot.errors import Refusal
from bot.model import seats
from bot.services.tables import LoadedTable, Tables
from bot.store import people, upkeep
from bot.store.database import Database

BATCH = 25  # ended tables at a time, so that other tables' moves get in between


async def forget_person(
    tables: Tables,
    database: Database,
    user_id: int,
    drop_messages: Callable[[LoadedTable, int], Awaitable[None]],
) -> None:
    """Safe to repeat, so a request that was cut short is simply made again."""
    for table_id in await database.read(partial(people.tables_of, user_id=user_id, is_open=True)):
        with suppress(Refusal):  # damaged, which ends it
            loaded = await tables.load(table_id)
            await tables.change(loaded, lambda table, now: seats.forget(table, user_id, now))
            await drop_messages(loaded, user_id)
    ended = partial(people.tables_of, user_id=user_id, is_open=False, limit=BATCH)
    while table_ids := await database.read(ended):
        for loaded in filter(None, map(tables.in_memory, table_ids)):
            await drop_messages(loaded, user_id)
        await tables.erase_from_ended(user_id, table_ids)
    await database.write(partial(people.erase, user_id=user_id, today=today()))
    await database.write(upkeep.note_deletion)
    await database.read(upkeep.flush_log)  # if it fails, the timekeeper tries again
