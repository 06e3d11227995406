"""What the rest of the bot asks of delivery, and what it tells it."""

from collections.abc import Container
from contextlib import suppress
from functools import partial

import discord
from cachetools import TTLCache

from bot.clock import wall_time
from bot.delivery import steps
from bot.delivery.builder import stamp_of, stamp_on
from bot.delivery.reply import TOKEN_LIFE, Reply
from bot.delivery.steps import Answer
from bot.delivery.table_messages import TABLE, THREAD_NOTICE, TableContext, TableMessages
from bot.delivery.updater import DeliveryContext, MessageUpdater
from bot.delivery.watch import BURIED_AFTER, ChannelWatch
from bot.errors import StoreUnavailable
from bot.games import GAME_UIS
from bot.model.message_state import MessageState, Place, Repost, Status, concerns
from bot.model.table import Table
from bot.services.tables import LoadedTable, Tables
from bot.store import upkeep
from bot.store.database import Database
from bot.store.tables import BEING_DRAWN
from bot.views.panel import PanelPage


class Delivery:
    def __init__(
        self,
        client: discord.Client,
        context: DeliveryContext,
        tables: Tables,
        database: Database,
        without_notices: Container[int],
    ) -> None:
        self._client, self._context, self._tables = client, context, tables
        self._for_tables = TableContext(
            context,
            tables,
            database,
            self._is_reachable,
            without_notices,
            TTLCache(2000, TOKEN_LIFE, wall_time),
        )
        self._watch = ChannelWatch()
        # discord.py drops an archived thread from its cache, locked or not.
        self._locked_threads: set[int] = set()

    @property
    def backlog(self) -> int:
        return sum(bool(updater.busy) for updater in self._context.updaters.values())

    # From the services.

    def prepare(self, loaded: LoadedTable, table: Table) -> None:
        """Render and draw what the table will be once its move is stored."""
        if not table.is_private:
            with suppress(Exception):  # a bug is reported when the same is done in earnest
                message = self._subject(loaded).public_message(table)
                self._context.builder.draw_ahead(message, table.channel_id, self._context.workers)

    def notice(self, loaded: LoadedTable) -> None:
        """The table has changed."""
        if not loaded.table.is_open:
            self._watch.forget(loaded.table.id)
            self._locked_threads.discard(loaded.table.channel_id)
        self._subject(loaded).note_visibility()
        self._updater(loaded).refresh()

    def resume(self, loaded: LoadedTable, redraw_at: float) -> None:
        """The database says that it is time to look at this table's messages again."""
        updater = self._updater(loaded)
        for key in list(loaded.messages) if redraw_at <= upkeep.AT_ONCE else ():
            updater.note(key, steps.worth_a_try)
            if key == TABLE or redraw_at == upkeep.INTERRUPTED:
                updater.note(key, steps.doubted)
        self.notice(loaded)

    def can_be_played(self, loaded: LoadedTable) -> bool:
        return self._subject(loaded).can_be_played()

    async def forget(self, loaded: LoadedTable, user_id: int) -> None:
        updater = self._updater(loaded)
        for key in [key for key in loaded.messages if concerns(key, user_id)]:
            updater.drop(key, delete=loaded.table.is_open)
        with suppress(StoreUnavailable):
            await updater.subject.save(BEING_DRAWN)
        updater.refresh()

    # Answers.

    def answer_with_table(self, loaded: LoadedTable, reply: Reply) -> None:
        """Answer a press on the table by updating it, or else acknowledge it."""
        self._updater(loaded).answer_with(TABLE, reply, Answer.PRESS)

    def answer_with_new_table(self, loaded: LoadedTable, reply: Reply) -> None:
        if TABLE in loaded.messages:
            self._move_down(loaded, Repost.NOW)
        self._updater(loaded).answer_with(TABLE, reply, Answer.NEW)

    def answer_with_thread_notice(self, loaded: LoadedTable, reply: Reply) -> None:
        self._updater(loaded).answer_with(THREAD_NOTICE, reply, Answer.NEW)

    def answer_with_panel(
        self, loaded: LoadedTable, reply: Reply, page: PanelPage | None, *, anew: bool = False
    ) -> None:
        """Each person has one private panel at a table. With no `page`, it goes away."""
        # A private table is its own panel.
        updater, key = (
            self._updater(loaded),
            TABLE if loaded.table.is_private else f"panel:{reply.interaction.user.id}",
        )
        is_pressed = reply.on_private_message and not anew
        if is_pressed and reply.message_id is not None:
            updater.adopt(key, reply.message_id, loaded.table.channel_id, Place.PRIVATE)
        updater.turn_to(key, page.written() if page else "", Place.PRIVATE)
        updater.answer_with(key, reply, Answer.PRESS if is_pressed else Answer.NEW)

    # From Discord.

    def heard_from(self, loaded: LoadedTable, reply: Reply) -> None:
        """Learn what an interaction tells about Discord's side of a table."""
        table, pressed = loaded.table, reply.interaction.message
        if reply.interaction.channel_id != table.channel_id:
            return
        updater, state = self._updater(loaded), loaded.messages.get(TABLE, MessageState())
        if pressed is not None and not pressed.flags.ephemeral:
            if pressed.id < (state.message_id or 0):
                updater.discard(MessageState(channel_id=table.channel_id, message_id=pressed.id))
            elif TABLE not in updater.busy:
                updater.adopt(TABLE, pressed.id, table.channel_id, Place.CHANNEL)
            if TABLE not in updater.busy:
                updater.saw(TABLE, pressed.id, stamp_on(pressed))
        updater.note(TABLE, steps.worth_a_try)
        self.may_need_to_tell(loaded, reply)

    def may_need_to_tell(self, loaded: LoadedTable, reply: Reply) -> None:
        """Keep this interaction for a private word, in case its maker's DMs turn out to be closed."""
        table, user_id = loaded.table, reply.interaction.user.id
        hand = loaded.messages.get(f"hand:{user_id}")
        if (
            table.is_open
            and GAME_UIS[table.game_name].hand
            and (hand is None or hand.status is not Status.SHOWN)
        ):
            self._for_tables.replies[table.id, user_id] = reply
            self._subject(loaded).tell_of_closed_dms(user_id)

    def answered(self, loaded: LoadedTable) -> None:
        """Act on what `heard_from` learned, now that the interaction has been used."""
        updater = self._updater(loaded)
        if not updater.busy:
            updater.refresh()

    def heard_edit(self, loaded: LoadedTable, message: discord.Message) -> None:
        """Discord may carry out an old edit after a newer one."""
        state, stamp = loaded.messages.get(TABLE), stamp_on(message)
        busy = loaded.table.id in self._context.updaters and TABLE in self._updater(loaded).busy
        if state and state.message_id == message.id and (busy or stamp != stamp_of(state.version)):
            self._updater(loaded).saw(TABLE, message.id, stamp)
            if not busy:
                self.notice(loaded)

    async def heard_chat(self, table_id: int) -> None:
        below = self._watch.count_chat(table_id)
        loaded = (
            await self._tables.load(table_id) if below == BURIED_AFTER else self._tables.in_memory(table_id)
        )
        if loaded is None or below < BURIED_AFTER:
            return
        # A table that waits for hours comes down with its next change, not with every conversation.
        at_once = loaded.table.is_active and not self._watch.just_reposted(table_id)
        self._move_down(loaded, Repost.NOW if at_once else Repost.WITH_NEXT_CHANGE)
        self._updater(loaded).refresh()

    async def heard_deletion(self, loaded: LoadedTable, message_ids: set[int]) -> None:
        if loaded.messages.get(TABLE, MessageState()).message_id not in message_ids:
            return
        updater = self._updater(loaded)
        updater.note(TABLE, steps.deleted)
        if not self._watch.count_deletion(loaded.table.id):
            updater.note(TABLE, partial(steps.blocked, now=self._context.clock.now()))
        self._watch.reposting(loaded.table.id)
        await self.check_reach(loaded)

    def heard_news(self, guild_id: int) -> None:
        """A table that is being drawn is passed over when the database hastens its server's redraws."""
        for updater in list(self._context.updaters.values()):
            loaded = self._tables.in_memory(updater.subject.id)
            if loaded is not None and loaded.table.guild_id == guild_id:
                for key in list(loaded.messages):
                    updater.note(key, steps.worth_a_try)
                self.notice(loaded)

    def heard_lock(self, thread_id: int, locked: bool) -> None:
        (self._locked_threads.add if locked else self._locked_threads.discard)(thread_id)

    def heard_loss(self, loaded: LoadedTable, *, for_good: bool) -> None:
        """Its channel is gone, or the bot has been removed from its server."""
        updater = self._updater(loaded)
        for key, state in loaded.messages.items():
            if state.place is Place.CHANNEL and state.channel_id == loaded.table.channel_id:
                updater.note(key, steps.unreachable if for_good else steps.awaiting_news)

    async def check_reach(self, loaded: LoadedTable) -> None:
        """Something has happened that may keep players from the table."""
        await self._subject(loaded).settle_clock()
        self._updater(loaded).refresh()

    def _is_reachable(self, table: Table) -> bool:
        guild = self._client.get_guild(table.guild_id)
        thread = guild.get_thread(table.channel_id) if guild else None
        in_outage, locked = guild is not None and guild.unavailable, thread is not None and thread.locked
        return not (in_outage or locked or table.channel_id in self._locked_threads)

    def _move_down(self, loaded: LoadedTable, when: Repost) -> None:
        self._updater(loaded).note(TABLE, partial(steps.moved_down, when=when))
        self._watch.reposting(loaded.table.id, at_once=when is Repost.NOW)

    def _updater(self, loaded: LoadedTable) -> MessageUpdater:
        return self._context.updater(self._subject(loaded))

    def _subject(self, loaded: LoadedTable) -> TableMessages:
        return TableMessages(loaded, self._for_tables)
