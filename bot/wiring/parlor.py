"""The bot's working parts, and how they are joined."""

from collections.abc import Sequence
from functools import partial

import discord

from bot.config.settings import Settings
from bot.delivery.builder import MessageBuilder
from bot.delivery.night_messages import NightDelivery, open_thread
from bot.delivery.samples import first_pictures
from bot.delivery.sender import Sender
from bot.delivery.service import Delivery
from bot.delivery.updater import DeliveryContext
from bot.delivery.venues.base import TableContext
from bot.model.table import Table
from bot.pictures.renderer import Renderer
from bot.runtime.clock import Clock, wall_time
from bot.runtime.workers import Workers
from bot.services.actions import Actions
from bot.services.computers import Computers
from bot.services.daily_backups import DailyBackups
from bot.services.finder import Finder
from bot.services.limits import Limits
from bot.services.lobbies import Lobbies
from bot.services.moves import Moves
from bot.services.night_plans import NightPlans
from bot.services.night_runner import NightRunner
from bot.services.nights import Nights
from bot.services.pings import Pings
from bot.services.privacy import Privacy
from bot.services.private_games import PrivateGames
from bot.services.reviews import Reviews
from bot.services.servers import Servers
from bot.services.standings import Standings
from bot.services.tables import Tables
from bot.services.timekeeper import Timekeeper
from bot.store import meta, rerating, upkeep
from bot.store.database import Database
from bot.views.table import beat_seconds
from bot.wiring.answers import Answers

CLOSING_GRACE = 3.0
CROWDED = 20  # table edits waiting for the global limit


class Parlor:
    def __init__(self, client: discord.Client, settings: Settings, renderer: Renderer) -> None:
        self._client, self.settings, self.renderer = client, settings, renderer
        self.clock = clock = Clock()
        self.workers = workers = Workers()
        self.database = database = Database(settings.database, clock)
        self.sender, self.builder = Sender(client, database, workers), MessageBuilder(renderer)

        self.tables = tables = Tables(database, clock, settings, self._beat_seconds)
        self.nights = nights = Nights(database, clock, tables)
        self.computers = computers = Computers(tables, clock, workers)
        self.finder = Finder(tables, database)
        self.private_games = private_games = PrivateGames(tables, database, self.finder)

        context = DeliveryContext(self.sender, self.builder, clock, workers)
        self.delivery = delivery = Delivery(
            TableContext(client, context, tables, database, self._wants_notices, private_games.board_of)
        )
        self.night_delivery = NightDelivery(context, database)
        self.timekeeper = timekeeper = Timekeeper(
            database, clock, tables, computers, delivery, workers, settings.keep_days
        )

        self.limits = limits = Limits(database, timekeeper)
        self.pings = pings = Pings(tables, database, clock, timekeeper, self._who_can_see)
        self.servers = Servers(tables, database, nights, timekeeper, delivery)
        self.standings = Standings(database, limits)
        self.lobbies = Lobbies(tables, database, pings, limits, workers)
        self.moves = Moves(tables, database, computers, limits, clock)
        self.actions = Actions(tables, nights, self.standings)
        self.night_plans = NightPlans(nights, pings, limits, self.servers)
        self.night_runner = NightRunner(
            nights, tables, pings, clock, workers, partial(open_thread, client, self.sender)
        )
        self.privacy = Privacy(tables, database, nights, pings, timekeeper, delivery.forget)
        self.reviews = Reviews(own_process=renderer.own_process)
        self.backups = DailyBackups(settings, workers)
        self.answers = Answers(context, delivery, self.moves.presses)

        context.wake_at = self.timekeeper.expect
        self.nights.listeners.append(self.night_delivery.on_night_changed)
        tables.readers.append(private_games.read_board)
        listeners = (self.timekeeper, self.delivery, self.computers, self.night_runner)
        tables.listeners += [one.on_table_changed for one in listeners]
        self._opened = False

    async def open(self) -> None:
        """Raises `SetupProblem`. The clock stands still until the gateway is up."""
        if self._opened:
            return
        await self.database.open()
        self._opened = True
        self.clock.restore(*(await self.database.read(meta.saved_time) or (wall_time(), 0)))
        await self.database.write(upkeep.note_interruption, durable=False)
        await rerating.catch_up(self.database)
        await self.tables.start()
        await self.pings.start()
        await self.nights.unsettled()  # so that each channel knows its nights
        self.backups.start()
        await self.renderer.start(first_pictures())  # before connecting, so that no press waits behind it

    async def close(self) -> None:
        await self.workers.close(CLOSING_GRACE)
        await self.database.close()
        self.computers.close()
        await self.renderer.close()
        await self.reviews.close()

    def _wants_notices(self, user_id: int) -> bool:
        return user_id not in self.pings.without_notices

    async def _who_can_see(self, guild_id: int, channel_id: int, user_ids: Sequence[int]) -> list[int] | None:
        guild = self._client.get_guild(guild_id)
        channel = guild and guild.get_channel(channel_id)
        return await self.sender.who_can_see(channel, user_ids) if channel else None

    def _beat_seconds(self, table: Table) -> float:
        """How long a move's beats take. Under load it gets none."""
        is_busy = self.builder.busy or self.sender.pacer.tables_waiting > CROWDED
        return 0 if is_busy else beat_seconds(table.public)
