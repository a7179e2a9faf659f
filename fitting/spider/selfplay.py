"""Builds selfplay.c with the core's own planner, natively, and calls it."""

import ctypes
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from builder.core import CORE
from fitting.spider.weights import FEATURES, SCORE_ONE, Weights, rounded

_PARTS = ("layout", "score", "explore", "census", "shorten", "planner")
_ENDINGS_A_GAME = 100
_DANGER = 3 * SCORE_ONE // 2  # About an 80% chance to win.


@dataclass(frozen=True)
class Games:
    endings: NDArray[np.int8]  # A row for each plan: the deals left, the purpose, the features.
    lengths: NDArray[np.int32]  # How many rows each game has.
    gone: NDArray[np.int32]
    down: NDArray[np.int32]
    retry: NDArray[np.int32]  # 0 for a game played from its deal.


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

    def games(
        self, weights: Weights, suits: int, seeds: range, visits: int, retries: int = 0
    ) -> Games:
        """A game that comes into danger is played from there `retries` more times.

        The deals come from the core's own generator, so none of them is a numbered deal.
        """
        whole, endings, outcomes = rounded(weights), [], []
        rows, outcome = np.zeros((_ENDINGS_A_GAME, 2 + FEATURES), np.int8), np.zeros(4, np.int32)
        for seed in seeds:
            for retry in range(1 + retries):
                deal = (suits, ctypes.c_uint64(seed), visits, _DANGER, retry)
                self._play(whole.ctypes, *deal, len(rows), rows.ctypes, outcome.ctypes)
                length, gone, down, was_in_danger = outcome.tolist()
                endings.append(rows[:length].copy())
                outcomes.append((length, gone, down, retry))
                if not was_in_danger:
                    break
        return Games(np.concatenate(endings), *np.array(outcomes, np.int32).T)
