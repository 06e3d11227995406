"""Phrases that a night's messages share."""

from collections.abc import Sequence

from bot.model.night.state import Entrant, Night
from bot.ui.names import bold
from bot.ui.words import Translator, translator_for


def game_of(night: Night, words: Translator) -> str:
    return words(f"game-{night.game_name}")


def title_of(night: Night, words: Translator) -> str:
    return words("night-title", number=night.number, game=game_of(night, words))


def thread_name(night: Night, index: int) -> str:
    words = translator_for(night.language)
    return words("night-thread", round=len(night.rounds), table=index + 1, number=night.number)


def channel_link(guild_id: int | None, channel_id: int | None) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}"


def date_and_time(moment: int) -> str:
    """Discord shows it in each reader's own zone."""
    return f"<t:{moment}:F>"


def name_of(entrant: Entrant, words: Translator) -> str:
    return entrant.name or words("former-player")


def named(words: Translator, people: Sequence[Entrant], most: int = 1) -> str:
    names = words.list([bold(name_of(one, words)) for one in people[:most]])
    return words("and-more", names=names, count=len(people) - most) if len(people) > most else names
