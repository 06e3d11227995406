"""What every part of delivery works with."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.clock import Clock
from bot.delivery.easel import Easel
from bot.errors import StoreUnavailable
from bot.services.tables import LoadedTable, Tables
from bot.store import codec
from bot.store.database import Database
from bot.store.tables import BEING_DRAWN, save_shown
from bot.transport.api import Api

QUICK_RETRIES = (0.5, 2, 6, 15, 30)  # seconds, waited in memory
_CROWDED = 20  # table edits waiting for the global limit


@dataclass
class Kit:
    api: Api
    easel: Easel
    database: Database
    clock: Clock
    tables: Tables
    pause_scale: float
    expect: Callable[[float], None] = lambda moment: None  # asks the timekeeper to be awake by then

    @property
    def strained(self) -> bool:
        """Time to leave out what is only for show."""
        return self.easel.busy or self.api.pacer.tables_waiting > _CROWDED

    async def save(self, room: LoadedTable, redraw_at: float | None = BEING_DRAWN) -> None:
        """Remember what Discord shows. If this is lost, the worst outcome is one needless redraw."""
        write = partial(
            save_shown,
            table_id=room.table.id,
            shown=codec.encode(room.shown),
            revision=room.table.revision,
            redraw_at=redraw_at,
        )
        with suppress(StoreUnavailable):
            await self.database.write(write, durable=False)
