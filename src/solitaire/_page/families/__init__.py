"""The families of games that the page offers. Each is a package here, named as in the engine."""

from __future__ import annotations

from solitaire._engine.modes import Mode
from solitaire._page.families import klondike, spider
from solitaire._page.families.family import PageFamily

_FAMILIES = {"klondike": klondike.FAMILY, "spider": spider.FAMILY}


def family_of(mode: Mode) -> PageFamily:
    return _FAMILIES[mode.rules.family]
