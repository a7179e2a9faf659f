"""Fits Klondike's networks for one mode by self-play, and rewrites core/klondike/player/weights.h.

    python -m fitting vegas 3 [--batches N] [--afresh]

The policy plays random deals, and each forecast of the value network is moved towards what
followed. Where another step scores nearly as well as the policy's choice, that step is tried in the
same deal too, and the gap in score is moved towards the gap between their forecasts.
"""

import argparse
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from fitting.learner import Floats, Learner
from fitting.selfplay import Records, SelfPlay
from fitting.weights import blank_weights, read_weights, rounded, write_weights

DEALS_A_BATCH = 48
EXAM_SEED, EXAM_DEALS = 1, 100_000


@dataclass(frozen=True)
class Mode:
    turnovers: int  # Negative for no limit.
    policies: tuple[int, ...]  # Networks, as numbered in core/klondike/player/network.h.
    value: int
    cards_a_unit: float  # The gap in result that one unit of a policy's score stands for.
    horizon: int  # How many face-down cards are turned before a step is judged by a forecast.


MODES = {
    ("klondike", 1): Mode(-1, (0,), 6, 0.1, 6),
    ("klondike", 3): Mode(-1, (1,), 7, 0.2, 6),
    ("vegas", 1): Mode(0, (2,), 8, 0.03, 5),
    ("vegas", 3): Mode(2, (3, 4, 5), 9, 0.07, 10),
}


class Fitting:
    def __init__(self, games: SelfPlay, mode: Mode, weights: Floats, seed: int) -> None:
        self._games, self._mode, self._weights = games, mode, weights
        self._random = np.random.default_rng(seed)
        pairs, reveals = self._play(1000, mode.horizon)
        self._value = Learner(weights[mode.value], reveals["features"])
        self._policies = {
            n: Learner(weights[n], pairs["features"][pairs["network"] == n]) for n in mode.policies
        }

    def fit_value(self, batches: int, first_rate: float) -> None:
        self._value.wake_neurons(self._random)
        for rate in _rates(first_rate, batches):
            self._learn_value(self._play(DEALS_A_BATCH, horizon=0)[1], rate)

    def fit_both(self, batches: int, first_rate: float) -> None:
        for learner in self._policies.values():
            learner.wake_neurons(self._random)
        for rate in _rates(first_rate, batches):
            pairs, reveals = self._play(DEALS_A_BATCH, self._mode.horizon)
            self._learn_value(reveals, rate)
            for network, learner in self._policies.items():
                own = pairs[pairs["network"] == network]
                pushes = own["lead"] - self._mode.cards_a_unit * own["margin"]
                learner.learn(own["features"], np.stack([pushes, -pushes], axis=1), rate)

    def _learn_value(self, reveals: Records, rate: float) -> None:
        self._value.learn(reveals["features"], reveals["outcome"] - reveals["forecast"], rate)

    def _play(self, deals: int, horizon: int) -> tuple[Records, Records]:
        self._games.set_weights(rounded(self._weights))
        return self._games.play(int(self._random.integers(EXAM_SEED + 1, 2**31)), deals, horizon)


def _rates(first: float, batches: int) -> list[float]:
    return [first * min(1, (batch + 1) / 50) * (1 - batch / batches) for batch in range(batches)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fitting", description=__doc__)
    parser.add_argument("game", choices=["vegas", "klondike"])
    parser.add_argument("draw", type=int, choices=[1, 3])
    parser.add_argument("--batches", type=int, default=20_000, help=f"of {DEALS_A_BATCH} deals")
    parser.add_argument("--value-batches", type=int, default=5000, help="first, for it alone")
    parser.add_argument("--rate", type=float, default=0.003, help="the first learning rate")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--afresh", action="store_true", help="forget the present weights")
    options = parser.parse_args()

    mode, weights = MODES[options.game, options.draw], read_weights()
    if weights is None:
        if not options.afresh:
            parser.error("core/klondike/player/shape.h has changed: fit every mode with --afresh")
        print("The shape has changed, so the other modes must be fitted with --afresh too.")
        weights = blank_weights()
    if options.afresh:
        weights[[*mode.policies, mode.value]] = 0
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        games = SelfPlay(Path(folder), options.draw, mode.turnovers)
        fitting = Fitting(games, mode, weights, options.seed)
        fitting.fit_value(options.value_batches, options.rate)
        fitting.fit_both(options.batches, options.rate)
        games.set_weights(rounded(weights))
        results = games.examine(EXAM_SEED, EXAM_DEALS)
    write_weights(weights)
    credits = f" and {5 * results.mean() - 52:+.2f} credits a deal" * (options.game == "vegas")
    print(f"The policy alone makes {np.mean(results == 52):.2%} wins{credits}.")


if __name__ == "__main__":
    main()
