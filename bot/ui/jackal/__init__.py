"""How Jackal & High looks and is played."""

from bot.ui.jackal import board, choices, recap, story
from bot.ui.stage import GameUi

JACKAL_UI = GameUi(
    accent=0x3E8E7E,
    rules_pages=("cards", "turn", "scoring", "lucky8", "valley", "cover"),
    tell=story.tell,
    is_news=story.is_news,
    face=board.face,
    beats=board.beats,
    controls=choices.controls,
    decide=choices.decide,
    verdict=recap.verdict,
    recap=recap.recap,
    habits=recap.habits,
)
