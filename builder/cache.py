"""Keeps the results of slow build steps, so that a rebuild redoes only what has changed."""

import hashlib
import os
from collections.abc import Callable

from builder import ROOT

FOLDER = ROOT / "node_modules" / ".cache" / "solitaire"


def cached(make: Callable[[], bytes], *inputs: str | bytes) -> bytes:
    """What `make` gives. `inputs` must hold all that it depends on, its tool's version included."""
    path = FOLDER / hashlib.sha256(repr(inputs).encode()).hexdigest()
    if not path.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        # Renamed into place, so that another build never reads half a file.
        unfinished = path.with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(make())
        unfinished.replace(path)
    return path.read_bytes()
