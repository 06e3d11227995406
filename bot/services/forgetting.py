"""Deleting everything that is kept about one person."""

from contextlib import suppress
from functools import partial

from bot.errors import Refusal
from bot.model import seats
from bot.services.tables import Tables
from bot.store import codec, people
from bot.store import tables as stored
from bot.store.database import Database


async def forget_person(tables: Tables, database: Database, user_id: int) -> None:
    """Safe to repeat, so a request that was cut short is simply made again."""
    for table_id in await database.read(partial(people.tables_of, user_id=user_id)):
        with suppress(Refusal):  # expired meanwhile, or damaged: `erase` deletes those
            room = await tables.room(table_id)
            if not room.table.is_open:
                room.shown.gone = True  # old messages are the server's history, and stay as they are
                room.shown.token = None
            await tables.change(room, lambda table, now: seats.forget(table, user_id, now))
            room.shown.hands.pop(user_id, None)
            room.last_tokens.pop(user_id, None)
            shown = codec.encode(room.shown)
            await database.write(
                partial(stored.save_shown, table_id=table_id, shown=shown, revision=-1, redraw_at=None)
            )
    await database.write(partial(people.erase, user_id=user_id))
    await database.read(people.flush_log)
