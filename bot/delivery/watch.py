"""Notices when a table is buried under chat, or deleted faster than it is worth posting."""

from dataclasses import dataclass

from bot.runtime.clock import wall_time

# Messages below the table. The bot cannot read them, so it takes each for a line or two.
PUSHED_UP_AFTER = 3  # its question is off a phone's screen
BURIED_AFTER = 10  # so are its buttons
REPOST_GAP = 20  # seconds; chat alone cannot make the table jump more often than this
DELETIONS_TO_YIELD = 3  # in a row, each within that gap


@dataclass
class ChannelWatch:
    """Of one table or night. It is kept in memory only: after a restart, counting begins again."""

    messages_below: int = 0
    reposted_at: float = 0
    deletions: int = 0

    @property
    def just_reposted(self) -> bool:
        return wall_time() - self.reposted_at <= REPOST_GAP

    def count_deletion(self) -> bool:
        """Note that the message was deleted, and tell whether it is worth posting again at once."""
        self.deletions = self.deletions + 1 if self.just_reposted else 1
        self.reposted_at = wall_time()
        return self.deletions <= DELETIONS_TO_YIELD
