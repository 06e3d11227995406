"""A game night in Discord: its board, its pings, and a thread for each table."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

import discord

from bot.delivery import steps
from bot.delivery.failures import Failure, RequestFailed
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.delivery.steps import Answer, Wanted, fixed
from bot.delivery.updater import DeliveryContext, MessageUpdater
from bot.model.errors import Refusal
from bot.model.message_state import Destination, Messages, MessageState, Repost, Status
from bot.model.night.state import Night, NightPing
from bot.model.parts import HOUR, MINUTE
from bot.runtime.clock import wall_time
from bot.services.nights import LoadedNight
from bot.store import codec
from bot.store.database import Database
from bot.store.nights import save_messages
from bot.store.tables import BEING_DRAWN
from bot.store.upkeep import ON_NEWS
from bot.views.night.board import board_message
from bot.views.night.notices import ping_message
from bot.views.night.wording import thread_name

BOARD = "board"
PING_LIFE = HOUR  # one that could not be sent by then is no longer news
NONCE_LIFE = 2 * MINUTE  # Discord promises only "a few minutes" in which a repeated post is recognised


def _key_of(ping: NightPing) -> str:
    return f"{ping.reason}-{ping.at}"


class NightMessages:
    """A night as a `Subject` of an updater."""

    awaits_news = False

    def __init__(
        self, loaded: LoadedNight, context: DeliveryContext, database: Database, at_rest: Callable[[], None]
    ) -> None:
        self.id = loaded.night.id
        self._loaded, self._context, self._database, self._at_rest = loaded, context, database, at_rest

    @property
    def messages(self) -> Messages:
        return self._loaded.messages

    def wanted(self) -> dict[str, Wanted]:
        night, board = self._loaded.night, self.messages.get(BOARD, MessageState())
        message = board_message(night, self._context.clock.to_wall)
        wanted = {BOARD: fixed(Destination.CHANNEL, night.channel_id, message)}
        board_is_up = board.message_id is not None and board.repost is Repost.NO
        for ping in night.pings:
            if ping.users or ping.roles:
                # It is never sent a second time, even if someone deletes it.
                was_sent = self.messages.get(_key_of(ping), MessageState()).posts
                wanted[_key_of(ping)] = fixed(
                    Destination.CHANNEL,
                    night.channel_id,
                    ping_message(night, ping, board.message_id),
                    may_post=board_is_up and not was_sent and wall_time() < ping.at + PING_LIFE,
                )
        return wanted

    def save(self, redraw_at: float | None) -> Awaitable[None]:
        if redraw_at != BEING_DRAWN:
            self._at_rest()
        if redraw_at and redraw_at < ON_NEWS:  # nights are few, so even a long wait is kept in memory
            self._context.workers.wake(
                ("board", self.id), self._look_again, redraw_at - self._context.clock.now() + 1
            )
        messages, revision = codec.encode_messages(self.messages), self._loaded.night.revision
        return self._database.write(
            lambda db: save_messages(db, self.id, messages, revision, redraw_at is None), durable=False
        )

    async def on_message_changed(self, key: str) -> None:
        pass

    async def _look_again(self) -> None:
        self._context.updater(self).refresh()


class NightDelivery:
    def __init__(self, context: DeliveryContext, database: Database) -> None:
        self._context, self._database = context, database

    def on_night_changed(self, loaded: LoadedNight) -> None:
        night, updater = loaded.night, self._updater(loaded)
        if (moment := _repost_occasion(night)) and loaded.messages.get(BOARD, MessageState()).page != moment:
            updater.turn_to(BOARD, moment, Destination.CHANNEL, night.channel_id)
            updater.move_down(BOARD, Repost.NOW)
        updater.refresh()

    def try_again(self, loaded: LoadedNight) -> None:
        self._updater(loaded).lift_delays()
        self.on_night_changed(loaded)

    def resume(self, loaded: LoadedNight) -> None:
        updater = self._updater(loaded)
        updater.note(BOARD, steps.doubted)
        # A ping that was on its way at a crash may have arrived. Once Discord cannot tell, it is let go.
        recent = [_key_of(ping) for ping in loaded.night.pings if wall_time() < ping.at + NONCE_LIFE]
        for key, state in loaded.messages.items():
            if state.status is Status.POSTING and key not in (BOARD, *recent, *updater.busy):
                updater.note(key, lambda state: replace(state, status=Status.ABSENT, posts=1))
        self.try_again(loaded)

    def answer_with_board(self, loaded: LoadedNight, reply: Reply) -> None:
        updater = self._updater(loaded)
        updater.sync_from_press(BOARD, reply)
        if reply.message_id is None:
            updater.move_down(BOARD, Repost.NOW)
        updater.answer_with(BOARD, reply, Answer.PRESS if reply.message_id else Answer.NEW)

    def on_edit(self, loaded: LoadedNight, message: discord.Message) -> None:
        self._context.on_edit(self._subject(loaded), BOARD, message)

    def on_delete(self, loaded: LoadedNight, message_ids: set[int]) -> None:
        self._context.on_delete(self._subject(loaded), BOARD, message_ids)

    def _updater(self, loaded: LoadedNight) -> MessageUpdater:
        return self._context.updater(self._subject(loaded))

    def _subject(self, loaded: LoadedNight) -> NightMessages:
        return NightMessages(loaded, self._context, self._database, partial(self._show_sequel, loaded))

    def _show_sequel(self, loaded: LoadedNight) -> None:
        """Post the next night's sign-up. It has waited for this night's board, so as to come below it."""
        sequel, loaded.sequel = loaded.sequel, None
        if sequel is not None:
            self.on_night_changed(sequel)


def _repost_occasion(night: Night) -> str:
    """A name for this moment, if people now look for the board at the foot of the channel; else empty."""
    if night.schedule and night.awaits_its_hour and night.schedule.remind_at is None:
        return f"before {night.schedule.starts_at}"
    is_back_from_tables = night.status in ("break", "over") or (
        night.rounds and night.close_reason == "ended"
    )
    return f"{night.status} {len(night.rounds)}" if is_back_from_tables else ""


async def open_thread(client: discord.Client, sender: Sender, night: Night, index: int) -> int | None:
    """Find or create a table's thread. It may date from just before a crash, or from a lost answer."""
    channel, name = client.get_channel(night.channel_id), thread_name(night, index)
    if not isinstance(channel, discord.TextChannel):
        return None
    own_id = client.user.id if client.user else None
    for thread in channel.threads:
        if thread.name == name and thread.owner_id == own_id and (night.number or thread.id > night.id):
            return thread.id
    try:
        return await sender.open_thread(channel, name)
    except RequestFailed as error:
        if error.failure in (Failure.NO_ANSWER, Failure.BUSY):
            return None
        is_full = error.failure is Failure.TOO_MANY_THREADS
        raise Refusal("too-many-threads" if is_full else "thread-failed") from None
