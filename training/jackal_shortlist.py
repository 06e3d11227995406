"""Fits the weights that choose a Jackal table's buttons to the hard player's choices, and prints them."""

from collections.abc import Iterator
from random import Random

import click
import numpy as np

from bot.games.jackal.controls import QUICK_CHOICES
from bot.games.jackal.placements import ways_to_place
from bot.games.jackal.shortlist import Features
from engine.dice import RandomDice
from engine.jackal import JACKAL
from engine.jackal.moves import Place
from engine.match import Match
from engine.players import choose


def decisions(games: int, seed: int) -> Iterator[tuple[list[tuple[float, ...]], int]]:
    """Each turn with more ways than buttons: their features, and the one that hard chose."""
    rng = Random(seed)
    for number in range(games):
        match = Match.begin(JACKAL, JACKAL.shuffle(2 + number % 4, {}, rng), RandomDice(rng))
        while (seat := match.to_move) is not None:
            view = match.view(seat)
            move, ways = choose(JACKAL, "hard", view, (), seed), ways_to_place(view)
            if isinstance(move, Place) and len(ways) > QUICK_CHOICES + 1:
                yield list(map(Features(view).of, ways)), ways.index(move.dice)
            match = match.play(move, RandomDice(rng))


@click.command(help=__doc__)
@click.option("--games", default=40, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(games: int, seed: int) -> None:
    turns = [(np.array(features, float), chosen) for features, chosen in decisions(games, seed)]
    weights = np.zeros(turns[0][0].shape[1])
    for _ in range(12):  # Newton's method on a conditional logit, with a little shrinkage
        slope, curvature = -weights, np.eye(len(weights))
        for features, chosen in turns:
            odds = np.exp(features @ weights - (features @ weights).max())
            centred = features - odds @ features / odds.sum()
            slope = slope + centred[chosen]
            curvature += centred.T @ (centred * odds[:, None] / odds.sum())
        weights += np.linalg.solve(curvature, slope) * 0.7
    shown = sum(
        (features @ weights > features[chosen] @ weights).sum() < QUICK_CHOICES for features, chosen in turns
    )
    click.echo(f"WEIGHTS = {tuple(round(float(weight), 2) for weight in weights)}")
    click.echo(
        f"Of {len(turns)} turns with more ways than buttons, {shown / len(turns):.1%} show hard's choice."
    )


if __name__ == "__main__":
    main()
