"""Statistics and leaderboards."""

from collections.abc import Mapping, Sequence

from discord import ui

from bot.games import GAME_UIS
from bot.model.ratings import Standing
from bot.ui.blocks import Block, Message, small, text
from bot.ui.names import escaped
from bot.words import Translator

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def stats_message(words: Translator, name: str, standings: Mapping[str, Standing]) -> Message:
    blocks: list[Block] = [text(f"## {words('stats-title', who=escaped(name))}")]
    for game, standing in standings.items():
        counts = standing.counts
        lines = [f"**{words(f'game-{game}')}**"]
        if counts["rated_games"]:
            games, wins = counts["rated_games"], counts["rated_wins"]
            lines.append(words("stats-rated", games=games, wins=wins, rating=str(standing.rating)))
        if counts["casual_games"]:
            lines.append(words("stats-casual", games=counts["casual_games"], wins=counts["casual_wins"]))
        lines += GAME_UIS[game].habits(words, counts) if len(lines) > 1 else [words("stats-none")]
        blocks += [ui.Separator(), text(*lines)]
    return Message(blocks)


def leaderboard_message(words: Translator, boards: Mapping[str, Sequence[Standing]]) -> Message:
    blocks: list[Block] = [text(f"## {words('leaderboard-title')}")]
    for game, leaders in boards.items():
        lines = [
            words(
                "leaderboard-row",
                place=_MEDALS.get(place, f"{place}\\."),
                who=escaped(standing.name),
                rating=str(standing.rating),
                games=standing.counts["rated_games"],
                wins=standing.counts["rated_wins"],
            )
            for standing in leaders
            for place in [1 + sum(other.rating > standing.rating for other in leaders)]
        ]
        blocks += [
            ui.Separator(),
            text(f"**{words(f'game-{game}')}**", *(lines or [words("leaderboard-empty")])),
        ]
    return Message([*blocks, text(small(words("leaderboard-note")))])
