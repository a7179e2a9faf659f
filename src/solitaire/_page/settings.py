"""The player's choices. Every default is the behaviour that the rules describe."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from solitaire._engine.klondike.rules import DEFAULT_DRAW, checked_draw
from solitaire._engine.modes import DEFAULT_MODE, rules_named
from solitaire._page.shelf import Shelf

if TYPE_CHECKING:
    from typing import Any

WINNABLE = "winnable"
MEMORY_AID = "memory-aid"
ONE_TAP = "one-tap"
AUTO_HOME = "auto-home"
FOUR_COLOURS = "four-colours"
LEFT_HANDED = "left-handed"
DARK_TABLE = "dark-table"


class Settings:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.rules, self.draw = DEFAULT_MODE.rules, DEFAULT_DRAW
        self._switched_on = {DARK_TABLE}
        shelf.load("settings", "list of settings", self._restore)

    def is_on(self, switch: str) -> bool:
        return switch in self._switched_on

    def change(self, name: str, value: str) -> None:
        """Sets "game" or "draw" to `value`, or flips a switch."""
        if name == "game":
            self.rules = rules_named(value)
        elif name == "draw":
            self.draw = checked_draw(int(value))
        else:
            self._switched_on ^= {name}
        saved = {"game": self.rules.name, "draw": self.draw, "on": sorted(self._switched_on)}
        self._shelf.save("settings", json.dumps(saved))

    def _restore(self, saved: Any) -> None:
        self.rules, self.draw = rules_named(saved["game"]), checked_draw(saved["draw"])
        self._switched_on = set(saved["on"])
