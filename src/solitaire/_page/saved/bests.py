"""The site's best scores. Its host page keeps them in the same storage, as bare JSON."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from solitaire._engine.modes import MODES, Mode
from solitaire._page.saved.keys import Key
from solitaire._page.saved.storage import Storage

if TYPE_CHECKING:
    from typing import Any


class _HostKey(Key):
    def sealed(self, value: Any) -> str:
        return json.dumps(value)

    def unsealed(self, text: str) -> Any:
        try:
            value = json.loads(text)
        except ValueError:
            return None  # The host page overwrites what it cannot read, too.
        return value if isinstance(value, dict) and type(value.get("best")) is int else None


class Bests:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def all(self) -> dict[str, int]:
        found = {mode.board: self._storage.load(_key(mode)) for mode in MODES}
        return {board: value["best"] for board, value in found.items() if value}

    def merge(self, other: dict[str, int]) -> None:
        for mode in MODES:
            if mode.board in other:
                self._raise_to(mode, other[mode.board])

    def _raise_to(self, mode: Mode, best: int) -> None:
        def raised(stored: Any) -> Any:
            value = stored or {"best": best, "today": None, "day": ""}
            return dict(value, best=max(best, value["best"]))

        self._storage.update(_key(mode), raised)


def _key(mode: Mode) -> Key:
    return _HostKey("site:1:best:" + mode.board, "", dict)
