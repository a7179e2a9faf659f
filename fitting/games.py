"""Builds a subject's C file with the core's own player, for this processor, and calls it."""

import ctypes
import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.native import FLAGS, ZIG
from builder.core import CORE
from fitting.subject import Subject


class Games:
    def __init__(self, subject: Subject, folder: Path) -> None:
        built = folder / f"{subject.name}.so"
        sources = [subject.source, *(CORE / name for name in subject.core_files)]
        command = [*ZIG, *FLAGS, "-Wall", "-Wextra", "-Werror", "-I", CORE, *sources, "-o", built]
        subprocess.run(list(map(str, command)), check=True)
        self._library, self._mode = ctypes.CDLL(str(built)), subject.mode
        fields = [
            ("head", "i4"),
            ("level_weight", "f4"),
            ("gap_weight", "f4"),
            ("priors", "f4", 2),
            ("floors", "f4", 2),
            ("targets", "f4", 2),
            ("features", "i1", (2, subject.features)),
        ]
        self.lesson_type = np.dtype(fields, align=True)

    def lessons(self, weights: np.ndarray, seed: int, count: int) -> NDArray[np.void]:
        return self._filled("teach", weights, seed, np.zeros(count, self.lesson_type))

    def results(self, weights: np.ndarray, seed: int, deals: int) -> NDArray[np.float32]:
        return self._filled("examine", weights, seed, np.zeros(deals, np.float32))

    def _filled(self, function: str, weights: np.ndarray, seed: int, out: np.ndarray) -> np.ndarray:
        call = self._library[function]
        call(self._mode, weights.ctypes, ctypes.c_uint64(seed), len(out), out.ctypes)
        return out
