"""The registry of game interfaces."""

from bot.games.jackal import JACKAL_UI
from bot.games.roach import ROACH_UI
from bot.ui.context import GameUi
from bot.words import add_catalogue

GAME_UIS: dict[str, GameUi] = {"roach": ROACH_UI, "jackal": JACKAL_UI}
for _ui in GAME_UIS.values():
    add_catalogue(_ui.locales)
