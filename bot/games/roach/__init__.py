"""How Cockroach Poker Royal looks and is played."""

from pathlib import Path

from bot.games.roach import board, choices, recap, story
from bot.games.roach.pictures import illustrations as art
from bot.pictures.picture import Picture
from bot.ui.context import GameUi

_PAGES = (art.cards, art.challenge, art.losing, art.royals, art.specials, art.cover)

ROACH_UI = GameUi(
    accent=0xC9822B,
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
    next_form=choices.next_form,
    hand=board.hand,
    open_hand=board.open_hand,
)
