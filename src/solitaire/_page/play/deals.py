"""A deal's life: how it starts, is banked, is left, and is taken back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.game import Game
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.effects import Effects
from solitaire._page.play.window import Window
from solitaire._page.saved.entries import deal_id, fingerprint
from solitaire._page.saved.keys import Key
from solitaire._page.saved.statistics import Statistics
from solitaire._page.saved.storage import Storage
from solitaire._text import deferred

if TYPE_CHECKING:
    from collections.abc import Callable

_DAMAGED = deferred("The saved game was damaged, and has been set aside.")
_GAME = Key("game", _DAMAGED, Attempt.from_saved, Attempt.to_json)
_PREVIOUS = Key("previous", _DAMAGED, Attempt.from_saved, Attempt.to_json)


class Deals:
    def __init__(
        self,
        storage: Storage,
        statistics: Statistics,
        window: Window,
        effects: Effects,
        shuffle: Callable[[], Game],
    ) -> None:
        self._storage, self._statistics = storage, statistics
        self._window, self._effects = window, effects
        saved = storage.follow(_GAME)
        self.current: Attempt = saved or Attempt(shuffle())
        self._previous: Attempt | None = storage.follow(_PREVIOUS)
        if not saved:
            self.save()

    @property
    def previous(self) -> Attempt | None:
        """The deal just left, for as long as leaving it can be taken back."""
        return None if self.current.touched else self._previous

    def save(self) -> None:
        self._storage.follow(_GAME) if self._storage.has_changed(_GAME) else None
        self._storage.save(_GAME, self.current)

    def save_clock(self) -> None:
        self._storage.save(_GAME, self.current)

    def start(self, attempt: Attempt) -> None:
        """Leaves the deal in progress for another. Leaving an untouched one changes nothing."""
        left = self.current
        left.keep_time(0, False)
        if left.touched:
            self._bank_on_leaving(left)
            self._set_previous(left)
        self.current = attempt
        self.save()

    def start_chosen(self, attempt: Attempt) -> None:
        """Starts a deal that was picked, not shuffled: only the first go at it counts."""
        game, current = attempt.game, self.current
        is_again = deal_id(game) == deal_id(current.game) and (current.touched or current.practice)
        is_known = self._statistics.has_counted(game) or self._statistics.is_revealed(game)
        if is_again or is_known or attempt.practice:
            attempt.make_practice()
            self.fix_results_of(game)
        self.start(attempt)

    def take_back(self) -> None:
        previous = self.previous
        if not previous:
            return
        if previous.banked and previous.banked["on_leaving"] and not previous.practice:
            self._statistics.withdraw(previous.category, fingerprint(previous.game.deck))
            previous.note_banked(None)
        self.current = previous
        self._set_previous(None)
        self.save()

    def fix_results_of(self, game: Game) -> None:
        """The player is about to learn too much about this deal for any more play to count."""
        for attempt in (self.current, self.previous):
            if attempt and deal_id(attempt.game) == deal_id(game):
                if attempt.touched and attempt is self.current:
                    self._bank_on_leaving(attempt)
                attempt.make_practice()
        self._set_previous(self.previous)
        self.save()

    def bank_win(self) -> None:
        self._bank(self.current, self.current.game, False)

    def _bank_on_leaving(self, attempt: Attempt) -> None:
        if not attempt.banked:  # A win stands, whatever was undone after it.
            self._bank(attempt, attempt.as_banked(), True)

    def _bank(self, attempt: Attempt, game: Game, on_leaving: bool) -> None:
        if self._statistics.is_revealed(game):  # In another tab.
            attempt.make_practice()
        if attempt.practice or (attempt.banked and attempt.banked["score"] == game.score):
            return
        result = {"score": game.score, "won": game.won}
        entry = attempt.entry(game, self._window.moment, self._window.date)
        self._statistics.enter(attempt.category, entry)
        attempt.note_banked(dict(result, on_leaving=on_leaving))
        self._effects.append("reports", dict(result, type="solitaire:score", record=game.record()))

    def _set_previous(self, attempt: Attempt | None) -> None:
        self._previous = attempt
        self._storage.follow(_PREVIOUS)
        self._storage.save(_PREVIOUS, attempt)
