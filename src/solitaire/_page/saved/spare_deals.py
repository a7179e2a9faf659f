"""Deals of each level that have been found ahead of need, and the starters already dealt."""

from collections.abc import Callable
from typing import Any

from solitaire._engine.deals import checked_deal
from solitaire._engine.levels import WINNABLE
from solitaire._engine.modes import Mode
from solitaire._page.saved.keys import Key
from solitaire._page.saved.storage import Storage
from solitaire._text import deferred

_KEY = Key(
    "winnable",
    deferred("The saved list of winnable deals was damaged, and has been set aside."),
    dict,
)


class SpareDeals:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def deals(self, mode: Mode, level: str) -> list[int]:
        return _deals_in(self._storage.load(_KEY), _name(mode, level))

    def add(self, mode: Mode, level: str, deal: int) -> None:
        self._change(_name(mode, level), lambda deals: deals + [deal])

    def take(self, mode: Mode, level: str) -> int | None:
        ready = self.deals(mode, level)[:1]
        self._change(_name(mode, level), lambda deals: [one for one in deals if one not in ready])
        return ready[0] if ready else None

    def take_starter(self, mode: Mode, level: str, chance: int) -> int | None:
        """One that came with the game, and that this device has not dealt."""
        from solitaire._engine.starters import STARTERS  # Seldom needed.

        name = mode.key + "-starters"
        dealt = _deals_in(self._storage.load(_KEY), name)
        starters = map(int, STARTERS.get((mode.key, level), "").split())
        left = [deal for deal in starters if deal not in dealt]
        if not left:
            return None
        deal = left[chance % len(left)]
        self._change(name, lambda deals: deals + [deal])
        return deal

    def _change(self, name: str, change: Callable[[list[int]], list[int]]) -> None:
        def changed(stored: Any) -> Any:
            lists = stored or {}
            lists[name] = change(_deals_in(stored, name))
            return lists

        self._storage.update(_KEY, changed)


def _name(mode: Mode, level: str) -> str:
    return mode.key if level == WINNABLE else f"{mode.key}-{level}"


def _deals_in(stored: Any, name: str) -> list[int]:
    return [checked_deal(number) for number in (stored or {}).get(name, ())]
