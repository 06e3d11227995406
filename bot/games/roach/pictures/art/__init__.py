"""The game's SVG files and colours."""

from functools import partial
from pathlib import Path

from bot.games.roach.pictures.art import colours
from bot.pictures.palette import Palette
from bot.pictures.sprites import svg_file

_FOLDER = Path(__file__).parent

art = partial(svg_file, _FOLDER)
PALETTE = Palette(_FOLDER, colours, grounds=(colours.MAT, colours.FELT_SHADE))
