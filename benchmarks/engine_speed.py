"""Moves per second of random play: both games, and OpenSpiel's `python_liars_poker` as the yardstick.

Run it with `python -m benchmarks.engine_speed [SECONDS]`.

Every contender runs the same loop: set a game up, then list all legal moves, pick one with `Random.choice`
and apply it, until the game ends. Ours seat four players and build the mover's view for each move.
Liar's poker runs with its defaults, through OpenSpiel's public interface.

Chance is counted in OpenSpiel's favour. Each of its chance nodes (20 dealt digits a game) counts as a move.
Our shuffles and dice cost time but count for nothing.
"""

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from random import Random
from time import process_time
from typing import Any

from engine.dice import RandomDice
from engine.game import AnyGame
from engine.games import GAMES

YARDSTICK = "python_liars_poker"
PLAYERS = 4
SLICE_SECONDS = 0.05

PlayOneGame = Callable[[Random], int]  # returns the number of moves made


def measure(seconds: float) -> dict[str, float | None]:
    """Moves per second of process CPU time, spending about `seconds` of it on each contender.

    They take turns in short slices, so that noise hits all alike. Without OpenSpiel its figure is None.
    """
    contenders: dict[str, PlayOneGame] = {name: partial(_play_ours, game) for name, game in GAMES.items()}
    if (liars_poker := _load_yardstick()) is not None:
        contenders[YARDSTICK] = partial(_play_open_spiel, liars_poker)
    rngs = {name: Random(0) for name in contenders}
    moves = dict.fromkeys(contenders, 0)
    spent = dict.fromkeys(contenders, 0.0)
    while min(spent.values()) <= seconds:
        # Games are played whole and can overrun a slice, so whoever has had the least time goes next.
        name = min(spent, key=spent.__getitem__)
        began = process_time()
        while (elapsed := process_time() - began) < SLICE_SECONDS:
            moves[name] += contenders[name](rngs[name])
        spent[name] += elapsed
    return {name: moves[name] / spent[name] if name in contenders else None for name in (*GAMES, YARDSTICK)}


def _play_ours(game: AnyGame, rng: Random) -> int:
    dice = RandomDice(rng)
    state, _ = game.start(game.shuffle(PLAYERS, {}, rng), dice)
    moves = 0
    while (seat := state.to_move) is not None:
        state, _ = game.apply(state, rng.choice(game.legal_moves(game.view(state, seat))), dice)
        moves += 1
    return moves


def _play_open_spiel(game: Any, rng: Random) -> int:
    state = game.new_initial_state()
    moves = 0
    while not state.is_terminal():
        if state.is_chance_node():
            action, _ = rng.choice(state.chance_outcomes())  # the digits are equally likely
        else:
            action = rng.choice(state.legal_actions())
        state.apply_action(action)
        moves += 1
    return moves


def _load_yardstick() -> Any:
    # Imported by name, so that type checking gives the same answer with and without OpenSpiel.
    try:
        import_module("open_spiel.python.games.liars_poker")  # registers the game
    except ImportError:
        return None
    return import_module("pyspiel").load_game(YARDSTICK)


def main() -> None:
    for name, rate in measure(float(sys.argv[1]) if len(sys.argv) > 1 else 3.0).items():
        print(f"{name:<20}", "not installed" if rate is None else f"{rate:>9,.0f} moves/s")


if __name__ == "__main__":
    main()
