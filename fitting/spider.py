"""Spider's two sets of weights for each number of suits: the score's, and the judge's."""

import re
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np

from builder.core import CORE
from fitting.subject import Lessons, Params, Schedule, Subject, constants
from solitaire._engine.spider.rules import SUIT_COUNTS

_C = constants("spider/layout.h", "spider/score.h", "spider/judge.h", "network/layers.h")
_FILES = ("layout", "score", "explore", "census", "planner", "guess", "survey", "describe", "judge")

# How many of each kind of part a description has, and the features of one.
_PARTS = [
    (_C["WIDTH"], _C["COLUMN_FEATURES"]),
    (_C["RUN_CARDS"], _C["RANK_FEATURES"]),
    (_C["PACK_SUITS"], _C["SUIT_FEATURES"]),
    (1, _C["TABLE_FEATURES"]),
]

_LISTED = re.findall(r"F\((\w+), (\d+)\)", (CORE / "spider" / "score.h").read_text("utf-8"))
_ENDS = np.cumsum([int(cases) for _, cases in _LISTED]).tolist()
_CASES = {name: slice(end - int(n), end) for (name, n), end in zip(_LISTED, _ENDS, strict=True)}
_STAGES, _PURPOSES, _TO_DEAL = _C["MOST_DEALS"] + 1, 2, 1

# With no score at all the search wanders, and wins too few games to learn from.
_GUESS: dict[str, float | tuple[float, ...]] = {
    "RUNS_GONE": 2.6,
    "DOWN_CARDS": -0.1,
    "SUITED_LINKS": 0.14,
    "MIXED_LINKS": 0.02,
    "BREAKS": -0.1,
    "COLUMN_DOWN": (0, -0.15, -0.2, -0.22, -0.23, -0.24),
    "COLUMN_TURNING": (0, -0.15, -0.2, -0.22, -0.23),
    "RUN_LENGTH": tuple(0.003 * length**2 for length in range(12)),
    "SPACES": (0.6, 0.5, 0.3, 0.2),
    "RUN_FITS": (0.09, 0.09, 0.03, 0.03, 0.015, 0.015, 0, 0),
}


class Judge(Subject):
    source = Path(__file__).with_name("spider_judge.c")
    folder = CORE / "spider" / "weights"
    core_files = tuple(f"spider/{name}.c" for name in _FILES)
    features = sum(parts * size for parts, size in _PARTS)
    shapes = (
        *((size, _C["PART_NEURONS"]) for _, size in _PARTS),
        (_C["MIXING_NEURONS"], len(_PARTS) * _C["PART_NEURONS"]),
        (_C["MIXING_NEURONS"],),
    )
    version = "DESCRIPTION_VERSION", _C["DESCRIPTION_VERSION"]

    def __init__(self, suits: int, schedule: Schedule) -> None:
        super().__init__(f"spider-{suits}", schedule)
        self.mode = suits

    def scores(self, params: Params, lessons: Lessons) -> jax.Array:
        *layers, mixing, verdict = params
        features, pooled = lessons["features"].reshape(-1, self.features), []
        for (parts, size), layer in zip(_PARTS, layers, strict=True):
            own, features = jnp.split(features, [parts * size], axis=1)
            sums = own.reshape(-1, size).astype(float) @ layer * (self.unit / _C["PART_SCALE"])
            answers = jnp.minimum(jax.nn.relu(sums), _C["MOST_ACTIVE"] / _C["PART_SCALE"])
            pooled.append(answers.reshape(len(own), parts, -1).sum(axis=1))
        mixed = jnp.concatenate(pooled, axis=1) @ mixing.T * (self.unit / _C["MIXING_SCALE"])
        return (jax.nn.relu(mixed) @ verdict * (self.unit / _C["VERDICT_SCALE"])).reshape(-1, 2)


class Score(Subject):
    source = Path(__file__).with_name("spider_score.c")
    folder, core_files = Judge.folder, Judge.core_files
    features = _ENDS[-1]
    shapes = ((features, _PURPOSES),) * _STAGES
    whole_type, unit = np.int16, _C["SCORE_ONE"]
    version = "SCORE_VERSION", _C["SCORE_VERSION"]

    def __init__(self, suits: int, schedule: Schedule) -> None:
        super().__init__(f"spider-{suits}-score", schedule)
        self.mode = suits

    def scores(self, params: Params, lessons: Lessons) -> jax.Array:
        by_head = lessons["features"].astype(float) @ jnp.concatenate(params, axis=1)
        return jnp.take_along_axis(by_head, lessons["head"][:, None, None], axis=2)[..., 0]

    def first_guess(self, random: np.random.Generator) -> list[np.ndarray]:
        weights = np.zeros((_STAGES, self.features, _PURPOSES))
        for name, guess in _GUESS.items():
            weights[:, _CASES[name]] = np.reshape(guess, (-1, 1))
        weights[:, _CASES["SPACES"], _TO_DEAL] = weights[:, _CASES["RUN_FITS"], _TO_DEAL] = 0
        weights[:, 0] = np.array([-6, -3, -1, 1, 3, 5])[:, None] + 1 - SUIT_COUNTS.index(self.mode)
        return list(weights)


SUBJECTS = [
    Judge(1, Schedule(generations=2, lessons=2_400_000, deals=15_000, rate=0.01)),
    Judge(2, Schedule(generations=3, lessons=2_200_000, deals=6000, rate=0.01)),
    Judge(4, Schedule(generations=2, lessons=1_600_000, deals=5000, rate=0.01)),
    *(Score(suits, Schedule(3, 500_000, 4000, 0.004)) for suits in SUIT_COUNTS),
]
