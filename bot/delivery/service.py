"""What the rest of the bot asks of delivery, and what it tells it."""

from contextlib import suppress

import discord

from bot.delivery import steps
from bot.delivery.reply import Reply
from bot.delivery.steps import Answer
from bot.delivery.updater import MessageUpdater
from bot.delivery.venues import messages_of
from bot.delivery.venues.base import TableContext, TableMessages
from bot.delivery.watch import BURIED_AFTER, PUSHED_UP_AFTER
from bot.model.errors import Refusal, StoreUnavailable
from bot.model.message_state import TABLE, Destination, Repost, concerns
from bot.services.tables import LoadedTable
from bot.store import upkeep
from bot.store.tables import BEING_DRAWN
from bot.views.panel import PanelPage


class Delivery:
    def __init__(self, context: TableContext) -> None:
        self._for_tables, self._context, self._tables = context, context.delivery, context.tables

    @property
    def backlog(self) -> int:
        return sum(bool(updater.busy) for updater in self._context.updaters.values())

    # From the services.

    def on_table_changed(self, loaded: LoadedTable) -> None:
        if not loaded.table.is_open:
            self._context.watches.pop(loaded.table.id, None)
            self._for_tables.locked_threads.discard(loaded.table.venue.channel_id or 0)
        self._subject(loaded).on_table_changed()
        self._updater(loaded).refresh()

    def resume(self, loaded: LoadedTable, redraw_at: float) -> None:
        """Look at this table's messages again, as the database says that it is time to."""
        updater = self._updater(loaded)
        for key in list(loaded.messages) if redraw_at <= upkeep.AT_ONCE else ():
            updater.note(key, steps.worth_a_try)
            if key == TABLE or redraw_at == upkeep.INTERRUPTED:
                updater.note(key, steps.doubted)
        self.on_table_changed(loaded)

    def can_be_played(self, loaded: LoadedTable) -> bool:
        return self._subject(loaded).can_be_played()

    async def forget(self, loaded: LoadedTable, user_id: int) -> None:
        updater = self._updater(loaded)
        panel = self._subject(loaded).panel_key(user_id)
        for key in [key for key in loaded.messages if key == panel or concerns(key, user_id)]:
            updater.drop(key, delete=loaded.table.is_open or key == panel)
        with suppress(StoreUnavailable):
            await updater.subject.save(BEING_DRAWN)
        updater.refresh()

    # Answers.

    def answer_with_table(self, loaded: LoadedTable, reply: Reply) -> None:
        """Answer a press on the table by updating it, or else acknowledge it."""
        self._updater(loaded).answer_with(TABLE, reply, Answer.PRESS)

    def answer_with_opening(self, loaded: LoadedTable, reply: Reply) -> None:
        subject = self._subject(loaded)
        subject.on_interaction(reply)
        self._updater(loaded).answer_with(subject.opening_key(), reply, Answer.NEW)

    def answer_with_new_copy(self, loaded: LoadedTable, reply: Reply) -> None:
        updater = self._updater(loaded)
        updater.move_down(TABLE, Repost.NOW)
        updater.answer_with(TABLE, reply, Answer.NEW)

    def answer_with_panel(
        self, loaded: LoadedTable, reply: Reply, page: PanelPage | None, *, anew: bool = False
    ) -> None:
        """Turn this person's one private panel at a table to `page`. With none, it has done its job."""
        subject, updater, user_id = self._subject(loaded), self._updater(loaded), reply.interaction.user.id
        if page is not None and not subject.has_page(user_id, page):
            raise Refusal("stale")
        page = page or subject.page_after_change(reply)
        key, is_pressed = subject.panel_key(user_id), reply.on_private_message and not anew
        if is_pressed and reply.message_id is not None:
            updater.adopt(key, reply.message_id, reply.channel_id, Destination.PRIVATE)
        updater.turn_to(key, page.written() if page else "", Destination.PRIVATE, reply.channel_id)
        updater.answer_with(key, reply, Answer.PRESS if is_pressed else Answer.NEW)

    # From Discord.

    def sync_from_interaction(self, loaded: LoadedTable, reply: Reply) -> None:
        self._subject(loaded).on_interaction(reply)

    def on_answered(self, loaded: LoadedTable) -> None:
        """Act on what `sync_from_interaction` learned, now that the interaction has been used."""
        updater = self._updater(loaded)
        if not updater.busy:
            updater.refresh()

    def on_edit(self, loaded: LoadedTable, message: discord.Message) -> None:
        subject = self._subject(loaded)
        self._context.on_edit(subject, TABLE, message)
        subject.on_table_changed()

    async def on_chat(self, table_id: int, *, by_bot: bool) -> None:
        """Have a table that talk has pushed up come down: with the next turn, or at once if it is buried."""
        watch = self._context.watches[table_id]
        below = watch.messages_below = watch.messages_below + 1
        is_turning_point = below in (PUSHED_UP_AFTER, BURIED_AFTER)
        loaded = await self._tables.load(table_id) if is_turning_point else self._tables.in_memory(table_id)
        if loaded is None or below < (PUSHED_UP_AFTER if loaded.table.match else BURIED_AFTER):
            return
        # Not one that waits for hours, nor under its player's panel, nor for a bot that may answer each post.
        mover = loaded.table.person_to_move
        is_in_use = (
            mover is not None and self._subject(loaded).panel_key(mover.user_id or 0) in loaded.messages
        )
        must_wait = is_in_use or by_bot or watch.just_reposted
        at_once = below >= BURIED_AFTER and loaded.table.is_active and not must_wait
        updater = self._updater(loaded)
        updater.move_down(TABLE, Repost.NOW if at_once else Repost.WITH_NEXT_CHANGE)
        updater.refresh()

    async def on_delete(self, loaded: LoadedTable, message_ids: set[int]) -> None:
        if self._context.on_delete(self._subject(loaded), TABLE, message_ids):
            await self.check_reach(loaded)

    def on_guild_changed(self, guild_id: int) -> None:
        """Retry the tables that are being drawn, which the database passes over when it hastens redraws."""
        for updater in list(self._context.updaters.values()):
            loaded = self._tables.in_memory(updater.subject.id)
            if loaded is not None and loaded.table.venue.guild_id == guild_id:
                updater.lift_delays()
                self.on_table_changed(loaded)

    def on_thread_lock(self, thread_id: int, locked: bool) -> None:
        threads = self._for_tables.locked_threads
        (threads.add if locked else threads.discard)(thread_id)

    def on_channel_lost(self, loaded: LoadedTable, *, for_good: bool) -> None:
        """Stop sending to a channel that is gone, or whose server has removed the bot."""
        updater = self._updater(loaded)
        for key, state in loaded.messages.items():
            if state.place is Destination.CHANNEL and state.channel_id == loaded.table.venue.channel_id:
                updater.note(key, steps.unreachable if for_good else steps.blocked_until_guild_changes)

    async def check_reach(self, loaded: LoadedTable) -> None:
        """Stop or start the table's clock, after something that may keep players from it."""
        await self._subject(loaded).on_message_changed(TABLE)
        self._updater(loaded).refresh()

    def _updater(self, loaded: LoadedTable) -> MessageUpdater:
        return self._context.updater(self._subject(loaded))

    def _subject(self, loaded: LoadedTable) -> TableMessages:
        return messages_of(loaded, self._for_tables)
