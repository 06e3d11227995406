"""Every message that a table should have, and whether its players can see it."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cachetools import TTLCache

from bot.delivery.reply import Reply
from bot.delivery.steps import Answer, Wanted
from bot.delivery.updater import DeliveryContext
from bot.errors import Refusal, StoreUnavailable
from bot.games import GAME_UIS
from bot.model import clocks
from bot.model.message_state import Messages, MessageState, Place, Status
from bot.model.table import Table
from bot.services.tables import Change, LoadedTable, Tables
from bot.store import codec
from bot.store.database import Database
from bot.store.tables import save_messages
from bot.ui.blocks import Message, digest
from bot.views import notices
from bot.views.hand import hand_dm, hand_version
from bot.views.panel import PanelPage, panel_message
from bot.views.table import beat_messages, table_message
from bot.words import translator_for

TABLE, THREAD_NOTICE = "table", "thread-notice"
WORTH_GIVING_BACK = 1.0  # seconds for which a turn was not shown
_CROWDED = 20  # table edits waiting for the global limit


@dataclass(frozen=True)
class TableContext:
    delivery: DeliveryContext
    tables: Tables
    database: Database
    is_reachable: Callable[[Table], bool]  # false in a server's outage, or a locked thread
    replies: TTLCache[tuple[int, int], Reply]  # by table and user, in case their DMs turn out to be closed


def fixed(place: Place, address: int, message: Message, *, may_post: bool = True) -> Wanted:
    return Wanted(place, address, message.digest, lambda: message, may_post)


class TableMessages:
    def __init__(self, loaded: LoadedTable, context: TableContext) -> None:
        self.id = loaded.table.id
        self._loaded, self._context = loaded, context
        self._made_from: tuple[Table, float] | None = None
        self._cache: dict[str, Message | None] = {}
        self._beats: tuple[int, list[tuple[Message, float]]] = (-1, [])

    @property
    def messages(self) -> Messages:
        return self._loaded.messages

    @property
    def awaits_news(self) -> bool:
        return self._loaded.table.hidden

    def save(self, redraw_at: float | None) -> Awaitable[None]:
        messages, revision = codec.encode_messages(self.messages), self._loaded.table.revision
        return self._context.database.write(
            lambda db: save_messages(db, self.id, messages, revision, redraw_at), durable=False
        )

    def wanted(self) -> dict[str, Wanted]:
        table, lag = self._loaded.table, self._context.delivery.clock.lag
        if self._made_from is None or self._made_from[0] is not table or self._made_from[1] != lag:
            self._made_from, self._cache = (table, lag), {}
        return {TABLE: self._beat() or self._table(), **dict(self._others()), **dict(self._panels())}

    def can_be_played(self) -> bool:
        """Whether the present turn is on show, with controls that work."""
        state = self._state(TABLE)
        shows_turn = state.status is not Status.BLOCKED and state.version.startswith(self._turn_mark())
        return shows_turn and self._context.is_reachable(self._loaded.table)

    def note_visibility(self) -> None:
        loaded = self._loaded
        if loaded.unseen_since is None and loaded.table.is_open and not self.can_be_played():
            loaded.unseen_since = max(self._context.delivery.clock.now(), loaded.moved_at + loaded.show_time)

    async def stepped(self, key: str) -> None:
        if key == TABLE:
            await self.settle_clock()
        elif key.startswith("hand:"):
            self.tell_of_closed_dms(int(key.removeprefix("hand:")))

    async def settle_clock(self) -> None:
        """Stop the table's time while it cannot be played, and give back any that was lost."""
        loaded, state, now = self._loaded, self._state(TABLE), self._context.delivery.clock.now()
        table = loaded.table
        self.note_visibility()
        since = min(loaded.unseen_since or now, now)
        if state.status is Status.UNREACHABLE:
            await self._change(lambda table, _: clocks.close(table, "gone"))
        elif not self.can_be_played():
            if state.retry_at or not self._context.is_reachable(table):
                await self._change(lambda table, _: clocks.set_hidden(table, True, since))
        else:
            loaded.unseen_since = None
            if table.hidden:
                await self._change(lambda table, now: clocks.set_hidden(table, False, now))
            elif table.person_to_move and now - since > WORTH_GIVING_BACK:
                await self._change(
                    lambda at, _: clocks.give_back(at, now - since) if at.turn == table.turn else at
                )

    def tell_of_closed_dms(self, user_id: int) -> None:
        status, key = self._state(f"hand:{user_id}").status, f"dms-closed:{user_id}"
        if status not in (Status.SHOWN, Status.UNREACHABLE):
            return
        reply, delivery = self._context.replies.pop((self.id, user_id), None), self._context.delivery

        async def tell(reply: Reply) -> None:
            await reply.settled()
            updater = delivery.updater(self)
            if self._state(key).message_id is None and key not in updater.busy:
                updater.answer_with(key, reply, Answer.NEW)
            updater.refresh()

        if reply is not None and status is Status.UNREACHABLE:
            delivery.workers.spawn(tell(reply))

    async def _change(self, change: Change) -> None:
        with suppress(StoreUnavailable, Refusal):
            await self._context.tables.change(self._loaded, change)

    def _state(self, key: str) -> MessageState:
        return self.messages.get(key) or MessageState()

    def _turn_mark(self) -> str:
        return f"{self._loaded.table.status}{self._loaded.table.turn}:"

    def _made(self, name: str, make: Callable[[], Message | None]) -> Message | None:
        if name not in self._cache:
            self._cache[name] = make()
        return self._cache[name]

    def _table(self) -> Wanted:
        table = self._loaded.table
        message = self._made(TABLE, partial(table_message, table, self._context.delivery.clock.to_wall))
        assert message is not None
        return Wanted(Place.CHANNEL, table.channel_id, self._turn_mark() + message.digest, lambda: message)

    def _beat(self) -> Wanted | None:
        """Beats follow from the last move and the time since. They are left out when they would cost much."""
        loaded, delivery = self._loaded, self._context.delivery
        table, elapsed = loaded.table, delivery.clock.now() - loaded.moved_at
        if elapsed >= loaded.show_time or table.status == "closed" or not delivery.clock.running:
            return None
        updater = delivery.updaters.get(self.id)
        is_free = self._state(TABLE).token is not None or (
            updater is not None and updater.is_answering(TABLE)
        )
        if not is_free or delivery.builder.busy or delivery.sender.pacer.tables_waiting > _CROWDED:
            return None
        if self._beats[0] != table.turn:
            self._beats = table.turn, beat_messages(table)
        scale = loaded.show_time / sum(seconds for _, seconds in self._beats[1])
        for message, seconds in self._beats[1]:
            elapsed -= seconds * scale
            if elapsed < 0:
                return fixed(Place.CHANNEL, table.channel_id, message)._replace(changes_in=-elapsed)
        return None

    def _others(self) -> Iterator[tuple[str, Wanted]]:
        table, main = self._loaded.table, self._state(TABLE)
        if table.announced and table.parent_id is not None:
            yield (
                THREAD_NOTICE,
                fixed(Place.CHANNEL, table.parent_id, notices.thread_notice(table), may_post=table.is_open),
            )
        if table.pinged_turn == table.turn and (player := table.person_to_move):
            ping = partial(notices.ping, table, player, main.message_id, self._context.delivery.clock.to_wall)
            is_shown = main.version.startswith(self._turn_mark()) and not table.paused
            key = f"ping:{table.turn}" if not player.substitute else f"ping:{table.turn}:{player.user_id}"
            yield (
                key,
                Wanted(Place.CHANNEL, table.channel_id, f"ping {table.deadline}", ping, may_post=is_shown),
            )
        for user_id in table.barred:
            removal = partial(notices.removal, table, user_id)
            yield f"removed:{user_id}", Wanted(Place.DM, user_id, "removed", removal, may_post=table.is_open)
        if table.match is None or GAME_UIS[table.game_name].hand is None:
            return
        for seat, player in table.everyone:
            if player.user_id is not None:
                key, playing = f"hand:{player.user_id}", table.is_open and player.holds_seat
                holds = playing and table.players[seat] is player
                hand = partial(hand_dm, table, seat, player)
                yield (
                    key,
                    Wanted(Place.DM, player.user_id, hand_version(table, seat, player), hand, may_post=holds),
                )
                if self._state(key).status is Status.UNREACHABLE:
                    notice = Message(content=translator_for(player.language)("dms-closed"))
                    yield f"dms-closed:{player.user_id}", fixed(Place.PRIVATE, table.channel_id, notice)

    def _panels(self) -> Iterator[tuple[str, Wanted]]:
        table = self._loaded.table
        for key, state in self.messages.items():
            if key.startswith("panel:") and state.page:
                make = partial(
                    panel_message, table, int(key.removeprefix("panel:")), PanelPage.read(state.page)
                )
                if message := self._made(digest(key, state.page), make):
                    yield key, fixed(Place.PRIVATE, table.channel_id, message)._replace(fleeting=True)
