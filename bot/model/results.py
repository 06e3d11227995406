"""What a table that has just ended means for each person's record."""

from collections import Counter
from dataclasses import dataclass

from bot.model.table import Table

QUITTER_SCORE = -1  # below any score that a game can give


@dataclass(frozen=True, slots=True)
class Result:
    user_id: int
    name: str
    won: bool
    score: int  # higher is better
    rated: bool
    counted: bool  # false for someone who stayed in a game that was cut short
    habits: Counter[str]


def results_of(table: Table) -> list[Result]:
    match = table.match
    if match is None:
        return []
    finished = table.status == "over"
    among_people = not any(player.level for player in table.players)
    scores = table.game.scores(match.view(None))
    stood_in = set(table.stood_in)
    results = []
    for seat, player in (*enumerate(table.players), *table.replaced):
        if player.user_id is None:
            continue
        # Being away when a game is cut short is no fault; leaving always is.
        gave_up = player.abandoned if finished else player.presence == "left"
        tally: Counter[str] = Counter()
        if finished and table.players[seat] is player:
            played = enumerate(match.steps[1:])
            steps = [(step.events, turn >= player.since and turn not in stood_in) for turn, step in played]
            tally = table.game.habits(steps, seat)
        results.append(
            Result(
                player.user_id,
                player.name,
                won=seat in match.winners and not gave_up,
                score=QUITTER_SCORE if gave_up else scores[seat] if finished else 0,
                rated=among_people and not player.substitute,
                counted=finished or gave_up,
                habits=tally,
            )
        )
    return results if any(result.counted for result in results) else []
