"""Builds selfplay.c with the core's own policy, natively, and calls it."""

import ctypes
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from builder.core import CORE
from fitting.weights import FEATURES

_SOURCES = (
    "player/known.c",
    "player/steps.c",
    "player/outlook.c",
    "player/features.c",
    "player/policy.c",
)
_MOST_PAIRS = 100_000


@dataclass(frozen=True)
class Pairs:
    """Rival steps, each played out against the policy's own choice in the same deal."""

    features: NDArray[np.int16]  # By pair, then rival or choice, then feature.
    networks: NDArray[np.int32]
    margins: NDArray[np.float32]  # The rival's score less the choice's, in units of score.
    results: NDArray[np.int32]  # By pair, then rival or choice; in cards.


class SelfPlay:
    def __init__(self, folder: Path, draw: int, turnovers: int) -> None:
        library = folder / "selfplay.so"
        sources = [Path(__file__).with_suffix(".c"), *(CORE / name for name in _SOURCES)]
        flags = [
            "-O3",
            "-march=native",
            "-flto",
            "-shared",
            "-Wall",
            "-Wextra",
            "-Werror",
            f"-I{CORE}",
        ]
        compiler = [sys.executable, "-m", "ziglang", "cc"]
        subprocess.run([*compiler, *flags, *map(str, sources), "-o", str(library)], check=True)
        self._library = ctypes.CDLL(str(library))
        self._rules = (draw, turnovers)
        self._arrays = (
            np.zeros((_MOST_PAIRS, 2, FEATURES), np.int16),
            np.zeros(_MOST_PAIRS, np.int32),
            np.zeros(_MOST_PAIRS, np.float32),
            np.zeros((_MOST_PAIRS, 2), np.int32),
        )

    def set_weights(self, weights: NDArray[np.int16]) -> None:
        self._library.set_weights(weights.ctypes)

    def compare(self, seed: int, deals: int) -> Pairs:
        """The pairs from some random deals; the next call overwrites them."""
        features, networks, margins, results = self._arrays
        pointers = (array.ctypes for array in self._arrays)
        size = self._library.compare(seed, *self._rules, deals, _MOST_PAIRS, *pointers)
        return Pairs(features[:size], networks[:size], margins[:size], results[:size])

    def examine(self, seed: int, deals: int) -> NDArray[np.int32]:
        """The policy's result in each of some random deals."""
        results = np.zeros(deals, np.int32)
        self._library.examine(seed, *self._rules, deals, results.ctypes)
        return results
