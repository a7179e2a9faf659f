"""Reads and writes core/spider/weights.h, for the features that core/spider/score.h lists."""

import re
import textwrap

import numpy as np
from numpy.typing import NDArray

from builder.core import CORE
from solitaire._engine.spider.rules import SUIT_COUNTS

Weights = NDArray[np.float64]  # By deals left, then feature, then purpose.

HEADER = CORE / "spider" / "weights.h"
STAGES, PURPOSES, SCORE_ONE = 6, 2, 1024
TO_DEAL = 1

_LISTED = re.findall(r"F\((\w+), (\d+)\)", (CORE / "spider" / "score.h").read_text("utf-8"))
_ENDS = np.cumsum([int(cases) for _, cases in _LISTED]).tolist()
CASES = {name: slice(end - int(n), end) for (name, n), end in zip(_LISTED, _ENDS, strict=True)}
FEATURES: int = _ENDS[-1]

_OPENING = """\
/* Written by `python -m fitting.spider`: for one, two and four suits, by the deals left. */
#include "spider/score.h"

#define FITTED(name, first, last) \\
    _Static_assert(F_##name == first && F_##name##_LAST == last, "fit the weights afresh")
"""
_SHAPE = "".join(f"FITTED({name}, {at.start}, {at.stop - 1});\n" for name, at in CASES.items())
_DECLARATION = f"""\
_Static_assert(SCORE_FEATURES == {FEATURES} && SCORE_ONE == {SCORE_ONE}, "fit the weights afresh");

static const ScoreWeights SPIDER_WEIGHTS[] = {{
"""

# A player's first guess, which every weight is drawn back toward.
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


def guessed_weights(suits: int) -> Weights:
    weights = np.zeros((STAGES, FEATURES, PURPOSES))
    for name, guess in _GUESS.items():
        weights[:, CASES[name]] = np.reshape(guess, (-1, 1))
    weights[:, CASES["SPACES"], TO_DEAL] = weights[:, CASES["RUN_FITS"], TO_DEAL] = 0
    weights[:, 0] = np.array([-6, -3, -1, 1, 3, 5])[:, None] + 1 - SUIT_COUNTS.index(suits)
    return weights


def rounded(weights: Weights) -> NDArray[np.int16]:
    whole: NDArray[np.int16] = np.rint(weights * SCORE_ONE).clip(-32_767, 32_767).astype(np.int16)
    return np.ascontiguousarray(whole)


def read_weights() -> dict[int, Weights]:
    """By the number of suits. The first guess stands in if the features have changed."""
    _, found, rows = HEADER.read_text("utf-8").partition(_SHAPE + _DECLARATION)
    if not found:
        return {suits: guessed_weights(suits) for suits in SUIT_COUNTS}
    numbers = np.array(re.findall(r"-?\d+", rows), float) / SCORE_ONE
    return dict(zip(SUIT_COUNTS, numbers.reshape(-1, STAGES, FEATURES, PURPOSES), strict=True))


def write_weights(weights: dict[int, Weights]) -> None:
    text = _OPENING + _SHAPE + _DECLARATION
    for suits in SUIT_COUNTS:
        text += "    {{\n"
        for stage in rounded(weights[suits]):
            pairs = " ".join(f"{{{play},{deal}}}," for play, deal in stage)
            text += (
                textwrap.fill(
                    f"{{{pairs}}},", 100, initial_indent=" " * 8, subsequent_indent=" " * 9
                )
                + "\n"
            )
        text += "    }},\n"
    HEADER.write_text(text + "};\n", "utf-8", newline="\n")
