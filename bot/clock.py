"""The parlor's own time, which stands still while players cannot reach the bot."""

import discord


def wall_time() -> float:
    return discord.utils.utcnow().timestamp()


class Clock:
    """Deadlines are kept in this time, so an outage moves them all without touching one."""

    def __init__(self) -> None:
        self._lag = 0.0
        self._stopped_at: float | None = 0.0

    @property
    def running(self) -> bool:
        return self._stopped_at is None

    def now(self) -> float:
        return wall_time() - self._lag if self._stopped_at is None else self._stopped_at

    def to_wall(self, moment: float) -> int:
        return round(moment + (self._lag if self.running else wall_time() - self.now()))

    def stop(self, at: float | None = None) -> None:
        self._stopped_at = self.now() if at is None else at

    def start(self) -> float:
        """Run on from where it stopped. Returns how far that pushed every deadline back."""
        before, self._lag = self._lag, wall_time() - self.now()
        self._stopped_at = None
        return self._lag - before

    @property
    def lag(self) -> float:
        return self._lag

    def restore(self, moment: float, lag: float) -> None:
        self._stopped_at, self._lag = moment, lag
