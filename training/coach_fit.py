"""Prints the fits in engine/roach/coach.py: logistic regressions of results on hard's estimates."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import log
from typing import Any, cast

import numpy as np

from engine.games import GAMES
from engine.roach.players.advice import win_chance
from training.coach_check import forecasts

DUELS, GROUP_GAMES_EACH = 3000, 110


def samples(players: int, games: int) -> Iterator[tuple[float, float]]:
    """Hard's log odds and the result, in games among normal players."""
    roach = GAMES["roach"]
    assert roach.coach is not None
    unfitted = replace(roach, coach=replace(roach.coach, chance=cast(Any, win_chance)))
    for number in range(games):
        for said, won in forecasts(unfitted, ["normal"] * players, f"fit {players} {number}"):
            if 0.001 < said < 0.999:
                yield log(said / (1 - said)), won


def regression(rows: Sequence[tuple[float, ...]]) -> tuple[float, ...]:
    """Of each row's last number on its others, by Newton's method."""
    inputs, results = np.array(rows)[:, :-1], np.array(rows)[:, -1]
    weights = np.zeros(inputs.shape[1])
    for _ in range(20):
        fitted = 1 / (1 + np.exp(-inputs @ weights))
        weights += np.linalg.solve(inputs.T * fitted * (1 - fitted) @ inputs, inputs.T @ (results - fitted))
    return tuple(weights.round(2).tolist())


def main() -> None:
    print(f"DUEL_FIT = {regression([(odds, 1, won) for odds, won in samples(2, DUELS)])}")
    groups = [
        (odds, 1, players - 3, won)
        for players in range(3, 7)
        for odds, won in samples(players, GROUP_GAMES_EACH)
    ]
    print(f"GROUP_FIT = {regression(groups)}")


if __name__ == "__main__":
    main()
