"""What the fitting loop needs to know of a set of weights."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import jax
import numpy as np

from builder.core import CORE

# A matrix or vector for each layer, in the core's order. Each weight lies within about ±1.
Params = list[jax.Array]
Lessons = dict[str, jax.Array]  # By the fields of `Lesson` in lesson.h.


@dataclass(frozen=True)
class Schedule:
    """How long and how fast to learn. The defaults of `python -m fitting`."""

    generations: int
    lessons: int  # In each generation.
    deals: int  # In each match between two generations.
    rate: float


class Subject(ABC):
    """Its C file plays, and has the two functions of lesson.h. This class does the same sums as
    the core, in floating point, so that they have a gradient."""

    source: Path
    folder: Path  # Of the header that holds its weights.
    core_files: Sequence[str]
    mode: int  # Which of the C file's modes it is.
    features: int  # In bytes, for one choice.
    shapes: Sequence[tuple[int, ...]]

    whole_type: type[np.signedinteger] = np.int8
    unit = 128  # The whole number that stands for a weight of 1.
    version: tuple[str, int]  # The C constant that is raised when a feature changes.
    replays = 2  # Old lessons learnt again for each new one. Worth it where playing is slow.
    result_unit = "% won"

    def __init__(self, name: str, schedule: Schedule) -> None:
        self.name, self.schedule = name, schedule

    @abstractmethod
    def scores(self, params: Params, lessons: Lessons) -> jax.Array:
        """For both choices of each lesson."""

    def forecasts(self, scores: jax.Array, lessons: Lessons) -> jax.Array:
        """What the scores say that the targets will be."""
        return jax.nn.sigmoid(scores)

    def first_guess(self, random: np.random.Generator) -> list[np.ndarray]:
        return [random.normal(0, 0.2 if len(shape) > 1 else 0.02, shape) for shape in self.shapes]


def constants(*headers: str) -> dict[str, int]:
    """Those that some of the core's headers give as `NAME = number`."""
    text = "".join((CORE / header).read_text("utf-8") for header in headers)
    return {name: int(number) for name, number in re.findall(r"\b([A-Z_]+) = (\d+)[, ]", text)}
