"""Prints `GROUP_FIT` for engine/roach/coach.py: a logistic regression of results on hard's estimates."""

from dataclasses import replace
from math import log
from typing import Any, cast

import numpy as np

from engine.games import GAMES
from engine.roach.players.advice import win_chance
from training.coach_check import forecasts

GAMES_EACH = 110


def main() -> None:
    roach = GAMES["roach"]
    assert roach.coach is not None
    unfitted = replace(roach, coach=replace(roach.coach, chance=cast(Any, win_chance)))
    rows = np.array(
        [
            (log(said / (1 - said)), 1, players - 3, won)
            for players in range(3, 7)
            for number in range(GAMES_EACH)
            for said, won in forecasts(unfitted, ["normal"] * players, f"fit {players} {number}")
            if 0.001 < said < 0.999
        ]
    )
    inputs, results, weights = rows[:, :3], rows[:, 3], np.zeros(3)
    for _ in range(20):  # Newton's method
        fitted = 1 / (1 + np.exp(-inputs @ weights))
        weights += np.linalg.solve(inputs.T * fitted * (1 - fitted) @ inputs, inputs.T @ (results - fitted))
    print(f"GROUP_FIT = {tuple(weights.round(2).tolist())}")


if __name__ == "__main__":
    main()
