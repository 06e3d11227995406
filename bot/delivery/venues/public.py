"""A table that everyone in a channel sees. Its clock runs only while its turn is on show."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import ClassVar

from bot.delivery.steps import Wanted, fixed
from bot.delivery.venues.base import TableMessages
from bot.model import clocks
from bot.model.errors import Refusal, StoreUnavailable
from bot.model.message_state import TABLE, Destination, Status
from bot.services.tables import Change
from bot.ui.blocks import Message
from bot.views import notices
from bot.views.table import beat_messages

WORTH_GIVING_BACK = 1.0  # seconds for which a turn was not shown


class PublicMessages(TableMessages):
    destination: ClassVar[Destination]

    @abstractmethod
    def _is_reachable(self) -> bool:
        """Whether the table could be edited and pressed now."""

    def can_be_played(self) -> bool:
        """Whether the present turn is on show, with controls that work."""
        return self._shows_turn() and self._is_reachable()

    def on_table_changed(self) -> None:
        loaded = self._loaded
        if loaded.unseen_since is None and loaded.table.is_open and not self.can_be_played():
            loaded.unseen_since = max(self._context.delivery.clock.now(), loaded.moved_at + loaded.show_time)

    async def on_message_changed(self, key: str) -> None:
        if key == TABLE:
            await self._settle_clock()

    async def _settle_clock(self) -> None:
        """Stop the table's time while it cannot be played, and give back any that was lost."""
        loaded, state, now = self._loaded, self._state(TABLE), self._context.delivery.clock.now()
        table = loaded.table
        self.on_table_changed()
        since = min(loaded.unseen_since or now, now)
        if state.status is Status.UNREACHABLE:
            await self._change(lambda table, _: clocks.close(table, "gone"))
        elif not self.can_be_played():
            if state.retry_at or not self._is_reachable():
                await self._change(lambda table, _: clocks.set_unreachable(table, True, since))
        else:
            loaded.unseen_since = None
            if table.timing.unreachable:
                await self._change(lambda table, now: clocks.set_unreachable(table, False, now))
            elif table.person_to_move and now - since > WORTH_GIVING_BACK:
                await self._change(
                    lambda at, _: clocks.give_back(at, now - since) if at.turn == table.turn else at
                )

    async def _change(self, change: Change) -> None:
        with suppress(StoreUnavailable, Refusal):
            await self._context.tables.change(self._loaded, change)

    def _turn_mark(self) -> str:
        return f"{self._loaded.table.status}{self._loaded.table.turn}:"

    def _shows_turn(self) -> bool:
        state = self._state(TABLE)
        return state.status is not Status.BLOCKED and state.version.startswith(self._turn_mark())

    def _table(self, render: Callable[[], Message], *, with_beats: bool = True) -> Wanted:
        """The beat that is due, or else this message."""
        if with_beats and (beat := self._beat(self.destination, lambda: beat_messages(self._view))):
            return beat._replace(may_move=False)
        # An old result stays where it is, and does not come down below the next game.
        is_old = self._context.tables.open_by_channel.get(self._channel_id, self.id) != self.id
        may_post, message = not is_old or self._state(TABLE).message_id is None, render()
        wanted = fixed(self.destination, self._channel_id, message, self._turn_mark() + message.digest)
        return wanted._replace(may_post=may_post, may_move=self._is_between_people())

    def _is_between_people(self) -> bool:
        """Whether a new person's turn is about to be shown, so that no finger is on its buttons."""
        table = self._view
        if table.sight is None or not (table.is_open and table.turn):
            return True
        is_new = table.person_to_move is not None and table.sight.mover(table.turn) != table.to_move
        return is_new and not self._shows_turn()

    def _once(
        self, key: str, place: Destination, address: int, render: Callable[[], Message], *, when: bool
    ) -> tuple[str, Wanted]:
        """A ping that is never sent a second time, even if someone deletes it."""
        state = self._state(key)
        may_be_up = state.posts or (place is Destination.CHAT and state.status is Status.POSTING)  # no nonce
        return key, Wanted(place, address, "once", render, may_post=when and not may_be_up)

    def _lobby_pings(self) -> Iterator[tuple[str, Wanted]]:
        table, is_up = self._view, self._state(TABLE).message_id is not None
        for number, one in enumerate(table.gathering.pings):
            if (one.users or one.roles) and (
                table.status == "lobby" or (table.is_open and one.reason == "night")
            ):
                render = partial(notices.lobby_ping, table, one)
                yield self._once(f"call-{number}", self.destination, self._channel_id, render, when=is_up)
