"""What the messages of a table have in common, wherever it is played."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

import discord
from cachetools import TTLCache

from bot.delivery.reply import TOKEN_LIFE, Reply
from bot.delivery.steps import SpareToken, Wanted, fixed
from bot.delivery.updater import DeliveryContext
from bot.model.daily import DailyPlace
from bot.model.message_state import TABLE, Destination, Messages, MessageState
from bot.model.table_view import TableView
from bot.runtime.clock import wall_time
from bot.services.tables import LoadedTable, Tables
from bot.store import codec
from bot.store.database import Database
from bot.store.tables import BEING_DRAWN, save_messages
from bot.ui.blocks import Message
from bot.views.panel import PanelPage, panel_message

RenderedT = TypeVar("RenderedT")
_ABSENT = MessageState()


def _while_tokens_last() -> TTLCache[Any, Any]:
    return TTLCache(2000, TOKEN_LIFE, wall_time)


@dataclass(frozen=True)
class TableContext:
    client: discord.Client
    delivery: DeliveryContext
    tables: Tables
    database: Database
    wants_notices: Callable[[int], bool]  # by user
    daily_board: Callable[[LoadedTable], Sequence[DailyPlace]]
    # discord.py drops an archived thread from its cache, locked or not.
    locked_threads: set[int] = field(default_factory=set)
    # By table and user, in case their DMs turn out to be closed.
    replies: TTLCache[tuple[int, int], Reply] = field(default_factory=_while_tokens_last)
    spare_tokens: TTLCache[int, SpareToken] = field(default_factory=_while_tokens_last)  # by table


class TableMessages(ABC):
    def __init__(self, loaded: LoadedTable, context: TableContext) -> None:
        self.id = loaded.table.id
        self._loaded, self._context = loaded, context
        self._to_wall = context.delivery.clock.to_wall

    @abstractmethod
    def wanted(self) -> dict[str, Wanted]: ...

    @property
    def messages(self) -> Messages:
        return self._loaded.messages

    @property
    def awaits_news(self) -> bool:
        return self._loaded.table.timing.unreachable

    def save(self, redraw_at: float | None) -> Awaitable[None]:
        messages, revision = codec.encode_messages(self.messages), self._loaded.table.revision
        hurry = redraw_at == BEING_DRAWN
        return self._context.database.write(
            save_messages, self.id, messages, revision, redraw_at, durable=False, hurry=hurry
        )

    def panel_key(self, user_id: int) -> str:
        """The message that shows this person's private pages."""
        return f"panel:{user_id}"

    def opening_key(self) -> str:
        """The message that answers the command which opened the table."""
        return TABLE

    def page_after_change(self, reply: Reply) -> PanelPage | None:
        """What a panel shows once it has done its job. With None, it goes."""
        return None

    def has_page(self, user_id: int, page: PanelPage) -> bool:
        return self._panel(user_id, page.written()) is not None

    def can_be_played(self) -> bool:
        """Whether its clock may run out on the person to move."""
        return True

    def on_table_changed(self) -> None:
        return

    def on_interaction(self, reply: Reply) -> None:
        """Learn what an interaction tells about Discord's side of the table."""
        return

    async def on_message_changed(self, key: str) -> None:
        return

    @property
    def _view(self) -> TableView:
        return self._loaded.table.public

    @property
    def _channel_id(self) -> int:
        return self._loaded.table.venue.channel_id or 0

    def _state(self, key: str) -> MessageState:
        return self._loaded.messages.get(key, _ABSENT)

    def _cached_render(self, name: Hashable, render: Callable[[], RenderedT]) -> RenderedT:
        """It holds until the table changes, or the clock is stopped."""
        loaded, key = self._loaded, (name, self._context.delivery.clock.lag)
        if loaded.rendered_from is not loaded.table:
            loaded.rendered_from, loaded.renders = loaded.table, {}
        if key not in loaded.renders:
            loaded.renders[key] = render()
        return cast(RenderedT, loaded.renders[key])

    def _beat(self, place: Destination, render: Callable[[], list[tuple[Message, float]]]) -> Wanted | None:
        """The beat that is due, from the last move and the time since. Only a token shows one, being free."""
        loaded, delivery = self._loaded, self._context.delivery
        elapsed = delivery.clock.now() - loaded.moved_at
        if elapsed >= loaded.show_time or loaded.table.status == "closed" or not delivery.clock.running:
            return None
        updater = delivery.updaters.get(self.id)
        if self._state(TABLE).token is None and not (updater and updater.is_answering(TABLE)):
            return None
        beats = self._cached_render("beats", render)
        scale = loaded.show_time / sum(seconds for _, seconds in beats)
        for number, (message, seconds) in enumerate(beats):
            elapsed -= seconds * scale
            if elapsed < 0:
                version = f"beat {loaded.table.revision}.{number}"
                return fixed(place, self._channel_id, message, version)._replace(changes_in=-elapsed)
        return None

    def _panel(self, user_id: int, page: str) -> Message | None:
        table = self._loaded.table
        return self._cached_render(
            (user_id, page),
            lambda: panel_message(
                self._view, table.seen_by(table.seat_held_by(user_id)), user_id, PanelPage.read(page)
            ),
        )

    def _panels(self) -> Iterator[tuple[str, Wanted]]:
        for key, state in self.messages.items():
            kind, _, user_id = key.partition(":")
            if kind == "panel" and state.page and (message := self._panel(int(user_id), state.page)):
                yield key, fixed(Destination.PRIVATE, state.channel_id, message)._replace(fleeting=True)
