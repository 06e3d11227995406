"""A game night in Discord: its board, and a thread for each table."""

from collections.abc import Awaitable
from functools import partial

import discord

from bot.delivery import steps
from bot.delivery.builder import stamp_on
from bot.delivery.failures import Failure, RequestFailed
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.delivery.steps import Answer, Wanted
from bot.delivery.table_messages import fixed
from bot.delivery.updater import DeliveryContext, MessageUpdater
from bot.errors import Refusal
from bot.model.message_state import Messages, MessageState, Place, Repost
from bot.model.night import Night
from bot.services.nights import LoadedNight
from bot.store import codec
from bot.store.database import Database
from bot.store.nights import save_messages
from bot.store.upkeep import ON_NEWS
from bot.views.night import board_message, thread_name

BOARD = "board"


class NightMessages:
    awaits_news = False

    def __init__(self, loaded: LoadedNight, context: DeliveryContext, database: Database) -> None:
        self.id = loaded.night.id
        self._loaded, self._context, self._database = loaded, context, database

    @property
    def messages(self) -> Messages:
        return self._loaded.messages

    def wanted(self) -> dict[str, Wanted]:
        night = self._loaded.night
        return {
            BOARD: fixed(Place.CHANNEL, night.channel_id, board_message(night, self._context.clock.to_wall))
        }

    def save(self, redraw_at: float | None) -> Awaitable[None]:
        if redraw_at and redraw_at < ON_NEWS:  # nights are few, so even a long wait is kept in memory
            self._context.workers.wake(
                ("board", self.id), self._look_again, redraw_at - self._context.clock.now() + 1
            )
        messages, revision = codec.encode_messages(self.messages), self._loaded.night.revision
        return self._database.write(
            lambda db: save_messages(db, self.id, messages, revision, redraw_at is None), durable=False
        )

    async def stepped(self, key: str) -> None:
        pass

    async def _look_again(self) -> None:
        self._context.updater(self).refresh()


class NightDelivery:
    def __init__(self, context: DeliveryContext, database: Database) -> None:
        self._context, self._database = context, database

    def notice(self, loaded: LoadedNight) -> None:
        night, updater = loaded.night, self._updater(loaded)
        # Between rounds and at the end, people come back from their threads and look for it.
        moment = f"{night.status} {len(night.rounds)}"
        if night.status in ("break", "over") and loaded.messages.get(BOARD, MessageState()).page != moment:
            updater.turn_to(BOARD, moment, Place.CHANNEL)
            updater.note(BOARD, partial(steps.moved_down, when=Repost.NOW))
        updater.refresh()

    def try_again(self, loaded: LoadedNight) -> None:
        updater = self._updater(loaded)
        for key in list(loaded.messages):
            updater.note(key, steps.worth_a_try)
        self.notice(loaded)

    def resume(self, loaded: LoadedNight) -> None:
        self._updater(loaded).note(BOARD, steps.doubted)
        self.try_again(loaded)

    def answer_with_board(self, loaded: LoadedNight, reply: Reply) -> None:
        updater, pressed = self._updater(loaded), reply.message_id
        if pressed is None:
            updater.note(BOARD, partial(steps.moved_down, when=Repost.NOW))
        elif pressed < (loaded.messages.get(BOARD, MessageState()).message_id or 0):
            updater.discard(MessageState(channel_id=loaded.night.channel_id, message_id=pressed))
        elif BOARD not in updater.busy:
            updater.adopt(BOARD, pressed, loaded.night.channel_id, Place.CHANNEL)
        updater.answer_with(BOARD, reply, Answer.PRESS if pressed else Answer.NEW)

    def heard_edit(self, loaded: LoadedNight, message: discord.Message) -> None:
        if loaded.messages.get(BOARD, MessageState()).message_id == message.id:
            updater = self._updater(loaded)
            updater.saw(BOARD, message.id, stamp_on(message))
            updater.refresh()

    def heard_deletion(self, loaded: LoadedNight, message_ids: set[int]) -> None:
        state = loaded.messages.get(BOARD)
        if state is not None and state.message_id in message_ids:
            updater = self._updater(loaded)
            updater.note(BOARD, steps.deleted)
            if state.posts > 3 * (1 + loaded.night.round_count):  # something keeps deleting it
                updater.note(BOARD, partial(steps.blocked, now=self._context.clock.now()))
            updater.refresh()

    def _updater(self, loaded: LoadedNight) -> MessageUpdater:
        return self._context.updater(NightMessages(loaded, self._context, self._database))


async def open_thread(client: discord.Client, sender: Sender, night: Night, index: int) -> int | None:
    """It may have been made just before a crash, or by a request that got no answer."""
    channel, name = client.get_channel(night.channel_id), thread_name(night, index)
    if not isinstance(channel, discord.TextChannel):
        return None
    own_id = client.user.id if client.user else None
    for thread in channel.threads:
        if thread.name == name and thread.owner_id == own_id and thread.id > night.id:
            return thread.id
    try:
        return await sender.open_thread(channel, name)
    except RequestFailed as error:
        if error.failure in (Failure.NO_ANSWER, Failure.BUSY):
            return None
        raise Refusal("thread-failed") from None
