"""Whether a deal counts. An attempt has one `status`, and only the steps here change it.

    new ──play──▶ playing ──leave──▶ aside ──play──▶ playing
                     └──play, to a win──▶ won
    any ──fix──▶ fixed

| new     | No move has been made, so there is nothing to count.                       |
| playing | It is on some tab's table, and does not count yet.                         |
| aside   | It was left. Its result counts for now, and is withdrawn if it is resumed. |
| won     | Its result stands.                                                         |
| fixed   | Its result stands, if it has one. All play from here on is practice.       |

Each step keeps the statistics, the calendar and the page around in line with the status.
"""

from solitaire._engine.dates import day_number
from solitaire._engine.game import Game, mode_of
from solitaire._page.play.attempt import Attempt, Status
from solitaire._page.play.effects import Effects
from solitaire._page.play.window import Window
from solitaire._page.saved.calendar import Calendar
from solitaire._page.saved.ratings import Unrated, is_ratable
from solitaire._page.saved.statistics import Statistics


class Scorekeeper:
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

    def status_of(self, game: Game) -> Status:
        """The deal's, by the statistics: they know of other devices, but of none being played."""
        entry = self._statistics.entry_of(game)
        if entry and entry.won:
            return "won"
        stands = entry.is_over if entry else self._statistics.has_counted(game)
        return "fixed" if stands or self._statistics.is_fixed(game) else "aside" if entry else "new"

    def play(self, attempt: Attempt) -> None:
        """The player has acted in it, or come back to it."""
        if not attempt.touched:
            return
        if attempt.status in ("new", "aside"):
            was_aside = attempt.status == "aside"
            attempt.become("playing", None)
            if was_aside:
                self.follow_statistics(attempt)
        attempt.note_played(self._window.moment)
        self._note_in_calendar(attempt)
        if attempt.game.won:
            self.leave(attempt)

    def leave(self, attempt: Attempt) -> None:
        """Counts it as it stands, unless that is done already."""
        if not attempt.is_under_way or self._yields_to_a_result(attempt):
            return
        game, standing = attempt.finished_game(), self._statistics.entry_of(attempt.game)
        if attempt.status == "playing" or not standing or standing.score != game.score:
            self._count(attempt, game)
        attempt.become("won" if game.won else "aside", {"score": game.score, "won": game.won})

    def fix(self, game: Game, attempt: Attempt | None) -> None:
        """The deal's hidden cards are no secret any more. `attempt` is the go at it, if any."""
        if attempt:
            self.leave(attempt)
            attempt.become("fixed", attempt.result)
        self._statistics.note_fixed(game)

    def make_practice(self, attempt: Attempt) -> None:
        """Unlike `fix`, it leaves the deal itself open to another go."""
        attempt.become("fixed", None)

    def follow_statistics(self, attempt: Attempt) -> None:
        """They may have a result of its deal: from leaving it, or from another device."""
        if not self._yields_to_a_result(attempt) and attempt.status == "playing":
            self._statistics.withdraw(attempt.game, attempt.entry(attempt.game, 0, ""))

    def _yields_to_a_result(self, attempt: Attempt) -> bool:
        """A deal counts once, so a go at one that has ended elsewhere becomes practice."""
        if attempt.is_over or self.status_of(attempt.game) not in ("won", "fixed"):
            return False
        attempt.become("fixed", None)
        return True

    def _count(self, attempt: Attempt, game: Game) -> None:
        entry = attempt.entry(game, self._window.moment, self._window.date)
        self._statistics.enter(attempt.category, entry)
        # A daily needs its par. With no secrets, even a game that had hints may make a puzzle.
        if attempt.daily or is_ratable(entry) or not attempt.has_secrets:
            self._unrated.add(attempt.category.name, entry.cards)
        if attempt.daily:
            if not self._calendar.day(mode_of(game).key, attempt.daily):  # It has been reset.
                attempt.add_labels({"in_calendar": False})
                self._note_in_calendar(attempt)
            standing = self._statistics.entry_of(game) or entry
            self._calendar.note_result(mode_of(game).key, attempt.daily, standing)
        report = {"score": game.score, "won": game.won, "record": game.record()}
        if game.rules.cards_first:
            report["cards_home"] = game.cards_home
        self._effects.append("reports", dict(report, type="solitaire:score"))
        self._effects.add("persist")

    def _note_in_calendar(self, attempt: Attempt) -> None:
        """Any move on its day makes a daily on time. A friend to the east may be a day ahead."""
        date, labels, window = attempt.daily, attempt.labels, self._window
        if not date or labels.get("in_calendar") == "on time":
            return
        days_early = day_number(date) - day_number(window.date)
        on_time = days_early in (0, 1) or window.moment <= labels.get("on_time_until", -(10**15))
        if on_time or not labels.get("in_calendar"):
            attempt.add_labels({"in_calendar": "on time" if on_time else True})
            start = {"on_time": on_time, "moment": window.moment, "zone": window.zone}
            if attempt.game.deal:
                start["deal"] = attempt.game.deal
            self._calendar.note_start(attempt.category.mode.key, date, start)
