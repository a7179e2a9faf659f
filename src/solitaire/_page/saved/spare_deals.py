"""Deals that have been proven winnable ahead of need."""

from collections.abc import Callable
from typing import Any

from solitaire._engine.deals import checked_deal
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

    def deals(self, mode: Mode) -> list[int]:
        return _deals_in(self._storage.load(_KEY), mode)

    def add(self, mode: Mode, deal: int) -> None:
        self._change(mode, lambda deals: deals + [deal])

    def remove(self, mode: Mode, deal: int) -> None:
        self._change(mode, lambda deals: [other for other in deals if other != deal])

    def _change(self, mode: Mode, change: Callable[[list[int]], list[int]]) -> None:
        def changed(stored: Any) -> Any:
            spare_deals = stored or {}
            spare_deals[mode.key] = change(_deals_in(stored, mode))
            return spare_deals

        self._storage.update(_KEY, changed)


def _deals_in(stored: Any, mode: Mode) -> list[int]:
    return [checked_deal(number) for number in (stored or {}).get(mode.key, ())]
