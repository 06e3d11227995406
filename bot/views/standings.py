"""Statistics and leaderboards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from discord import ui

from bot.games import GAME_UIS
from bot.model.ratings import Champion, Place, Standing
from bot.ui.blocks import Block, Message, small, text
from bot.ui.names import escaped, shortened
from bot.ui.phone import SCREEN_HEIGHT, phone_height
from bot.words import Translator
from engine.players import LEVELS

LEADERS = 10  # in all: several games share them, so that the message fits a phone
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Board(NamedTuple):
    places: Sequence[Place]
    months: Sequence[Champion]
    nights: Sequence[Champion]


def medal(rank: int) -> str:
    return _MEDALS.get(rank, f"{rank}\\.")


def stats_message(
    words: Translator, name: str, standings: Mapping[str, Standing], ladders: Mapping[str, Counter[str]]
) -> Message:
    blocks: list[Block] = [text(f"## {words('stats-title', who=escaped(name))}")]
    for game, standing in standings.items():
        counts, lines = standing.counts, []
        if counts["rated_games"]:
            games, wins = counts["rated_games"], counts["rated_wins"]
            lines.append(words("stats-rated", games=games, wins=wins, rating=str(standing.rating)))
        if counts["casual_games"]:
            lines.append(words("stats-casual", games=counts["casual_games"], wins=counts["casual_wins"]))
        lines += GAME_UIS[game].habits(words, counts) if lines else []
        lines += _ladder(words, ladders[game])
        blocks += [ui.Separator(), text(f"**{words(f'game-{game}')}**", *(lines or [words("stats-none")]))]
    return Message(blocks)


def _ladder(words: Translator, counts: Counter[str]) -> list[str]:
    lines = []
    for kind in ("unaided", "hinted"):
        steps = [
            words(
                "ladder-step", level=words(f"level-{level}"), wins=counts[f"{kind}_wins_{level}"], games=games
            )
            for level in LEVELS
            if (games := counts[f"{kind}_games_{level}"])
        ]
        lines += [words(f"ladder-{kind}", steps=" · ".join(steps))] if steps else []
    return lines


def leaderboard_message(
    words: Translator, boards: Mapping[str, Board], month: str | None, user_id: int
) -> Message:
    remembered = None if len(boards) == 1 else 1  # a game's own page has room for more

    def champions(key: str, listed: Sequence[Champion]) -> str:
        named = [f"{when} **{escaped(shortened(name))}**" for when, name in listed[:remembered]]
        return small(words(key, champions=" · ".join(named))) if named else ""

    def line(place: Place) -> str:
        key = "leaderboard-row" if month is None else "leaderboard-month-row"
        facts = {
            "place": medal(place.rank),
            "who": escaped(shortened(place.name)),
            "rating": str(place.rating),
        }
        return words(key, games=place.games, wins=place.wins, **facts) + " 👈" * (place.user_id == user_id)

    def page(top: int) -> list[Block]:
        blocks: list[Block] = [text(f"## {words('leaderboard-title')}" + f" · {month}" * bool(month))]
        for game, board in boards.items():
            lines = [
                line(place)
                for number, place in enumerate(board.places)
                if number < top or place.user_id == user_id
            ]
            past = [champions("champions-months", board.months), champions("champions-nights", board.nights)]
            blocks += [
                ui.Separator(),
                text(f"**{words(f'game-{game}')}**", *(lines or [words("leaderboard-empty")]), *past),
            ]
        return [
            *blocks,
            text(small(words("leaderboard-note" if month is None else "leaderboard-month-note"))),
        ]

    # Long names wrap, and then fewer places fit.
    top = max(LEADERS // len(boards), len(_MEDALS))
    while top > len(_MEDALS) and phone_height(page(top)) > SCREEN_HEIGHT:
        top -= 1
    return Message(page(top))
