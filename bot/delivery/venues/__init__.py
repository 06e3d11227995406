"""For each kind of venue: the messages that its tables should have, and how they get there."""

from bot.delivery.venues.base import TableContext, TableMessages
from bot.delivery.venues.chat import ChatMessages
from bot.delivery.venues.private import DailyMessages, PracticeMessages
from bot.delivery.venues.server import ServerMessages
from bot.services.tables import LoadedTable

_BY_KIND: dict[str, type[TableMessages]] = {
    "server": ServerMessages,
    "chat": ChatMessages,
    "practice": PracticeMessages,
    "daily": DailyMessages,
}


def messages_of(loaded: LoadedTable, context: TableContext) -> TableMessages:
    return _BY_KIND[loaded.table.venue.kind](loaded, context)
