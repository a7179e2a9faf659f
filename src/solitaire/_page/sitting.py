"""A deal as someone sits at it: the game, its clock, and how it has been played."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from solitaire._engine.family import Move
from solitaire._engine.game import Game, history_of, move_count, play_as_one, resumed

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_SAVED_AS_IS = ("touched", "aided", "practice", "winnable", "daily", "link", "banked", "redo_steps")


class Sitting:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.touched = False  # A move has been made, even if it was then undone.
        self.aided = False  # Undo or Hint has been used.
        self.practice = False
        self.winnable = False
        self.daily: str | None = None  # The date, if this is a daily deal.
        self.link: str | None = None  # Names the link that opened it; a reload presents it again.
        # The "score" and "won" last reported, whether "on_leaving", and the moment of its "entry".
        self.banked: dict[str, Any] | None = None
        self.redo_steps: list[list[Move]] = []
        self._played_ms = 0
        self._running_since: int | None = None
        game.seconds = 0

    def keep_time(self, now: int, in_view: bool) -> None:
        """Brings the clock up to `now`, and lets it run on only while play is under way."""
        if self._running_since is not None:
            self._played_ms += max(0, now - self._running_since)
        running = in_view and self.touched and not self.game.won
        self._running_since = now if running else None
        self.game.seconds = self._played_ms // 1000

    @property
    def ms_to_next_second(self) -> int | None:
        return None if self._running_since is None else 1000 - self._played_ms % 1000

    def play(self, moves: Sequence[Move]) -> None:
        play_as_one(self.game, moves)
        self.touched = True
        self.redo_steps = []

    def undo(self) -> None:
        moves = self.game.moves
        self.game.undo()
        self.redo_steps.append(list(moves[move_count(self.game) :]))
        self.aided = True

    def redo(self) -> list[Move]:
        play_as_one(self.game, self.redo_steps[-1])
        return self.redo_steps.pop()

    def to_json(self) -> str:
        record = self.game.record()
        moves = record.pop("moves")
        saved = {name: getattr(self, name) for name in _SAVED_AS_IS}
        saved["record"], saved["played_ms"] = record, self._played_ms
        # The long strings need no escaping, and MicroPython's encoder would be slow to see that.
        history = " ".join(history_of(self.game))
        return "".join(
            (json.dumps(saved)[:-1], ',"moves":"', moves, '","history":"', history, '"}')
        )

    @staticmethod
    def from_saved(saved: Any) -> Sitting:
        record = saved["record"]
        record["moves"] = saved["moves"]
        sitting = Sitting(resumed(record, saved["history"].split(" ")))
        for name in _SAVED_AS_IS:
            setattr(sitting, name, saved[name])
        sitting._played_ms = saved["played_ms"]
        sitting.keep_time(0, False)
        return sitting
