"""The families of games that the page offers. Each is a package here, named as in the engine."""

from __future__ import annotations

from solitaire._engine import modes
from solitaire._engine.modes import Mode
from solitaire._page.families import klondike
from solitaire._page.families.family import PageFamily

_FAMILIES = {"klondike": klondike.FAMILY}

GAMES = tuple(rules for rules in modes.GAMES if rules.family in _FAMILIES)
MODES = tuple(mode for mode in modes.MODES if mode.rules.family in _FAMILIES)


def family_of(mode: Mode) -> PageFamily:
    return _FAMILIES[mode.rules.family]
