"""The registry of game interfaces."""

from typing import Any

from bot.games.jackal import JACKAL_UI
from bot.games.roach import ROACH_UI
from bot.ui.game_ui import AnyGameUi, GameUi
from bot.words import add_catalogue

GAME_UIS: dict[str, AnyGameUi] = {}


def register(ui: GameUi[Any, Any, Any]) -> None:
    GAME_UIS[ui.game.name] = ui
    add_catalogue(ui.locales)


register(ROACH_UI)
register(JACKAL_UI)
