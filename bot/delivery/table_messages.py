"""Every message that a table should have, and whether its players can see it."""

from collections.abc import Awaitable, Callable, Container, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast
from weakref import WeakKeyDictionary

from cachetools import TTLCache

from bot.clock import wall_time
from bot.delivery.reply import Reply
from bot.delivery.steps import Answer, Wanted
from bot.delivery.updater import DeliveryContext
from bot.errors import Refusal, StoreUnavailable
from bot.games import GAME_UIS
from bot.model import clocks
from bot.model.message_state import Messages, MessageState, Place, Status
from bot.model.table import DAY, Table
from bot.services.tables import Change, LoadedTable, Tables
from bot.store import codec
from bot.store.database import Database
from bot.store.tables import save_messages
from bot.ui.blocks import Message, digest
from bot.views import notices
from bot.views.hand import hand_dm, hand_version
from bot.views.panel import PanelPage, panel_message
from bot.views.practice import private_beats, private_message
from bot.views.table import beat_messages, table_message
from bot.words import translator_for

TABLE, THREAD_NOTICE = "table", "thread-notice"
WORTH_GIVING_BACK = 1.0  # seconds for which a turn was not shown
_CROWDED = 20  # table edits waiting for the global limit

MadeT = TypeVar("MadeT")


class _Made(NamedTuple):
    """What has been rendered from a table. It holds until that changes, or the clock is stopped."""

    table: Table
    lag: float
    by_name: dict[str, Any]


@dataclass(frozen=True)
class TableContext:
    delivery: DeliveryContext
    tables: Tables
    database: Database
    is_reachable: Callable[[Table], bool]  # false in a server's outage, or a locked thread
    without_notices: Container[int]
    replies: TTLCache[tuple[int, int], Reply]  # by table and user, in case their DMs turn out to be closed
    made: WeakKeyDictionary[LoadedTable, _Made] = field(default_factory=WeakKeyDictionary)


def fixed(place: Place, address: int, message: Message, *, may_post: bool = True) -> Wanted:
    return Wanted(place, address, message.digest, lambda: message, may_post)


def place_of(table: Table) -> Place:
    return Place.PRIVATE if table.is_private else Place.CHANNEL


