"""Reads and writes core/player/weights.h."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

CORE = Path(__file__).parent.parent / "core"
HEADER = CORE / "player" / "weights.h"

NETWORKS, FEATURES, NEURONS = 6, 144, 16
SHAPE = (NETWORKS, FEATURES + 1, NEURONS)  # A network's last row weighs its neurons.

# Whole-number weights for one unit; their product is SCORE_UNIT in core/player/policy.h.
_SCALE = np.array([32] * FEATURES + [16], np.float32)[:, None]

_OPENING = """\
/* Written by `python -m fitting`. A network has a row for each feature and one for its output. */
static const int8_t WEIGHTS[NETWORKS][FEATURES + 1][NEURONS] = {
"""


def rounded(weights: NDArray[np.float32]) -> NDArray[np.int16]:
    whole: NDArray[np.int16] = np.rint(weights * _SCALE).clip(-127, 127).astype(np.int16)
    return whole


def read_weights() -> NDArray[np.float32]:
    numbers = re.findall(r"-?\d+", HEADER.read_text("utf-8").removeprefix(_OPENING))
    return np.array(numbers, np.float32).reshape(SHAPE) / _SCALE


def write_weights(weights: NDArray[np.float32]) -> None:
    text = _OPENING
    for network in rounded(weights):
        rows = "".join(f"        {{{', '.join(map(str, row))}}},\n" for row in network)
        text += f"    {{\n{rows}    }},\n"
    HEADER.write_text(text + "};\n", "utf-8", newline="\n")
