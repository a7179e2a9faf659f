"""Builds the two artefacts that the package carries: the core and the page."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "solitaire"
BUILT = PACKAGE / "_built"
# For development: plain gzip, which takes a moment and makes the page about 4% larger.
QUICK = bool(os.environ.get("SOLITAIRE_QUICK_BUILD"))
