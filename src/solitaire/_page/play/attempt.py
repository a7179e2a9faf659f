"""One go at a deal: the game, its clock, and how it has been played."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from solitaire._engine.family import Move
from solitaire._engine.game import Game, history_of, mode_of, move_count, play_as_one, resumed
from solitaire._page.saved.entries import Entry, deal_text, fingerprint
from solitaire._page.saved.keys import unknown_fields
from solitaire._page.saved.statistics import Category

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_SAVED_AS_IS = ("touched", "aided", "practice", "winnable", "daily", "link", "banked", "redo_steps")
_SAVED = _SAVED_AS_IS + ("record", "played_ms", "moves", "history")


class Attempt:
    def __init__(
        self,
        game: Game,
        practice: bool = False,
        winnable: bool = False,
        daily: str | None = None,
        link: str | None = None,
    ) -> None:
        self.game = game
        self.touched = False  # A move has been made, even if it was then undone.
        self.aided = False  # Undo or Hint has been used.
        self.practice = practice
        self.winnable = winnable
        self.daily = daily  # The date, if this is a daily deal.
        self.link = link  # Names the link that opened it; a reload presents it again.
        self.banked: dict[str, Any] | None = None  # The "score" and "won" last reported.
        self.redo_steps: list[list[Move]] = []
        self._played_ms = 0
        self._running_since: int | None = None
        self._unknown: dict[str, Any] = {}
        game.seconds = 0

    @property
    def category(self) -> Category:
        return Category(mode_of(self.game), self.winnable)

    @property
    def ms_to_next_second(self) -> int | None:
        return None if self._running_since is None else 1000 - self._played_ms % 1000

    def as_banked(self) -> Game:
        """The game as it counts when it is left: with Finish on offer, the win is certain."""
        if not self.game.can_finish:
            return self.game.copy()
        finished = self.game.copy()
        finished.finish()
        return finished

    def entry(self, game: Game, moment: int, date: str) -> Entry:
        result = (game.score, game.won, self.aided, " ".join(game.moves))
        return Entry(deal_text(game), "", moment, date, *result, fingerprint(game.deck), {})

    def keep_time(self, now: int, may_run: bool) -> None:
        """Brings the clock up to `now`, and lets it run on only while play is under way."""
        if self._running_since is not None:
            self._played_ms += max(0, now - self._running_since)
        running = may_run and self.touched and not self.game.won
        self._running_since = now if running else None
        self.game.seconds = self._played_ms // 1000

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

    def note_aid(self) -> None:
        self.aided = True

    def make_practice(self) -> None:
        self.practice = True

    def note_banked(self, banked: dict[str, Any] | None) -> None:
        self.banked = banked

    def to_json(self) -> str:
        record = self.game.record()
        moves = record.pop("moves")
        saved = dict(self._unknown, record=record, played_ms=self._played_ms)
        for name in _SAVED_AS_IS:
            saved[name] = getattr(self, name)
        # The long strings need no escaping, and MicroPython's encoder would be slow to see that.
        history = " ".join(history_of(self.game))
        return "".join(
            (json.dumps(saved)[:-1], ',"moves":"', moves, '","history":"', history, '"}')
        )

    @staticmethod
    def from_saved(saved: Any) -> Attempt:
        record = dict(saved["record"], moves=saved["moves"])
        attempt = Attempt(resumed(record, saved["history"].split(" ")))
        attempt._take(saved)
        return attempt

    def _take(self, saved: Any) -> None:
        for name in _SAVED_AS_IS:
            setattr(self, name, saved[name])
        self._played_ms, self._unknown = saved["played_ms"], unknown_fields(saved, _SAVED)
        self.keep_time(0, False)
