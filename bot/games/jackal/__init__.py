"""How Jackal & High looks and is played."""

from pathlib import Path

from bot.games.jackal import board, choices, recap, story
from bot.games.jackal.pictures import illustrations as art
from bot.pictures.picture import Picture
from bot.ui.context import GameUi

_PAGES = (art.cards, art.turn, art.scoring, art.lucky8, art.valley, art.cover)

JACKAL_UI = GameUi(
    accent=0x3E8E7E,
    locales=Path(__file__).with_name("locales"),
    illustrations={page.__name__: Picture.of(page) for page in _PAGES},
    tell=story.tell,
    is_news=story.is_news,
    frame=board.frame,
    beats=board.beats,
    controls=choices.controls,
    decide=choices.decide,
    verdict=recap.verdict,
    recap=recap.recap,
    habits=recap.habits,
)
