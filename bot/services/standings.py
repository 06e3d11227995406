"""Reading records and leaderboards."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from bot.model import rivals
from bot.model.errors import DamagedTable, Refusal
from bot.model.standings import Board, Standing
from bot.runtime.clock import wall_time
from bot.store import practice, seasons, standings, tables
from bot.store.database import Database
from engine.games import GAMES

TITLES = 3  # of each kind, the latest
GUESSED_GAMES, SHARED_GAMES = 200, 50  # the latest, that /stats looks through


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database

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
        self, guild_id: int, games: Iterable[str], *, monthly: bool
    ) -> tuple[dict[str, Board], str | None]:
        """Each game's board, and the month if they are this month's."""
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
