"""The site's best scores. Its host page keeps them in the same storage, as bare JSON."""

import json
from typing import Any

from solitaire._engine.bests import LEADERBOARDS, Best, beats, best_as_kept
from solitaire._page.saved.keys import Key
from solitaire._page.saved.storage import Storage


class _HostKey(Key):
    def sealed(self, value: Any) -> str:
        return json.dumps(value)

    def unsealed(self, text: str) -> Any:
        try:
            value = json.loads(text)
        except ValueError:
            return None  # The host page overwrites what it cannot read, too.
        return value if _has_a_best(value) else None


class Bests:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def all(self) -> dict[str, int]:
        return self._of_each_board("best")

    def cards_home(self) -> dict[str, int]:
        """Of those best games that are compared by their cards first."""
        return self._of_each_board("best_cards_home")

    def merge(self, scores: dict[str, int], cards_home: dict[str, int]) -> None:
        """Takes a backup's `all` and `cards_home`."""
        for board in LEADERBOARDS:
            if board in scores:
                cards = cards_home.get(board) if LEADERBOARDS[board].rules.cards_first else None
                self._take_in(board, best_as_kept(board, scores[board], cards))

    def _of_each_board(self, field: str) -> dict[str, int]:
        found = {
            board: (self._storage.load(_key(board)) or {}).get(field) for board in LEADERBOARDS
        }
        return {board: number for board, number in found.items() if type(number) is int}

    def _take_in(self, board: str, best: Best) -> None:
        """It is also kept apart, as `imported`, since a server's answer replaces the rest."""

        def raised(stored: Any) -> Any:
            value = dict(stored or {"today": None, "day": ""})
            value["imported"] = _higher(board, value.get("imported"), best)
            value.update(_higher(board, stored, best))
            return value

        self._storage.update(_key(board), raised)


def _has_a_best(value: Any) -> bool:
    return isinstance(value, dict) and type(value.get("best")) is int


def _higher(board: str, stored: Any, best: Best) -> dict[str, int | None]:
    if _has_a_best(stored):
        cards = stored.get("best_cards_home")
        kept = best_as_kept(board, stored["best"], cards if type(cards) is int else None)
        best = best if beats(board, best, kept) else kept
    return {"best": best.score, "best_cards_home": best.cards_home}


def _key(board: str) -> Key:
    return _HostKey("site:1:best:" + board, "", dict)
