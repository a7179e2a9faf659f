"""Builds selfplay.c with the core's own planner, natively, and calls it."""

import ctypes
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from builder.core import CORE
from fitting.spider.weights import FEATURES, Weights, rounded

_PARTS = ("layout", "score", "explore", "census", "shorten", "planner")
_ENDINGS_A_GAME = 100


@dataclass(frozen=True)
class Games:
    endings: NDArray[np.int8]  # A row for each plan: the deals left, the purpose, the features.
    lengths: NDArray[np.int32]  # How many rows each game has.
    gone: NDArray[np.int32]
    down: NDArray[np.int32]


def joined(batches: list[Games]) -> Games:
    return Games(
        *(np.concatenate(parts) for parts in zip(*(vars(b).values() for b in batches), strict=True))
    )


class SelfPlay:
    def __init__(self, folder: Path) -> None:
        library = folder / "selfplay.so"
        sources = [Path(__file__).with_suffix(".c"), *(CORE / f"spider/{p}.c" for p in _PARTS)]
        flags = ["-O3", "-march=native", "-flto", "-shared", "-Wall", "-Werror", f"-I{CORE}"]
        compiler = [sys.executable, "-m", "ziglang", "cc"]
        subprocess.run([*compiler, *flags, *map(str, sources), "-o", str(library)], check=True)
        self._play = ctypes.CDLL(str(library)).play

    def games(self, weights: Weights, suits: int, seeds: range, visits: int) -> Games:
        """The deals come from the core's own generator, so none of them is a numbered deal."""
        whole = rounded(weights)
        endings = np.zeros((len(seeds) * _ENDINGS_A_GAME, 2 + FEATURES), np.int8)
        outcomes, filled = np.zeros((len(seeds), 3), np.int32), 0
        for seed, outcome in zip(seeds, outcomes, strict=True):
            room = (_ENDINGS_A_GAME, endings[filled:].ctypes, outcome.ctypes)
            self._play(whole.ctypes, suits, ctypes.c_uint64(seed), visits, *room)
            filled += int(outcome[0])
        return Games(endings[:filled], *outcomes.T)
