"""Builds selfplay.c with the core's own policy, natively, and calls it."""

import ctypes
import subprocess
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from builder.core import CORE
from fitting.weights import FEATURES

Records = NDArray[np.void]

_SOURCES = ("known", "steps", "outlook", "features", "network", "dead_end", "policy")
_FLAGS = ("-O3", "-march=native", "-flto", "-shared", "-Wall", "-Wextra", "-Werror")
_CAPACITY = 100_000

# As selfplay.c describes them.
_PAIR = np.dtype(
    [("features", "i2", (2, FEATURES)), ("network", "i4"), ("margin", "f4"), ("lead", "f4")]
)
_REVEAL = np.dtype([("features", "i2", (FEATURES,)), ("forecast", "f4"), ("outcome", "f4")])


class _Batch(ctypes.Structure):
    _fields_ = (
        ("pairs", ctypes.c_void_p),
        ("reveals", ctypes.c_void_p),
        ("pair_count", ctypes.c_int32),
        ("reveal_count", ctypes.c_int32),
        ("capacity", ctypes.c_int32),
    )


class SelfPlay:
    def __init__(self, folder: Path, draw: int, turnovers: int) -> None:
        library = folder / "selfplay.so"
        sources = [
            Path(__file__).with_suffix(".c"),
            *(CORE / f"klondike/player/{n}.c" for n in _SOURCES),
        ]
        compiler = [sys.executable, "-m", "ziglang", "cc"]
        subprocess.run([*compiler, *_FLAGS, "-I", CORE, *sources, "-o", library], check=True)
        self._library = ctypes.CDLL(str(library))
        self._rules = (draw, turnovers)
        self._pairs, self._reveals = np.zeros(_CAPACITY, _PAIR), np.zeros(_CAPACITY, _REVEAL)

    def set_weights(self, weights: NDArray[np.int16]) -> None:
        self._library.set_weights(weights.ctypes)

    def play(self, seed: int, deals: int, horizon: int) -> tuple[Records, Records]:
        """The pairs and the reveals from some random deals; the next call overwrites them."""
        batch = _Batch(self._pairs.ctypes.data, self._reveals.ctypes.data, 0, 0, _CAPACITY)
        self._library.play(ctypes.byref(batch), seed, *self._rules, deals, horizon)
        return self._pairs[: batch.pair_count], self._reveals[: batch.reveal_count]

    def examine(self, seed: int, deals: int) -> NDArray[np.float32]:
        """The policy's result in each of some random deals."""
        results = np.zeros(deals, np.float32)
        self._library.examine(seed, *self._rules, deals, results.ctypes)
        return results
