"""The bot's working parts, and how they are joined."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import discord

from bot.clock import Clock, wall_time
from bot.delivery.easel import Easel
from bot.delivery.kit import Kit
from bot.delivery.service import Delivery
from bot.games import GAME_UIS
from bot.pictures.renderer import Renderer
from bot.services.computers import Computers
from bot.services.press_limit import PressLimit
from bot.services.tables import Tables
from bot.services.timekeeper import Timekeeper
from bot.settings import Settings
from bot.store import meta, upkeep
from bot.store.database import Database
from bot.transport.api import Api
from bot.workers import Workers

if TYPE_CHECKING:
    from bot.metrics import Metrics

CLOSING_GRACE = 3.0


class Parlor:
    def __init__(self, client: discord.Client, settings: Settings, renderer: Renderer) -> None:
        def in_outage(guild_id: int) -> bool:
            guild = client.get_guild(guild_id)
            return guild is not None and guild.unavailable

        self.settings = settings
        self.closing = False
        self.clock = Clock()
        self.workers = Workers()
        self.presses = PressLimit()
        self.api = Api(client)
        self._renderer = renderer
        self.easel = Easel(renderer)
        self.database = Database(settings.database, self.clock)
        self.tables = Tables(self.database, self.clock, settings)
        kit = Kit(self.api, self.easel, self.database, self.clock, self.tables, settings.pause_scale)
        self.delivery = Delivery(kit, self.workers)
        self.computers = Computers(self.tables, self.workers, settings.pause_scale, self.delivery.show_time)
        self.timekeeper = Timekeeper(
            self.database,
            self.clock,
            self.tables,
            self.computers,
            self.delivery,
            self.workers,
            settings.keep_days,
            in_outage,
        )
        kit.expect = self.timekeeper.expect
        self.tables.listeners += [self.delivery.notice, self.computers.notice, self.timekeeper.notice]
        self.answered: Callable[[float], None] = lambda seconds: None
        self._metrics: Metrics | None = None
        self._opened = False

    async def open(self) -> None:
        """Raises `SetupProblem`. Clocks stand still until the timekeeper is told to resume."""
        if self._opened:
            return
        await self.database.open()
        self._opened = True
        self.clock.restore(*(await self.database.read(meta.saved_time) or (wall_time(), 0)))
        await self.database.write(upkeep.note_interruption, durable=False)
        await self.tables.start()
        await self._renderer.start(
            [ui.illustrations["cover"] for ui in GAME_UIS.values()]
        )  # before connecting, so that no press waits behind it
        if self.settings.metrics_port:
            from bot.metrics import Metrics  # off by default, so not loaded by default

            self._metrics = Metrics(self)
            await self._metrics.serve(self.settings.metrics_host, self.settings.metrics_port)

    async def close(self) -> None:
        await self.workers.close(CLOSING_GRACE)
        if self._metrics is not None:
            await self._metrics.close()
        await self.database.close()
        self.computers.close()
        await self._renderer.close()
