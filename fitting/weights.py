"""Reads and writes core/klondike/player/weights.h, in the shape that shape.h gives."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from builder.core import CORE

HEADER = CORE / "klondike" / "player" / "weights.h"


def _numbers_named(text: str) -> dict[str, int]:
    """From the lines of shape.h, or from the assertions in weights.h that repeat them."""
    return {name: int(number) for name, number in re.findall(r"([A-Z_]+) ==? (\d+),", text)}


SHAPE = _numbers_named((CORE / "klondike" / "player" / "shape.h").read_text("utf-8"))
FEATURES, NEURONS = SHAPE["FEATURES"], SHAPE["NEURONS"]

_ARRAY = (SHAPE["NETWORKS"], FEATURES + 1, NEURONS)  # A network's last row weighs its neurons.
_SCALE = np.array([SHAPE["INPUT_SCALE"]] * FEATURES + [SHAPE["OUTPUT_SCALE"]], np.float32)[:, None]

_OPENING = """\
/* Written by `python -m fitting`. A network has a row for each feature and one for its output. */
#include "shape.h"

#define FITTED_WITH(shape, name) _Static_assert(shape, name " has changed: fit the weights afresh")
"""
_DECLARATION = "static const int8_t WEIGHTS[NETWORKS][FEATURES + 1][NEURONS] = {\n"


def rounded(weights: NDArray[np.float32]) -> NDArray[np.int16]:
    whole: NDArray[np.int16] = np.rint(weights * _SCALE).clip(-127, 127).astype(np.int16)
    return whole


def blank_weights() -> NDArray[np.float32]:
    return np.zeros(_ARRAY, np.float32)


def read_weights(header: Path = HEADER) -> NDArray[np.float32] | None:
    """None if they were fitted for another shape."""
    stated, rows = header.read_text("utf-8").split(_DECLARATION)
    if _numbers_named(stated) != SHAPE:
        return None
    return np.array(re.findall(r"-?\d+", rows), np.float32).reshape(_ARRAY) / _SCALE


def write_weights(weights: NDArray[np.float32], header: Path = HEADER) -> None:
    text = _OPENING
    text += "".join(f'FITTED_WITH({name} == {size}, "{name}");\n' for name, size in SHAPE.items())
    text += "\n" + _DECLARATION
    for network in rounded(weights):
        rows = "".join(f"        {{{', '.join(map(str, row))}}},\n" for row in network)
        text += f"    {{\n{rows}    }},\n"
    header.write_text(text + "};\n", "utf-8", newline="\n")
