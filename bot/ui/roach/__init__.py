"""How Cockroach Poker Royal looks and is played."""

from bot.ui.roach import board, choices, recap, story
from bot.ui.stage import GameUi

ROACH_UI = GameUi(
    accent=0xC9822B,
    rules_pages=("cards", "challenge", "losing", "royals", "specials", "cover"),
    tell=story.tell,
    is_news=story.is_news,
    face=board.face,
    beats=board.beats,
    controls=choices.controls,
    decide=choices.decide,
    verdict=recap.verdict,
    recap=recap.recap,
    habits=recap.habits,
    next_form=choices.next_form,
    hand=board.hand,
    open_hand=board.open_hand,
)
