"""Squeezes a file into text that can stand in the page."""

import base64
import gzip
from importlib.metadata import version

import zopfli.gzip

from builder import QUICK
from builder.cache import cached


def packed(data: bytes) -> str:
    """Gzip in base64, both of which a browser undoes natively."""
    if QUICK:
        squeezed = gzip.compress(data, 6, mtime=0)
    else:
        squeezed = cached(
            lambda: zopfli.gzip.compress(data, numiterations=3), data, version("zopfli")
        )
    return base64.b64encode(squeezed).decode()
