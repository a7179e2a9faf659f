"""Builds the two artefacts that the package carries: the core and the page."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "solitaire"
BUILT = PACKAGE / "_built"
