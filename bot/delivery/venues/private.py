"""A table in one person's private message. It is its own panel, and lives on tokens."""

from collections.abc import Hashable
from functools import partial

from bot.delivery.steps import Wanted, fixed
from bot.delivery.venues.base import TableMessages
from bot.model.message_state import TABLE, Destination
from bot.model.practice import OWN_SEAT
from bot.ui.blocks import Message
from bot.views.daily import after_daily
from bot.views.panel import PanelPage
from bot.views.practice import Afterword, after_practice, private_message
from bot.views.table import beat_messages


class PracticeMessages(TableMessages):
    def wanted(self) -> dict[str, Wanted]:
        beat = self._beat(Destination.PRIVATE, lambda: beat_messages(self._view, with_table_controls=False))
        return {TABLE: beat or fixed(Destination.PRIVATE, 0, self._table())}

    def panel_key(self, user_id: int) -> str:
        return TABLE

    def has_page(self, user_id: int, page: PanelPage) -> bool:
        return True  # one that does not apply shows the table

    def _table(self) -> Message:
        return self._with_afterword(after_practice)

    def _with_afterword(self, afterword: Afterword, *made_from: Hashable) -> Message:
        own, page = self._loaded.table.seen_by(OWN_SEAT), self._state(TABLE).page
        assert own is not None
        chosen = PanelPage.read(page) if page else None
        return self._cached_render(
            (page, *made_from), lambda: private_message(self._view, own, chosen, afterword, self._to_wall)
        )


class DailyMessages(PracticeMessages):
    def _table(self) -> Message:
        board = self._context.daily_board(self._loaded)
        return self._with_afterword(partial(after_daily, board), *board)
