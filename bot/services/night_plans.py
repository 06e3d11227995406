"""What an organiser does to a night's start. Each posts or pings, so each spends one of their limits."""

from collections.abc import Callable
from contextlib import nullcontext

from bot.model.night import rounds, schedule
from bot.model.night.state import Night
from bot.model.parts import Caller
from bot.runtime.clock import wall_time
from bot.services.limits import Limits
from bot.services.nights import LoadedNight, Nights
from bot.services.pings import Pings
from bot.services.servers import Servers


class NightPlans:
    def __init__(self, nights: Nights, pings: Pings, limits: Limits, servers: Servers) -> None:
        self._nights, self._pings, self._limits, self._servers = nights, pings, limits, servers

    async def open(
        self, night: Night, caller: Caller, zone: str | None, on_stored: Callable[[LoadedNight], None]
    ) -> int | None:
        """Open a night that was planned in `zone`, and ping its role.

        If a limit refuses the ping, returns the Unix time from which it would not.
        """
        async with self._limits.spending("night", caller.user_id, night.channel_id):
            loaded = await self._nights.open(night, caller)
        on_stored(loaded)
        if schedule.keeps_zone(night, caller, zone):
            await self._servers.set_zone(night.guild_id, zone)
        if (role_id := night.role_id) is None:
            return None
        claimed = await self._pings.claim("invite", night.guild_id, caller.user_id, [role_id])
        if claimed.ids:
            await self._nights.change(loaded, lambda night, _: schedule.with_role_pinged(night, wall_time()))
        return claimed.later.get(role_id)

    async def start(self, loaded: LoadedNight, caller: Caller, seen_rounds: int) -> None:
        # A series opens its next night for nothing, so one that is started early counts as a new one.
        is_early = loaded.night.awaits_its_hour and loaded.night.repeats
        spending = self._limits.spending("night", caller.user_id, loaded.night.channel_id)
        async with spending if is_early else nullcontext():
            await self._nights.change(loaded, lambda night, _: rounds.start_round(night, caller, seen_rounds))

    async def move(self, loaded: LoadedNight, caller: Caller, to: int) -> None:
        async with self._limits.spending("night-move", caller.user_id, loaded.night.id):
            await self._nights.change(loaded, lambda night, _: schedule.move(night, caller, to, wall_time()))

    async def skip(self, loaded: LoadedNight, caller: Caller) -> None:
        async with self._limits.spending("night-skip", caller.user_id, loaded.night.id):
            await self._nights.change(loaded, lambda night, _: schedule.skip(night, caller, wall_time()))
