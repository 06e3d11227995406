"""Finding the games that a person means, has open, or may look back on."""

from collections.abc import Callable
from functools import partial

from bot.model.errors import Refusal
from bot.model.message_state import TABLE
from bot.model.table import Table
from bot.model.venues import Venue, Visitor
from bot.runtime.clock import today, wall_time
from bot.services.tables import LoadedTable, Tables
from bot.store import people
from bot.store import tables as stored
from bot.store.database import Database

MOST_LISTED = 100
RECENT_GAMES = 200  # looked through for those that the visitor may see


class Finder:
    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables, self._database = tables, database

    async def meant_by(self, visitor: Visitor, concerns_them: Callable[[Table], bool]) -> list[LoadedTable]:
        """The games that a command could mean: the one here, and private ones played in the last minutes.

        With none that concerns them, it is the table here, or failing that any unfinished private game.
        """
        here = await self._tables.load_all(
            filter(None, [self._tables.open_by_channel.get(visitor.channel_id)])
        )
        own = [one for one in await self._private_games(visitor.user_id) if concerns_them(one.table)]
        likely = [one for one in here if concerns_them(one.table)] + [one for one in own if _is_in_use(one)]
        if not (here or own):
            raise Refusal("no-table")
        return likely or here or own

    async def unfinished(self, user_id: int, game: str, kind: type[Venue]) -> LoadedTable | None:
        """A person has at most one private game of each kind."""
        own = await self._private_games(user_id)
        return next(
            (one for one in own if (one.table.game_name, type(one.table.venue)) == (game, kind)), None
        )

    async def seated_at(self, user_id: int) -> list[Table]:
        query = partial(people.tables_of, user_id=user_id, is_open=True, limit=MOST_LISTED)
        found = await self._tables.load_all(await self._database.read(query))
        return [one.table for one in found if one.table.seat_held_by(user_id) is not None]

    async def past_games(self, visitor: Visitor) -> list[Table]:
        """Without their matches. Those played here come first, and then the latest."""
        found = await self._database.read(
            stored.recently_played, visitor.guild_id, visitor.user_id, RECENT_GAMES
        )
        visible = [table for table in found if _may_replay(table, visitor)]
        return sorted(
            visible, key=lambda one: (one.venue.channel_id != visitor.channel_id, -(one.ending.at or 0))
        )

    async def past_game(self, table_id: int, visitor: Visitor) -> Table:
        """A game that may not be seen gets the same answer as none."""
        for loaded in await self._tables.load_all([table_id]):
            table = loaded.table
            is_own_result = table.host_id == visitor.user_id and table.status == "over"
            if table.venue.is_embargoed(today()) and not is_own_result:
                raise Refusal("daily-closed")
            if table.match and not table.is_open and _may_replay(table, visitor):
                return table
        raise Refusal("no-replay")

    async def _private_games(self, user_id: int) -> list[LoadedTable]:
        return await self._tables.load_all(await self._database.read(stored.open_solo, user_id))


def _may_replay(table: Table, visitor: Visitor) -> bool:
    return table.venue.shows_replay(visitor, table.has_played(visitor.user_id))


def _is_in_use(loaded: LoadedTable) -> bool:
    state = loaded.messages.get(TABLE)
    return state is not None and state.token is not None and state.token.expires > wall_time()
