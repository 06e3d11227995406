"""Reading records and leaderboards."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from cachetools import LRUCache

from bot.model import rivals
from bot.model.errors import DamagedTable, Refusal
from bot.model.parts import Caller
from bot.model.standings import Board, Standing
from bot.runtime.clock import wall_time
from bot.services.limits import Limits
from bot.store import practice, seasons, standings, tables
from bot.store.database import Database
from engine.games import GAMES

TITLES = 3  # of each kind, the latest
GUESSED_GAMES, SHARED_GAMES = 200, 50  # the latest, that /stats looks through


class Standings:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database, self._limits = database, limits
        self._names: LRUCache[tuple[int, int], str] = LRUCache(10_000)  # as last written, by server and user

    async def rename(self, guild_id: int, user_id: int, name: str) -> None:
        if self._names.get((guild_id, user_id)) != name:
            self._names[guild_id, user_id] = name
            await self._database.write(standings.rename, guild_id, user_id, name, durable=False)

    async def of_person(self, user_id: int) -> tuple[dict[str, dict[int, Standing]], dict[str, Counter[str]]]:
        """By game: their standing in each server, and their ladder."""
        return await self._database.read(
            lambda db: (
                {game: standings.in_every_server(db, game, user_id) for game in GAMES},
                {game: practice.ladder_of(db, user_id, game) for game in GAMES},
            )
        )

    async def lately(self, guild_id: int | None, whose: int, asker: int) -> dict[str, Counter[str]]:
        """By game, from those still stored: their side guesses, and how the asker stands against them."""
        counts = {game: Counter[str]() for game in GAMES}
        if guild_id or whose == asker:
            for table in await self._database.read(tables.guessed_in, guild_id, whose, GUESSED_GAMES):
                counts[table.game_name].update(rivals.guesses_of(table, whose))
        if whose == asker:
            return counts
        # A game at a time, so that moves get in between.
        for table_id in await self._database.read(
            tables.played_together, guild_id, whose, asker, SHARED_GAMES
        ):
            with suppress(Refusal, DamagedTable):
                table, _ = await self._database.read(tables.load, table_id)
                counts[table.game_name].update(rivals.between(table, asker, whose))
        return counts

    async def boards(
        self, guild_id: int, caller: Caller, games: Iterable[str], *, monthly: bool, post_in: int | None
    ) -> tuple[dict[str, Board], str | None]:
        """Each game's board, and the month if they are this month's. Posting them spends a limit."""
        if post_in is not None:
            await self._limits.spend("leaderboard", caller.user_id, post_in)
        await self.rename(guild_id, caller.user_id, caller.name)
        now = seasons.month_of(wall_time())
        boards = await self._database.read(
            lambda db: {
                game: Board(
                    seasons.month_board(db, guild_id, game, now)
                    if monthly
                    else standings.rating_board(db, guild_id, game),
                    seasons.month_titles(db, guild_id, game, now, TITLES),
                    seasons.night_titles(db, guild_id, game, TITLES),
                )
                for game in games
            }
        )
        return boards, now if monthly else None