class TableMessages:
    def __init__(self, loaded: LoadedTable, context: TableContext) -> None:
        self.id = loaded.table.id
        self._loaded, self._context = loaded, context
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
        table = self._loaded.table
        if table.is_private:
            return {TABLE: self._beat() or self._private_table()}
        return {
            TABLE: self._beat() or self._table(),
            **dict(self._others()),
            **dict(self._calls()),
            **dict(self._slow_notices()),
            **dict(self._panels()),
        }

    def public_message(self, table: Table) -> Message:
        return self._made(TABLE, partial(table_message, table, self._context.delivery.clock.to_wall), table)

    def can_be_played(self) -> bool:
        """Whether the present turn is on show, with controls that work."""
        if self._loaded.table.is_private:
            return True  # it has no clock to stop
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

    def _made(self, name: str, make: Callable[[], MadeT], table: Table | None = None) -> MadeT:
        loaded, lag = self._loaded, self._context.delivery.clock.lag
        made, table = self._context.made.get(loaded), table or loaded.table
        if made is None or made.table is not table or made.lag != lag:
            made = self._context.made[loaded] = _Made(table, lag, {})
        if name not in made.by_name:
            made.by_name[name] = make()
        return cast(MadeT, made.by_name[name])

    def _table(self) -> Wanted:
        table = self._loaded.table
        message = self.public_message(table)
        version = self._turn_mark() + message.digest
        # An old result stays where it is, and does not come down below the next game.
        is_old = self._context.tables.open_by_channel.get(table.channel_id, table.id) != table.id
        may_post = not is_old or self._state(TABLE).message_id is None
        return Wanted(Place.CHANNEL, table.channel_id, version, lambda: message, may_post)

    def _private_table(self) -> Wanted:
        loaded, page = self._loaded, self._state(TABLE).page
        chosen, to_wall = PanelPage.read(page) if page else None, self._context.delivery.clock.to_wall
        message = self._made(
            digest(page, loaded.daily_board),
            partial(private_message, loaded.table, chosen, loaded.daily_board, to_wall),
        )
        return fixed(Place.PRIVATE, loaded.table.channel_id, message)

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
            self._beats = table.turn, (private_beats if table.is_private else beat_messages)(table)
        scale = loaded.show_time / sum(seconds for _, seconds in self._beats[1])
        for message, seconds in self._beats[1]:
            elapsed -= seconds * scale
            if elapsed < 0:
                return fixed(place_of(table), table.channel_id, message)._replace(changes_in=-elapsed)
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
        for number, (seat, player) in enumerate(table.everyone):
            if player.user_id is not None:
                key, playing = f"hand:{player.user_id}", table.is_open and player.holds_seat
                holds = playing and table.players[seat] is player
                hand = partial(hand_dm, table, seat, player)
                version = self._made(f"hand:{number}", partial(hand_version, table, seat, player))
                yield (
                    key,
                    Wanted(Place.DM, player.user_id, version, hand, may_post=holds),
                )
                if self._state(key).status is Status.UNREACHABLE:
                    notice = Message(content=translator_for(player.language)("dms-closed"))
                    yield f"dms-closed:{player.user_id}", fixed(Place.PRIVATE, table.channel_id, notice)

    def _once(
        self, key: str, place: Place, address: int, render: Callable[[], Message], *, when: bool
    ) -> tuple[str, Wanted]:
        """A ping is never sent a second time, even if someone deletes it."""
        return key, Wanted(place, address, "once", render, may_post=when and not self._state(key).posts)

    def _calls(self) -> Iterator[tuple[str, Wanted]]:
        table, is_up = self._loaded.table, self._state(TABLE).message_id is not None
        for number, call in enumerate(table.calls):
            if (call.users or call.roles) and (
                table.status == "lobby" or (table.is_open and call.reason == "night")
            ):
                yield self._once(
                    f"call-{number}",
                    Place.CHANNEL,
                    table.channel_id,
                    partial(notices.call, table, call),
                    when=is_up,
                )

    def _slow_notices(self) -> Iterator[tuple[str, Wanted]]:
        table, to_wall = self._loaded.table, self._context.delivery.clock.to_wall
        is_alone = table.pace == "none" and sum(one.level is None for one in table.players) == 1
        if table.match is None or table.pace == "live" or is_alone:
            return
        for seat, player in table.everyone:
            if player.user_id is None or not player.holds_seat:
                continue
            if table.players[seat] is not player:
                kind = "taken"
            elif not table.is_open:
                kind = "ended"
            elif player.presence == "away":
                kind = "away"
            elif table.warned_turn == table.turn and seat == table.to_move:
                kind = "warning"
            else:
                continue
            is_fresh = table.is_open or wall_time() - (table.ended_at or 0) < DAY
            wanted = is_fresh and player.user_id not in self._context.without_notices
            key, notice = (
                f"{kind}:{player.user_id}",
                partial(notices.slow_notice, table, player, kind, to_wall),
            )
            yield self._once(key, Place.DM, player.user_id, notice, when=wanted)
            if kind == "warning" and self._state(key).status is Status.UNREACHABLE:
                in_channel = partial(notice, in_channel=True)
                yield self._once(f"public-{key}", Place.CHANNEL, table.channel_id, in_channel, when=wanted)

    def _panels(self) -> Iterator[tuple[str, Wanted]]:
        table = self._loaded.table
        for key, state in self.messages.items():
            if key.startswith("panel:") and state.page:
                make = partial(
                    panel_message, table, int(key.removeprefix("panel:")), PanelPage.read(state.page)
                )
                if message := self._made(digest(key, state.page), make):
                    yield key, fixed(Place.PRIVATE, table.channel_id, message)._replace(fleeting=True)
