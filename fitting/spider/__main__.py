"""Fits Spider's score for one number of suits by self-play, and rewrites core/spider/weights.h.

    python -m fitting.spider 2 [--rounds N] [--deals N] [--afresh]

Each round plays random deals, and then fits the score of every plan's ending, as the log-odds of a
win, to a blend of the scores that followed it and the result: TD(lambda), by Newton's method.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fitting.spider.selfplay import Games, SelfPlay, joined
from fitting.spider.weights import (
    FEATURES,
    PURPOSES,
    STAGES,
    Weights,
    guessed_weights,
    read_weights,
    write_weights,
)
from solitaire._engine.spider.rules import RUNS, SUIT_COUNTS

LAMBDA = 0.4
ROUNDS_KEPT = 4
NEWTON_STEPS = 3
CELLS = STAGES * PURPOSES  # Each has weights of its own.


def prior_precision() -> NDArray[np.float64]:
    """A weight may stray a little from the guess, and less from itself in neighbouring cells."""
    stage, purpose = np.divmod(np.arange(CELLS), PURPOSES)
    covariance = 1 / 300 + (purpose[:, None] == purpose) / 1000 + np.eye(CELLS) / 10_000
    covariance += np.exp(-((stage[:, None] - stage) ** 2) / 8) / 1000
    by_feature = np.diag([0.01] + [1.0] * (FEATURES - 1))  # The constant is nearly free.
    return np.kron(np.linalg.inv(covariance), by_feature).astype(np.float64)


def targets(games: Games, chances: NDArray[np.float32]) -> NDArray[np.float32]:
    # A loss counts for a little by how far it got, so that there is something to learn from it.
    ahead = np.where(games.gone == RUNS, 1, 0.03 * (games.gone + (44 - games.down) / 11))
    blended, ends = np.zeros_like(chances), np.cumsum(games.lengths)
    for back in range(1, games.lengths.max() + 1):
        going = games.lengths >= back
        rows = ends[going] - back
        blended[rows] = ahead[going]
        ahead[going] = LAMBDA * ahead[going] + (1 - LAMBDA) * chances[rows]
    return blended


def fitted(weights: Weights, guess: Weights, games: Games, freedom: float = 1) -> Weights:
    cell_of = games.endings[:, 0] * PURPOSES + games.endings[:, 1]
    rows = [np.flatnonzero(cell_of == cell) for cell in range(CELLS)]
    features = [games.endings[own, 2:].astype(np.float32) for own in rows]
    now, prior = (each.transpose(0, 2, 1).flatten() for each in (weights, guess))
    cells = [slice(cell * FEATURES, (cell + 1) * FEATURES) for cell in range(CELLS)]
    precision = prior_precision() / freedom
    for _ in range(NEWTON_STEPS):
        chances = np.zeros(len(cell_of), np.float32)
        for cell, own, inputs in zip(cells, rows, features, strict=True):
            chances[own] = 1 / (1 + np.exp(-inputs @ now[cell].astype(np.float32)))
        errors = targets(games, chances) - chances
        # Where the score is sure and wrong, the true curvature would ask for far too long a step.
        curvature = np.maximum(chances * (1 - chances), 0.3 * np.abs(errors))
        hessian, gradient = precision.copy(), precision @ (prior - now)
        for cell, own, inputs in zip(cells, rows, features, strict=True):
            hessian[cell, cell] += (inputs.T * curvature[own]) @ inputs
            gradient[cell] += inputs.T @ errors[own]
        now += np.linalg.solve(hessian, gradient)
    return now.reshape(STAGES, PURPOSES, FEATURES).transpose(0, 2, 1)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fitting.spider", description=__doc__)
    parser.add_argument("suits", type=int, choices=SUIT_COUNTS)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--deals", type=int, default=1500, help="in each round")
    parser.add_argument("--visits", type=int, default=150, help="far fewer than a hint's")
    parser.add_argument("--retries", type=int, default=0, help="of a game in danger; for one suit")
    parser.add_argument("--freedom", type=float, default=1, help="to stray from the first guess")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--afresh", action="store_true", help="forget the present weights")
    options = parser.parse_args()

    guess = guessed_weights(options.suits)
    weights = guess if options.afresh else read_weights()[options.suits]
    recent: list[Games] = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        play = SelfPlay(Path(folder))
        for number in range(options.rounds):
            first = (options.seed << 32) + number * options.deals
            games = play.games(
                weights,
                options.suits,
                range(first, first + options.deals),
                options.visits,
                options.retries,
            )
            print(
                f"Round {number + 1}: {np.mean(games.gone[games.retry == 0] == RUNS):.1%} won",
                flush=True,
            )
            recent = [*recent, games][-ROUNDS_KEPT:]
            weights = fitted(weights, guess, joined(recent), options.freedom)
    write_weights(read_weights() | {options.suits: weights})


if __name__ == "__main__":
    main()
