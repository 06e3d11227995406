"""Fit engine/roach/players/danger.json to games in which `normal` plays itself.

python -m training.roach_danger           # writes the weights
python -m training.roach_danger --check   # fails if the shipped weights differ from a fresh fit
"""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.dice import RandomDice
from engine.game import witnessed
from engine.roach import ROACH
from engine.roach.events import Event
from engine.roach.players import danger
from engine.roach.players.normal import play_normal
from engine.roach.players.outlook import hand_facts
from engine.roach.players.scene import survey

WEIGHTS_FILE = Path(danger.__file__).with_suffix(".json")
# Table kind -> player counts, and games at each.
TABLES = {"duel": ((2,), 16000), "long-duel": ((2,), 5000), "small": ((3, 4), 3500), "large": ((5, 6), 2000)}
ROUNDS, STEPS, BATCH = 10, 200, 1024
TRACE = 0.6  # the lambda of TD(lambda): later estimates are far less noisy targets than the result alone
DECAY = 3e-5

Floats = NDArray[np.float64]


@dataclass
class Games:
    """Positions at one player count, in order of play."""

    hazards: NDArray[np.int32]  # by position, seat and hazard: which combination of features
    losers: list[int | None]  # set at each game's last position


def play(table: str, players: int, rng: Random) -> Iterator[tuple[danger.Position, int | None]]:
    """One game as a random seat knew it before each challenge. The loser comes with the last position."""
    options = {"long_duel": table == "long-duel", "empty_hand": rng.choice(["on_lead", "on_lead", "at_once"])}
    dice, viewer = RandomDice(rng), rng.randrange(players)
    state, _ = ROACH.start(ROACH.shuffle(players, options, rng), dice)
    histories: list[list[Event]] = [[] for _ in range(players)]
    positions = []
    while (seat := state.to_move) is not None:
        if state.phase == "offer":
            view = ROACH.view(state, viewer)
            scene = survey(view, histories[viewer])
            columns = danger.columns_of(scene.needs, scene.hand, scene.unseen, scene.top)
            positions.append(
                danger.Position(table, viewer, columns, hand_facts(scene, view.hand_sizes, seat))
            )
        state, events = ROACH.apply(state, play_normal(ROACH.view(state, seat), histories[seat], rng), dice)
        for witness, history in enumerate(histories):
            history += witnessed(events, witness)
    (loser,) = set(range(players)) - set(state.winners)
    for position in positions:
        yield position, loser if position is positions[-1] else None


def collect(table: str, players: int, games: int, combinations: dict[tuple[str, ...], int]) -> Games:
    rng, numbers, losers = Random(f"danger {table} {players}"), [], []
    for _ in range(games):
        for position, loser in play(table, players, rng):
            losers.append(loser)
            for seat, facts in enumerate(position.hands):
                own = seat == position.seat
                hazards = [danger.creature_features(column, seat, own) for column in position.columns]
                for features in (*hazards, danger.hand_features(facts, own)):
                    numbers.append(combinations.setdefault(features, len(combinations)))
    return Games(np.array(numbers, dtype=np.int32).reshape(len(losers), players, -1), losers)


class Model:
    """`danger.chance_of_losing` for every seat at once, with its gradient."""

    def __init__(self, combinations: list[tuple[str, ...]]) -> None:
        self.names = sorted({name for features in combinations for name in features})
        self.members = np.array([[self.names.index(name) for name in features] for features in combinations])
        self.parameters = np.zeros(2 * len(self.names) + 1)
        self.sizes, self.tilts = self.parameters[:-1].reshape(2, -1)  # views of `parameters`
        self.parameters[-1] = 1.0
        for need in range(1, 6):
            if f"need {need}" in self.names:
                self.sizes[self.names.index(f"need {need}")] = 3.0 - need
        self.start = self.parameters.copy()

    def predict(self, hazards: NDArray[np.int32]) -> tuple[Floats, Floats]:
        sizes = np.exp(self.sizes[self.members].sum(1))[hazards]
        scores = self.parameters[-1] * np.log(sizes.sum(2)) + self.tilts[self.members].sum(1)[hazards].sum(2)
        odds = np.exp(scores - scores.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True), sizes

    def gradient(self, hazards: NDArray[np.int32], targets: Floats) -> Floats:
        chances, sizes = self.predict(hazards)
        error, totals = (chances - targets)[:, :, None] / len(hazards), sizes.sum(2, keepdims=True)

        def by_feature(by_hazard: Floats) -> Any:
            by_combination = np.bincount(hazards.ravel(), by_hazard.ravel(), len(self.members))
            return np.bincount(self.members.ravel(), by_combination.repeat(self.members.shape[1]))

        parts = (
            by_feature(error * self.parameters[-1] * sizes / totals),
            by_feature(np.broadcast_to(error, sizes.shape)),
            [(error * np.log(totals)).sum()],
        )
        gradient: Floats = np.concatenate(parts) + DECAY * (self.parameters - self.start)
        return gradient


def lambda_returns(model: Model, games: Games, trace: float) -> Floats:
    chances, _ = model.predict(games.hazards)
    targets = np.zeros_like(chances)
    for index in reversed(range(len(targets))):
        if (loser := games.losers[index]) is not None:
            targets[index, loser] = 1.0
        else:
            targets[index] = trace * targets[index + 1] + (1 - trace) * chances[index + 1]
    return targets


def fit(table: str) -> dict[str, Any]:
    counts, games = TABLES[table]
    combinations: dict[tuple[str, ...], int] = {}
    data = [collect(table, players, games, combinations) for players in counts]
    model, rng = Model(list(combinations)), np.random.RandomState(0)
    mean, square = np.zeros_like(model.parameters), np.zeros_like(model.parameters)
    for round_ in range(ROUNDS):
        targets = [lambda_returns(model, part, TRACE if round_ else 1.0) for part in data]
        for step in range(STEPS):  # Adam, slowing to a stop
            part = step % len(data)
            batch = rng.randint(len(targets[part]), size=BATCH)
            gradient = model.gradient(data[part].hazards[batch], targets[part][batch])
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            rate = 0.012 * (1 - (round_ * STEPS + step) / (ROUNDS * STEPS)) ** 2
            model.parameters -= rate * mean / (np.sqrt(square) + 1e-4)
    pairs = np.stack([model.sizes, model.tilts], 1).round(3).tolist()
    return {
        "power": round(float(model.parameters[-1]), 3),
        "weights": dict(zip(model.names, pairs, strict=True)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights of the hard roach player.")
    parser.add_argument(
        "--check", action="store_true", help="compare with the shipped weights; write nothing"
    )
    check = parser.parse_args().check
    fitted = {table: fit(table) for table in TABLES}
    if not check:
        text = json.dumps(fitted).replace("], ", "],\n").replace("}, ", "},\n").replace('{"', '{\n"')
        WEIGHTS_FILE.write_text(text + "\n", encoding="utf-8")
    elif fitted != json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")):
        sys.exit("The shipped weights differ from a fresh fit.")
    else:
        print("The shipped weights match a fresh fit.")


if __name__ == "__main__":
    main()
