"""A subject's weights as the core has them: one row of whole numbers, in a C header."""

import math
import re
import textwrap
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from fitting.subject import Subject

_OPENING = """\
/* Written by `python -m fitting {name}`. */
_Static_assert({constant} == {version}, "the features have changed: fit {name} afresh");
static const {type}_t {array}[{size}] = {{
"""


def whole(subject: Subject, layers: Sequence[ArrayLike]) -> np.ndarray:
    joined = np.concatenate([np.ravel(layer) for layer in layers])
    return np.asarray(np.rint(subject.unit * joined), subject.whole_type)


def layers_of(subject: Subject, weights: np.ndarray) -> list[np.ndarray]:
    ends = np.cumsum([math.prod(shape) for shape in subject.shapes])
    parts = np.split(weights / subject.unit, ends[:-1])
    return [part.reshape(shape) for part, shape in zip(parts, subject.shapes, strict=True)]


def read_weights(subject: Subject, folder: Path | None = None) -> np.ndarray | None:
    """None if they were fitted to other features, or to another shape."""
    _, found, rows = _header(subject, folder).read_text("utf-8").partition(_opening(subject))
    return np.array(re.findall(r"-?\d+", rows), subject.whole_type) if found else None


def write_weights(subject: Subject, weights: np.ndarray, folder: Path | None = None) -> None:
    rows = textwrap.fill(", ".join(map(str, weights)), 100)
    text = f"{_opening(subject)}{rows}\n}};\n"
    _header(subject, folder).write_text(text, "utf-8", newline="\n")


def _header(subject: Subject, folder: Path | None) -> Path:
    return (folder or subject.folder) / f"{subject.name}.h"


def _opening(subject: Subject) -> str:
    return _OPENING.format(
        name=subject.name,
        constant=subject.version[0],
        version=subject.version[1],
        type=np.dtype(subject.whole_type).name,
        array=subject.name.upper().replace("-", "_") + "_WEIGHTS",
        size=sum(math.prod(shape) for shape in subject.shapes),
    )
