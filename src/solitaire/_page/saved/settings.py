"""The player's choices. Every default is the behaviour that the rules describe."""

import json
from collections.abc import Callable
from typing import Any

from solitaire._engine.levels import ANY, WINNABLE
from solitaire._engine.modes import DEFAULT_MODE, MODES, Mode
from solitaire._page.saved.keys import Key, unknown_fields
from solitaire._page.saved.moments import believed, next_moment
from solitaire._page.saved.storage import Storage
from solitaire._text import deferred

MODE = "mode"  # The key of the mode that was last chosen.
MODE_OF = "mode-"  # Before a game's name: the one that it was last chosen in.
LEVEL = "level-"  # Before a game's name.
_ONLY_WINNABLE = "winnable"  # A switch of version 1.1. It holds for a game until its level is set.
MEMORY_AID = "memory-aid"
ONE_TAP = "one-tap"
AUTO_HOME = "auto-home"
USUAL_AUTO_HOME = "usual-auto-home"  # The same, for the games in which it is on by default.
FOUR_COLOURS = "four-colours"
LEFT_HANDED = "left-handed"
DARK_TABLE = "dark-table"
LARGE_PRINT = "large-print"
HIDE_SCORE = "hide-score"  # And the clock, until the deal ends.
TOTAL = "total"  # Today's credits are shown.
DRAG = "drag"
SOUND = "sound"
TABLE = "table"
BACK = "back"
LANGUAGE = "language"  # A tag, or "" for the browser's choice.
NAME = "name"  # To sign challenges with.
NEWCOMER = "newcomer"  # This device had no saved game when it first met the tips.
HABITS = "habits"  # They are on offer, until the first move on this device.
TOLD = "told-"  # Before a tip's name: it has been shown.

# What web/style/themes.css draws. The first of each is the default.
CHOICES = {
    TABLE: ("green", "blue", "wine", "slate", "walnut"),
    BACK: ("lattice", "scales", "rays", "tartan", "dots"),
}

_CHANGED = "changed"  # The moment of each value's last change, for merging with another device.
# Other switches are off.
_DEFAULTS: dict[str, object] = {
    MODE: DEFAULT_MODE.key,
    DARK_TABLE: True,
    TOTAL: True,
    USUAL_AUTO_HOME: True,
}


def _to_named_values(saved: Any) -> dict[str, object]:
    """Format 1 lists only the switches that are on."""
    values = unknown_fields(saved, ("game", "draw", "on"))
    values.update({MODE: f"{saved['game']}-{saved['draw']}", DARK_TABLE: False})
    values.update(dict.fromkeys(saved["on"], True))
    return values


DAMAGED = deferred("The saved list of settings was damaged, and has been set aside.")
KEY = Key("settings", DAMAGED, dict, json.dumps, (_to_named_values,))


class Settings:
    def __init__(self, storage: Storage, moment: Callable[[], int]) -> None:
        self._storage, self._moment = storage, moment
        self._values: dict[str, object] = {}
        self.revision = 0  # Rises whenever a value may have changed.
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

    def moment_of(self, name: str) -> int | None:
        """It differs after each choice, even of the same value. None if there has been none."""
        values: dict[str, Any] = self._values
        return values.get(_CHANGED, {}).get(name, 0) if name in values else None

    def is_on(self, switch: str) -> bool:
        return self.value(switch) is True

    def choice(self, name: str) -> str:
        """One of `CHOICES[name]`, even if a later release has saved another."""
        value = self.value(name)
        return str(value) if value in CHOICES[name] else CHOICES[name][0]

    def level(self, mode: Mode) -> str:
        chosen = self.value(LEVEL + mode.rules.name)
        if chosen in mode.family.levels:
            return str(chosen)
        return WINNABLE if self.is_on(_ONLY_WINNABLE) and WINNABLE in mode.family.levels else ANY

    def change(self, name: str, value: object) -> None:
        """Only this one value is written, so another tab's choices stay."""
        moment = next_moment(self.moment_of(name) or 0, self._moment())
        self._take({name: {"value": value, "moment": moment}}, True)

    def stamped(self) -> dict[str, dict[str, Any]]:
        return stamped_values(self._values)

    def merge(self, stamped: dict[str, dict[str, Any]]) -> None:
        """Of two choices the later wins, whichever device it was made on."""
        self._take(unknown_fields(stamped, (_CHANGED, HABITS)), False)

    def _take(self, stamped: dict[str, dict[str, Any]], always: bool) -> None:
        now = self._moment()

        def with_values(stored: dict[str, Any] | None) -> dict[str, Any]:
            values = stored or {}
            own = stamped_values(values)
            for name, new in stamped.items():
                if always or name not in own or _rank(own[name], now) < _rank(new, now):
                    values[name] = new["value"]
                    values.setdefault(_CHANGED, {})[name] = new["moment"]
            return values

        self._storage.update(KEY, with_values)
        self.reload()

    def reload(self) -> None:
        known, self._values = self._values, self._storage.load(KEY) or {}
        self.revision += 1
        if _CHANGED in known and self._values and _CHANGED not in self._values:
            self.merge(stamped_values(known))  # A tab of version 1.0 has written over them.


def stamped_values(values: dict[str, Any]) -> dict[str, dict[str, Any]]:
    moments = values.get(_CHANGED, {})
    plain = [name for name, value in values.items() if type(value) in (bool, str)]
    return {name: {"value": values[name], "moment": moments.get(name, 0)} for name in plain}


def _rank(choice: dict[str, Any], now: int) -> tuple[int, int, str]:
    return believed(choice["moment"], now), choice["moment"], str(choice["value"])
