"""The registry of game interfaces."""

from bot.ui.jackal import JACKAL_UI
from bot.ui.roach import ROACH_UI
from bot.ui.stage import GameUi

GAME_UIS: dict[str, GameUi] = {"roach": ROACH_UI, "jackal": JACKAL_UI}
