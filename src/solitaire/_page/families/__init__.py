"""The families of games that the page offers. Each is a package here, named as in the engine."""

from __future__ import annotations

from solitaire._engine.modes import Mode
from solitaire._page.families import klondike
from solitaire._page.families.family import PageFamily


def family_of(mode: Mode) -> PageFamily:
    return _spider() if mode.rules.family == "spider" else klondike.FAMILY


def _spider() -> PageFamily:
    """It is unpacked only once it is asked for."""
    from solitaire._page.families.spider import FAMILY

    return FAMILY
