"""Pinging people to a lobby: those who were invited, those who asked, and the last game's players."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from bot.clock import wall_time
from bot.errors import StoreUnavailable
from bot.model import calls
from bot.model.lobby import most_players
from bot.model.table import Call, Table
from bot.services.tables import LoadedTable, Tables
from bot.store import calls as stored
from bot.store import tables as stored_tables
from bot.store.calls import OptOut
from bot.store.database import Database

MOST_NOTIFIED = 50  # for one lobby; each needs a request to learn whether they can see it


class Calls:
    def __init__(self, tables: Tables, database: Database) -> None:
        self.without_notices: set[int] = set()
        self._tables, self._database = tables, database

    async def start(self) -> None:
        self.without_notices |= await self._database.read(partial(stored.opted_out, kind="notices"))

    async def set_opt_out(self, user_id: int, kind: OptOut, off: bool) -> None:
        await self._database.write(partial(stored.set_opt_out, user_id=user_id, kind=kind, off=off))
        if kind == "notices":
            (self.without_notices.add if off else self.without_notices.discard)(user_id)

    async def with_first_calls(self, table: Table, finished: Table | None, now: float) -> Table:
        """A new lobby, calling the players of `finished` and whoever asked for the next game here."""
        if finished is not None:
            players = [one.user_id for one in finished.players if one.user_id and one.plays_in_person]
            table = calls.await_players(
                table, await self._database.read(partial(stored.willing, user_ids=players)), now
            )
        in_line = await self._database.read(partial(stored_tables.next_in_line, table=table, now=wall_time()))
        return calls.add_call(table, Call("next", in_line))

    async def invite(
        self, loaded: LoadedTable, inviter_id: int, users: Sequence[int], roles: Sequence[int]
    ) -> list[int]:
        """Returns those who are pinged."""
        table = loaded.table
        wanted = calls.not_yet_called(table, [*users, *roles]) if len(table.calls) < calls.MOST_CALLS else []
        claimed = await self._database.write(
            partial(
                stored.claim_invitations,
                guild_id=table.guild_id,
                inviter_id=inviter_id,
                ids=wanted,
                now=wall_time(),
            )
        )
        call = Call(
            "invite",
            tuple(one for one in claimed if one in users),
            tuple(one for one in claimed if one in roles),
            inviter_id,
        )
        await self._tables.change(loaded, lambda table, _: calls.add_call(table, call))
        return claimed

    async def joined(self, guild_id: int, user_id: int) -> None:
        with suppress(StoreUnavailable):
            await self._database.write(
                lambda db: stored.take_up_invitations(db, guild_id, user_id), durable=False
            )

    async def notify(
        self, loaded: LoadedTable, can_see: Callable[[Sequence[int]], Awaitable[list[int]]]
    ) -> None:
        guild_id, game = loaded.table.guild_id, loaded.table.game_name
        waiting = await self._database.read(
            partial(stored.subscribers, guild_id=guild_id, game=game, now=wall_time())
        )
        if not (waiting and _has_room(loaded.table)):
            return
        seeing = await can_see(calls.not_yet_called(loaded.table, waiting)[:MOST_NOTIFIED])
        if _has_room(loaded.table):
            claimed = await self._database.write(
                partial(stored.claim_subscribers, guild_id=guild_id, user_ids=seeing, now=wall_time())
            )
            await self._tables.change(
                loaded, lambda table, _: calls.add_call(table, Call("notify", tuple(claimed)))
            )


def _has_room(table: Table) -> bool:
    return table.status == "lobby" and len(table.players) < most_players(table)
