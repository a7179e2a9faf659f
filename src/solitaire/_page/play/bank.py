"""What counts: an attempt's result goes to the statistics, the calendar and the page around."""

from __future__ import annotations

from solitaire._engine.dates import day_number
from solitaire._engine.game import Game, mode_of
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.effects import Effects
from solitaire._page.play.window import Window
from solitaire._page.saved.calendar import Calendar
from solitaire._page.saved.entries import fingerprint
from solitaire._page.saved.ratings import Unrated, is_ratable
from solitaire._page.saved.statistics import Statistics


class Bank:
    def __init__(
        self,
        statistics: Statistics,
        calendar: Calendar,
        unrated: Unrated,
        window: Window,
        effects: Effects,
    ) -> None:
        self._statistics, self._calendar, self._unrated = statistics, calendar, unrated
        self._window, self._effects = window, effects

    def is_settled(self, game: Game) -> bool:
        """Whether a fresh go at the deal can only be practice."""
        return self._statistics.is_revealed(game) or self._statistics.has_counted(game)

    def is_revealed(self, game: Game) -> bool:
        return self._statistics.is_revealed(game)

    def is_final(self, game: Game) -> bool:
        return self._statistics.has_final_result(game)

    def has_played_today(self, mode_key: str) -> bool:
        return self._calendar.has_played(mode_key, self._window.date)

    def note_play(self, attempt: Attempt) -> None:
        date, mode, window = attempt.daily, mode_of(attempt.game), self._window
        if not attempt.touched:
            return
        attempt.add_labels({"last_played": window.moment})
        if date and not attempt.labels.get("in_calendar"):
            attempt.add_labels({"in_calendar": True})
            on_time = self._is_on_time(date, attempt.labels.get("on_time_until", 0))
            self._calendar.note_start(mode.key, date, on_time, window.moment, window.zone)

    def _is_on_time(self, date: str, until: int) -> bool:
        """The first move decides. A friend to the east may send tomorrow's deal, and it counts."""
        days_early = day_number(date) - day_number(self._window.date)
        return days_early in (0, 1) or self._window.moment <= until

    def bank(self, attempt: Attempt) -> None:
        """Counts the attempt as it stands. A win is final; anything else may yet be withdrawn."""
        if not attempt.touched or attempt.fixed or attempt.has_banked_a_win:
            return
        if self._statistics.is_revealed(attempt.game):  # In another tab.
            attempt.fix()
            return
        game = attempt.as_banked()
        entry = attempt.entry(game, self._window.moment, self._window.date)
        self._statistics.enter(attempt.category, entry)
        if attempt.daily or is_ratable(mode_of(game), entry):  # A daily needs its par.
            self._unrated.add(attempt.category.name, entry.cards)
        if attempt.daily:
            self.note_play(attempt)
            standing = self._statistics.results(attempt.category).entry_for(entry.cards)
            self._calendar.note_result(mode_of(game).key, attempt.daily, standing or entry)
        attempt.note_banked(game)
        report = {"score": game.score, "won": game.won, "record": game.record()}
        if game.rules.cards_first:
            report["cards_home"] = game.cards_home
        self._effects.append("reports", dict(report, type="solitaire:score"))
        self._effects.add("persist")

    def bank_if_uncounted(self, attempt: Attempt) -> None:
        """Its tab may have been closed, or have withdrawn it and then failed to save."""
        if attempt.is_unfinished and not self._statistics.has_counted(attempt.game):
            self.bank(attempt)

    def withdraw(self, attempt: Attempt) -> None:
        if self.is_revealed(attempt.game):  # On another device, whose backup has come in since.
            attempt.fix()
        elif not attempt.fixed and not attempt.has_banked_a_win:
            self._statistics.withdraw(attempt.category, fingerprint(attempt.game.deck))

    def settle(self, game: Game, attempt: Attempt | None) -> None:
        """Fixes the deal's result for good. `attempt` is the go at it that counts, if any."""
        if attempt:
            (self.bank_if_uncounted if attempt.left else self.bank)(attempt)
            if attempt.touched:
                self._statistics.annotate(attempt.category, fingerprint(game.deck), {"final": True})
            attempt.fix()
        self._statistics.note_revealed(game)
