"""Fits the fair player's policy for one mode by self-play, and rewrites core/player/weights.h.

    python -m fitting vegas 3 [--batches N] [--afresh]

The policy plays random deals. Where another step scores nearly as well as its choice, that step
is played out in the same deal too, and the gap in score is moved towards the gap in result.
"""

import argparse
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fitting.selfplay import Pairs, SelfPlay
from fitting.weights import FEATURES, NEURONS, blank_weights, read_weights, rounded, write_weights

Floats = NDArray[np.float32]

DEALS_A_BATCH = 96
WEIGHT_DECAY = 0.01
EXAM_SEED, EXAM_DEALS = 1, 50_000


@dataclass(frozen=True)
class Mode:
    turnovers: int  # Negative for no limit.
    networks: tuple[int, ...]  # As numbered in core/player/policy.h.
    cards_a_unit: float  # The gap in result that one unit of score stands for.
    ceiling: int  # Results count up to here: the luck of a win drowns what a step is worth.


MODES = {
    ("klondike", 1): Mode(-1, (0,), 0.1, 52),
    ("klondike", 3): Mode(-1, (1,), 0.2, 52),
    ("vegas", 1): Mode(0, (2,), 0.03, 52),
    ("vegas", 3): Mode(2, (3, 4, 5), 0.07, 38),
}


class Learner:
    """Adam for one network, run on whitened features: the raw ones overlap a great deal."""

    def __init__(self, weights: Floats, sample: NDArray[np.int16]) -> None:
        self.weights = weights
        self._whiten = whitening(sample.reshape(-1, FEATURES))
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._updates = 0

    def randomise(self, random: np.random.Generator) -> None:
        self.weights[:-1] = self._whiten @ random.normal(0, 0.07, (FEATURES, NEURONS))
        self.weights[0] += 0.3
        self.weights[-1] = 0.4 * (-1) ** np.arange(NEURONS)

    def learn(self, features: NDArray[np.int16], pushes: Floats, rate: float) -> None:
        """Raises each rival's score, and lowers the choice's, in proportion to its push."""
        inputs = features.reshape(-1, FEATURES).astype(np.float32)
        sums = inputs @ self.weights[:-1]
        active = (sums > 0) * np.stack([pushes, -pushes], axis=1).reshape(-1, 1)
        gradient = np.vstack(
            [self._whiten.T @ (inputs.T @ active * self.weights[-1]), (active * sums).sum(axis=0)]
        )
        self._updates += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.01 * (gradient * gradient - self._square)
        size = np.sqrt(self._square / (1 - 0.99**self._updates)) + 1e-6
        change = self._mean / (1 - 0.9**self._updates) / size
        change[:-1] = self._whiten @ change[:-1]
        self.weights += rate * (change - WEIGHT_DECAY * self.weights)


def whitening(inputs: NDArray[np.int16]) -> Floats:
    """A map to centred and nearly uncorrelated features. Feature 0, always 1, stays so."""
    covariance = np.cov(inputs.T)
    scale = 1 / np.sqrt(np.diag(covariance) + 0.1)
    values, vectors = np.linalg.eigh(covariance * scale * scale[:, None])
    matrix: Floats = (scale[:, None] * (vectors / np.sqrt(values + 0.3) @ vectors.T)).astype("f")
    matrix[0] = matrix[:, 0] = 0
    matrix[0] = -inputs.mean(axis=0) @ matrix
    matrix[0, 0] = 1
    return matrix


def pushes_of(pairs: Pairs, mode: Mode) -> Floats:
    rival, choice = np.minimum(pairs.results, mode.ceiling).T
    pushes: Floats = (rival - choice - mode.cards_a_unit * pairs.margins).astype(np.float32)
    return pushes


def fit(games: SelfPlay, mode: Mode, weights: Floats, options: argparse.Namespace) -> None:
    random = np.random.default_rng(options.seed)

    def play(deals: int) -> Pairs:
        games.set_weights(rounded(weights))
        return games.compare(int(random.integers(EXAM_SEED + 1, 2**31)), deals)

    if options.afresh:
        weights[list(mode.networks)] = 0
    pairs = play(1000)
    learners = {n: Learner(weights[n], pairs.features[pairs.networks == n]) for n in mode.networks}
    if options.afresh:
        for learner in learners.values():
            learner.randomise(random)
    for batch in range(options.batches):
        pairs = play(DEALS_A_BATCH)
        pushes = pushes_of(pairs, mode)
        rate = options.rate * min(1, (batch + 1) / 50) * (1 - batch / options.batches)
        for network, learner in learners.items():
            own = pairs.networks == network
            learner.learn(pairs.features[own], pushes[own], rate)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fitting", description=__doc__)
    parser.add_argument("game", choices=["vegas", "klondike"])
    parser.add_argument("draw", type=int, choices=[1, 3])
    parser.add_argument("--batches", type=int, default=10_000, help=f"of {DEALS_A_BATCH} deals")
    parser.add_argument("--rate", type=float, default=0.004, help="the first learning rate")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--afresh", action="store_true", help="forget the present weights")
    options = parser.parse_args()

    mode, weights = MODES[options.game, options.draw], read_weights()
    if weights is None:
        if not options.afresh:
            parser.error("core/player/shape.h has changed: fit every mode with --afresh")
        print("The shape has changed, so the other modes must be fitted with --afresh too.")
        weights = blank_weights()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        games = SelfPlay(Path(folder), options.draw, mode.turnovers)
        fit(games, mode, weights, options)
        games.set_weights(rounded(weights))
        results = games.examine(EXAM_SEED, EXAM_DEALS)
    write_weights(weights)
    credits = f" and {5 * results.mean() - 52:+.2f} credits a deal" * (options.game == "vegas")
    print(f"The policy alone makes {np.mean(results == 52):.2%} wins{credits}.")


if __name__ == "__main__":
    main()
