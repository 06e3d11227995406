"""What each person wants to be told of, and pinging them: when invited, when they asked, and to a rematch."""

import sqlite3
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.model import lobby, pings
from bot.model.errors import Refusal, StoreUnavailable
from bot.model.limits import Act
from bot.model.parts import LobbyPing
from bot.model.table import Table
from bot.model.terms import most_players
from bot.runtime.clock import Clock, wall_time
from bot.services.tables import LoadedTable, Tables
from bot.services.timekeeper import Timekeeper
from bot.store import limits
from bot.store import pings as stored
from bot.store import tables as stored_tables
from bot.store.database import Database

MOST_NOTIFIED = 50  # for one lobby
MOST_LOOKED_UP = 150  # in finding them, since each needs a request to learn whether they can see it

# Which of these users can see this server's channel. None for a private thread, or where the bot is not.
WhoCanSee = Callable[[int, int, Sequence[int]], Awaitable[list[int] | None]]


class Claimed(NamedTuple):
    """The users or roles whom a limit has been spent on, and when each that it refused may be pinged."""

    ids: list[int]
    later: dict[int, int]


class Pings:
    def __init__(
        self, tables: Tables, database: Database, clock: Clock, timekeeper: Timekeeper, who_can_see: WhoCanSee
    ) -> None:
        self._tables, self._database, self._clock = tables, database, clock
        self._timekeeper, self._who_can_see = timekeeper, who_can_see
        self.without_notices: set[int] = set()  # in memory, since delivery asks at every move

    async def start(self) -> None:
        self.without_notices |= await self._database.read(stored.opted_out, "notices")

    async def choices_of(self, guild_id: int, user_id: int) -> tuple[list[str], set[pings.OptOut]]:
        """The games that they are told of in this server, and what they have turned off."""
        return await self._database.read(
            lambda db: (stored.subscription(db, guild_id, user_id), stored.opt_outs(db, user_id))
        )

    async def subscribe(self, guild_id: int, user_id: int, game: str | None) -> None:
        await self._database.write(stored.subscribe, guild_id, user_id, game, wall_time())
        self._timekeeper.look_now()  # a subscription lapses

    async def set_opt_out(self, user_id: int, kind: pings.OptOut, off: bool) -> None:
        await self._database.write(stored.set_opt_out, user_id, kind, off)
        if kind == "notices":
            (self.without_notices.add if off else self.without_notices.discard)(user_id)

    async def awaiting_players(self, table: Table, finished: Table) -> Table:
        """Have a rematch wait for the players of `finished`. `call_back` then pings them."""
        players = [one.user_id for one in finished.players if one.user_id and one.plays_in_person]
        willing = await self._database.read(stored.willing, players)
        return pings.await_players(table, willing, self._clock.now())

    async def call_back(self, loaded: LoadedTable) -> None:
        """Ping to a new lobby the last game's players, and then whoever asked for the next game here."""
        table = loaded.table
        with suppress(Refusal, StoreUnavailable):
            if table.gathering.awaited and table.host_id:
                seeing = await self._in_sight_of(table, table.gathering.awaited)
                wanted = [one for one in seeing if one in loaded.table.gathering.awaited]
                claimed = await self.claim("invite", table.venue.community_id, table.host_id, wanted)
                ping = LobbyPing("rematch", tuple(claimed.ids), by=table.host_id)
                await self._tables.change(loaded, lambda table, _: pings.call_awaited(table, ping))
            line = await self._database.read(stored_tables.next_in_line, table, wall_time())
            await self._add(loaded, LobbyPing("next", tuple(await self._in_sight_of(table, line))))

    async def invite(
        self, loaded: LoadedTable, inviter_id: int, users: Sequence[int], roles: Sequence[int]
    ) -> Claimed:
        lobby.check_gathering(loaded.table)
        if loaded.table.seat_of(inviter_id) is None:
            raise Refusal("join-to-invite")
        seeing = await self._in_sight_of(loaded.table, pings.not_yet_pinged(loaded.table, users))
        wanted = pings.not_yet_pinged(loaded.table, [*seeing, *roles])
        claimed = await self.claim("invite", loaded.table.venue.community_id, inviter_id, wanted)
        people, groups = (tuple(one for one in claimed.ids if one in kind) for kind in (users, roles))
        await self._add(loaded, LobbyPing("invite", people, groups, inviter_id))
        return claimed

    async def on_joined(self, table: Table, user_id: int) -> None:
        """Invitations that are taken up pester no one, so they count toward no limit."""
        with suppress(StoreUnavailable):
            await self._database.write(
                limits.give_back, "invite", (table.venue.community_id, user_id), durable=False
            )

    async def notify(self, loaded: LoadedTable) -> None:
        """Ping those who used /notify."""
        table = loaded.table

        def is_wanted(user_id: int) -> bool:
            return _has_room(loaded.table) and bool(pings.not_yet_pinged(loaded.table, [user_id]))

        with suppress(Refusal, StoreUnavailable):
            claimed = await self.claim_subscribers(
                *_home_of(table), [table.game_name], table.host_id or 0, is_wanted
            )
            await self._add(loaded, LobbyPing("notify", tuple(claimed)))

    async def claim_subscribers(
        self,
        guild_id: int,
        channel_id: int,
        games: Collection[str],
        host_id: int,
        is_wanted: Callable[[int], bool],
    ) -> list[int]:
        """Those who asked to hear of any of these games, and are to be pinged now."""

        def due(db: sqlite3.Connection) -> list[int]:
            return [
                one
                for one in stored.subscribers(db, guild_id, games)
                if not limits.spent_until(db, "notify", host_id, (guild_id, one), now)
            ]

        now, seeing = wall_time(), list[int]()
        for user_id in (await self._database.read(due))[:MOST_LOOKED_UP]:
            if len(seeing) < MOST_NOTIFIED and is_wanted(user_id):
                seeing += await self._who_can_see(guild_id, channel_id, [user_id]) or []
        return (await self.claim("notify", guild_id, host_id, list(filter(is_wanted, seeing)))).ids

    async def claim(self, act: Act, place_id: int, sender_id: int, ids: Sequence[int]) -> Claimed:
        """Spend a ping on each of these users or roles that may have one, in this server or chat."""

        def claim(db: sqlite3.Connection) -> Claimed:
            claimed = Claimed([], {})
            for one in stored.willing(db, ids) if act == "invite" else ids:
                if until := limits.claim(db, act, sender_id, (place_id, one), now):
                    claimed.later[one] = until
                else:
                    claimed.ids.append(one)
            return claimed

        now = wall_time()
        return await self._database.write(claim, durable=False) if ids else Claimed([], {})

    async def _in_sight_of(self, table: Table, user_ids: Sequence[int]) -> Sequence[int]:
        """Those who can see the table. Where that cannot be told, all of them."""
        seeing = await self._who_can_see(*_home_of(table), user_ids)
        return user_ids if seeing is None else seeing

    async def _add(self, loaded: LoadedTable, ping: LobbyPing) -> None:
        await self._tables.change(loaded, lambda table, _: pings.add_ping(table, ping))


def _home_of(table: Table) -> tuple[int, int]:
    """The server and the channel whose permissions decide who can see a table."""
    return table.venue.guild_id or 0, table.venue.parent_id or table.venue.channel_id or 0


def _has_room(table: Table) -> bool:
    return table.status == "lobby" and len(table.players) < most_players(table)
