"""The player's choices. Every default is the behaviour that the rules describe."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from solitaire._engine.modes import DEFAULT_MODE, Mode
from solitaire._page.families import MODES
from solitaire._page.saved.keys import Key, unknown_fields
from solitaire._page.saved.storage import Storage
from solitaire._text import deferred

if TYPE_CHECKING:
    from typing import Any

MODE = "mode"  # The key of the next deal's mode.
WINNABLE = "winnable"
MEMORY_AID = "memory-aid"
ONE_TAP = "one-tap"
AUTO_HOME = "auto-home"
FOUR_COLOURS = "four-colours"
LEFT_HANDED = "left-handed"
DARK_TABLE = "dark-table"
LARGE_PRINT = "large-print"
HIDE_SCORE = "hide-score"  # And the clock, until the deal ends.
DRAG = "drag"
SOUND = "sound"
TABLE = "table"
BACK = "back"
NEWCOMER = "newcomer"  # This device had no saved game when it first met the tips.
TOLD = "told-"  # Before a tip's name: it has been shown.

# What web/style/themes.css draws. The first of each is the default.
CHOICES = {
    TABLE: ("green", "blue", "wine", "slate", "walnut"),
    BACK: ("lattice", "scales", "rays", "tartan", "dots"),
}

_DEFAULTS: dict[str, object] = {MODE: DEFAULT_MODE.key, DARK_TABLE: True}  # Other switches are off.


def _to_named_values(saved: Any) -> dict[str, object]:
    """Version 1 listed the switches that were on, so that none could be added as on."""
    values = unknown_fields(saved, ("game", "draw", "on"))
    values.update({MODE: f"{saved['game']}-{saved['draw']}", DARK_TABLE: False})
    values.update(dict.fromkeys(saved["on"], True))
    return values


KEY = Key(
    "settings",
    deferred("The saved list of settings was damaged, and has been set aside."),
    dict,
    json.dumps,
    (_to_named_values,),
)


class Settings:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._values: dict[str, object] = {}
        self.reload()

    @property
    def mode(self) -> Mode:
        key = self.value(MODE)
        return next((mode for mode in MODES if mode.key == key), DEFAULT_MODE)

    @property
    def are_untouched(self) -> bool:
        return not self._values

    def value(self, name: str) -> object:
        return self._values.get(name, _DEFAULTS.get(name))

    def is_on(self, switch: str) -> bool:
        return self.value(switch) is True

    def choice(self, name: str) -> str:
        """One of `CHOICES[name]`, even if a later release has saved another."""
        value = self.value(name)
        return str(value) if value in CHOICES[name] else CHOICES[name][0]

    def change(self, name: str, value: object) -> None:
        """Only this one value is written, so another tab's choices stay."""

        def with_value(stored: dict[str, object] | None) -> dict[str, object]:
            values = stored or {}
            values[name] = value
            return values

        self._storage.update(KEY, with_value)
        self.reload()

    def reload(self) -> None:
        self._values = self._storage.load(KEY) or {}
