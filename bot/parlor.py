"""The bot's working parts, and how they are joined."""

from functools import partial

import discord

from bot.answers import Answers
from bot.clock import Clock, wall_time
from bot.delivery.builder import MessageBuilder
from bot.delivery.night_messages import NightDelivery, open_thread
from bot.delivery.sender import Sender
from bot.delivery.service import Delivery
from bot.delivery.updater import DeliveryContext
from bot.pictures.renderer import Renderer
from bot.services.calls import Calls
from bot.services.computers import Computers
from bot.services.nights import Nights
from bot.services.practice import Practice
from bot.services.reviews import Reviews
from bot.services.tables import Tables
from bot.services.timekeeper import Timekeeper
from bot.settings import Settings
from bot.store import meta, upkeep
from bot.store.database import Database
from bot.views.samples import first_pictures
from bot.views.table import beat_seconds
from bot.workers import Workers

CLOSING_GRACE = 3.0


class Parlor:
    def __init__(self, client: discord.Client, settings: Settings, renderer: Renderer) -> None:
        self.settings, self.renderer = settings, renderer
        self.clock, self.workers = Clock(), Workers()
        self.database = Database(settings.database, self.clock)
        self.tables = Tables(self.database, self.clock, settings, beat_seconds)
        self.computers = Computers(self.tables, self.clock, self.workers)
        self.sender, self.builder = Sender(client, self.database, self.workers), MessageBuilder(renderer)
        context = DeliveryContext(self.sender, self.builder, self.clock, self.workers)
        self.practice = Practice(self.tables, self.database, self.clock)
        self.reviews = Reviews(own_process=renderer.own_process)
        self.calls = Calls(self.tables, self.database)
        self.delivery = Delivery(client, context, self.tables, self.database, self.calls.without_notices)
        self.nights = Nights(
            self.database, self.clock, self.tables, self.workers, partial(open_thread, client, self.sender)
        )
        self.night_delivery = NightDelivery(context, self.database)
        self.nights.listeners.append(self.night_delivery.notice)
        self.answers = Answers(context, self.delivery)
        self.timekeeper = Timekeeper(
            self.database,
            self.clock,
            self.tables,
            self.computers,
            self.delivery,
            self.workers,
            settings.keep_days,
        )
        context.wake_at = self.timekeeper.expect
        self.tables.prepare = self.delivery.prepare
        self.tables.listeners += [
            self.timekeeper.notice,
            self.delivery.notice,
            self.computers.notice,
            self.nights.notice,
        ]
        self._opened = False

    async def open(self) -> None:
        """Raises `SetupProblem`. The clock stands still until the gateway is up."""
        if self._opened:
            return
        await self.database.open()
        self._opened = True
        self.clock.restore(*(await self.database.read(meta.saved_time) or (wall_time(), 0)))
        await self.database.write(upkeep.note_interruption, durable=False)
        await self.tables.start()
        await self.calls.start()
        await self.nights.unsettled()  # so that each channel knows its night
        await self.renderer.start(first_pictures())  # before connecting, so that no press waits behind it

    async def close(self) -> None:
        await self.workers.close(CLOSING_GRACE)
        await self.database.close()
        self.computers.close()
        await self.renderer.close()
        await self.reviews.close()
