"""Fit the weights in `engine/jackal/players/win_chance.py`: `python -m training.jackal_win_chance`.

Normal plays itself. The weights are those under which the position at the start of each round
best foretells the winner, by maximum likelihood. Normal does not use them, so the fit repeats exactly.
"""

from collections.abc import Iterator, Sequence
from math import log
from random import Random
from typing import NamedTuple

from engine.dice import RandomDice
from engine.jackal import JACKAL
from engine.jackal.players.ending_values import top_paws
from engine.jackal.players.normal import play_normal
from engine.jackal.players.win_chance import Weights, paws_in_play, swing, win_chances
from engine.jackal.view import View

GAMES = 1500  # for each player count


class Sample(NamedTuple):
    paws: tuple[int, ...]
    tops: tuple[int, ...]
    paws_left: int
    winners: tuple[int, ...]


def samples_of_game(players: int, number: int) -> Iterator[Sample]:
    rng = Random(f"outlook {players} {number}")  # the shipped weights come from these seeds
    dice = RandomDice(rng)
    state, _ = JACKAL.start(JACKAL.shuffle(players, {}, rng), dice)
    openings: dict[int, View] = {}
    while state.to_move is not None:
        view = JACKAL.view(state, state.to_move)
        openings.setdefault(view.round, view)
        state, _ = JACKAL.apply(state, play_normal(view, (), rng), dice)
    for view in openings.values():
        yield Sample(view.paws, tuple(map(top_paws, view.stacks)), paws_in_play(view), state.winners)


def log_loss(weights: Weights, samples: Sequence[Sample]) -> float:
    total = 0.0
    for paws, tops, paws_left, winners in samples:
        scores = [own - weights.top_risk * top for own, top in zip(paws, tops, strict=True)]
        chances = win_chances(scores, swing(weights, paws_left))
        total -= sum(log(chances[seat]) for seat in winners) / len(winners)
    return total / len(samples)


def fit(samples: Sequence[Sample]) -> Weights:
    """A compass search over positive weights, in whole thousandths."""
    point = [200, 500, 300]

    def loss(at: Sequence[int]) -> float:
        return log_loss(Weights(*(part / 1000 for part in at)), samples)

    best = loss(point)
    for step in (256, 64, 16, 4):
        improved = True
        while improved:
            improved = False
            for index in range(len(point)):
                for change in (step, -step):
                    trial = point.copy()
                    trial[index] += change
                    if trial[index] > 0 and (found := loss(trial)) < best:
                        point, best, improved = trial, found, True
    return Weights(*(part / 1000 for part in point))


def main() -> None:
    print("WEIGHTS = {")
    for players in JACKAL.player_counts:
        samples = [sample for number in range(GAMES) for sample in samples_of_game(players, number)]
        print(f"    {players}: Weights{tuple(fit(samples))},", flush=True)
    print("}")


if __name__ == "__main__":
    main()
