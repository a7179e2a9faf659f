"""The deal on the table, and the ways of changing it for another. The one left can be resumed."""

from typing import Any

from solitaire._engine.game import Game, mode_of
from solitaire._engine.modes import Mode
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.kept import KeptAttempts
from solitaire._page.play.shuffler import Shuffler
from solitaire._page.play.status import Scorekeeper
from solitaire._page.play.window import Window
from solitaire._page.saved.entries import deal_id
from solitaire._page.saved.moments import believed
from solitaire._page.saved.settings import MODE, Settings

# A phone may end a tab without a word, so a deal that has lain so long in another has been left.
_ABANDONED_MS = 3_600_000


class Deals:
    def __init__(
        self,
        kept: KeptAttempts,
        scorekeeper: Scorekeeper,
        shuffler: Shuffler,
        settings: Settings,
        window: Window,
    ) -> None:
        self._kept, self._scorekeeper, self._shuffler = kept, scorekeeper, shuffler
        self._settings, self._window = settings, window
        kept.adopt_old_saves(self._adopt)
        saved = kept.follow_last_played()
        self.began_afresh = saved is None
        self.needs_tidying = True
        self._has_been_shown = False
        self._previous: Attempt | None = None
        self._put_on_table(saved or Attempt(shuffler.shuffled(settings.mode)))
        if not saved:
            self.save()
        elif saved.labels.get("chosen") and "choice" not in saved.labels:  # By an earlier release.
            self._follow_the_table()

    @property
    def previous(self) -> Attempt | None:
        """The deal just left, for as long as leaving it can be taken back."""
        return None if self.current.touched else self._previous

    @property
    def next_mode(self) -> Mode:
        """That of the deal on the table, unless another has been chosen since it got there."""
        is_chosen = self._settings.moment_of(MODE) != self.current.labels.get("choice")
        return self._settings.mode if is_chosen else mode_of(self.current.game)

    @property
    def is_found_by_a_reload(self) -> bool:
        return self._kept.is_last_played(self.current.id)

    def unfinished(self) -> list[Attempt]:
        """Those that can be resumed, the latest first."""
        names = self._kept.ids("unfinished", "practice")
        found = [self._kept.look_at(name) for name in names if name != self.current.id]
        return [attempt for attempt in found if attempt and attempt.is_unfinished]

    def ids_under_way(self) -> list[str]:
        return self._kept.ids("unfinished")

    def ids(self) -> list[str]:
        return self._kept.ids()

    def attempt_named(self, name: str) -> Attempt | None:
        return self.current if self.current.id == name else self._kept.look_at(name)

    def has_met(self, game: Game) -> bool:
        return deal_id(game) in self.ids() or self._scorekeeper.status_of(game) != "new"

    def label(self, labels: dict[str, Any]) -> None:
        """Adds to what is known of the deal on the table."""
        self.current.add_labels(labels)
        self._kept.save(self.current)

    def save(self) -> None:
        """After the player has acted in the deal, which makes it this tab's and in progress."""
        self._withdraw_if_let_go()
        self._scorekeeper.play(self.current)
        self.needs_tidying = self.needs_tidying or self.current.game.won
        self._kept.save(self.current, True)

    def save_clock(self) -> None:
        self._kept.save(self.current)

    def note_shown(self) -> None:
        """This tab is open with its deal. Others may have closed, and left theirs."""
        attempt, is_opening = self.current, not self._has_been_shown
        self._has_been_shown = True
        if is_opening and attempt.status == "aside" and self._kept.is_this_tabs(attempt.id):
            self.save()  # A slow reload has passed for a closed tab.
        self._withdraw_if_let_go()
        self._kept.note_tab(self.current, False)
        self.needs_tidying = self.needs_tidying or any(closed for _, closed in self._kept.in_play())

    def note_closing(self) -> None:
        self._kept.note_tab(self.current, True)

    def catch_up(self) -> bool:
        """Takes over what another tab has done in this deal. Says whether any card has moved."""
        stale = self.current
        fresh = self._kept.has_changed(stale.id) and self._kept.follow(stale.id)
        if not fresh:
            return False
        self._put_on_table(fresh)
        return fresh.game.moves != stale.game.moves

    def start(self, attempt: Attempt) -> None:
        """Leaves the deal on the table for another."""
        left = self.current
        self._leave()
        if not attempt.touched:
            can_return = left.touched or self._has_been_shown
            attempt.add_labels(
                {
                    "after": left.id if can_return else left.labels.get("after"),
                    "after_begun": left.id if left.touched else left.labels.get("after_begun"),
                }
            )
        self._take_up(attempt)

    def start_practice(self, attempt: Attempt) -> None:
        attempt.set_apart(self._shuffler.draw_number())
        self._scorekeeper.make_practice(attempt)
        self.start(attempt)

    def start_named(self, fresh: Attempt) -> None:
        """Goes on with the deal if it is on the table or put aside, and otherwise begins it."""
        kept = self._follow(fresh.id)
        has_counted = (not kept or kept.is_over) and self._scorekeeper.status_of(
            fresh.game
        ) != "new"
        if has_counted:
            kept = self._latest_go_at(fresh.id)
        if kept:
            kept.add_labels(fresh.labels)
            self._resume(kept)
        elif has_counted:
            self.start_practice(fresh)
        else:
            self.start(fresh)

    def resume(self, name: str) -> None:
        attempt = self._follow(name)
        if attempt:
            self._resume(attempt)

    def take_back(self) -> None:
        """Unlike `resume`, it leaves no way back to the deal that is being left."""
        previous = self.previous and self._kept.follow(self.previous.id)
        if previous:
            self._take_up(previous)

    def fix_result(self, game: Game) -> None:
        """The player is about to learn too much about this deal for any more play to count."""
        attempt = self._follow(deal_id(game))
        self._scorekeeper.fix(game, attempt)
        self.needs_tidying = True
        if attempt:
            self._kept.save(attempt)
            self._find_previous()

    def merge_in(self, theirs: Attempt) -> None:
        """Takes an unfinished deal from elsewhere. It replaces ours only if it went on from it."""
        own, now = self._follow(theirs.id), self._window.moment
        if self._scorekeeper.status_of(theirs.game) in ("won", "fixed"):
            return
        if own and not _goes_on_from(theirs, own, now):
            return
        if own:
            theirs.note_help_in(own)
            theirs.add_labels({"choice": own.labels.get("choice")})
        self._kept.save(theirs)
        if own is self.current:
            self._put_on_table(theirs)

    def merge_settings(self, stamped: dict[str, dict[str, Any]]) -> None:
        """A game chosen elsewhere does not displace one that a link has put on this table."""
        follows_the_table = self.next_mode != self._settings.mode
        self._settings.merge(stamped)
        if follows_the_table:
            self._follow_the_table()

    def follow_statistics(self, name: str) -> None:
        """Results have come in from elsewhere, and one may be of this attempt's deal."""
        attempt = self._follow(name)
        if attempt:
            self._scorekeeper.follow_statistics(attempt)
            self._kept.save(attempt)
            self._find_previous()

    def sort_by_last_played(self) -> None:
        others = [self._kept.look_at(name) for name in self._kept.ids() if name != self.current.id]
        now = self._window.moment
        self._kept.sort_by({one.id: believed(one.last_played, now) for one in others if one})
        self.needs_tidying = True

    def tidy(self) -> None:
        """Counts what other tabs have left, and lets go of the oldest attempts. No tap waits."""
        self.needs_tidying = False
        for name, is_closed in self._kept.in_play():
            attempt = None if name == self.current.id else self._kept.follow(name)
            if attempt and (attempt.status != "playing" or is_closed or self._is_idle(attempt)):
                if attempt.status == "playing":
                    self._scorekeeper.leave(attempt)
                self._kept.save(attempt)
        labels = self.current.labels
        in_use = [self.current.id, labels.get("after"), labels.get("after_begun")]
        in_use += [name for name, _ in self._kept.in_play()]
        for name in self._kept.surplus():
            if name not in in_use:
                attempt = self._kept.look_at(name)
                if attempt:
                    self._scorekeeper.leave(attempt)
                self._kept.discard(name, True)

    def forget_others(self) -> None:
        for name in self._kept.ids():
            if name != self.current.id:
                self._kept.discard(name, False)
        self._previous = None
        if self.current.is_under_way:
            self.current.add_labels({"in_calendar": False})
            self.save()

    def _adopt(self, old: Attempt) -> None:
        """A tab of version 1.0 may still be playing a deal that has gone another way here."""
        kept = self._kept.follow(old.id)
        if kept and _begins_with(kept, old):
            return
        if kept and (kept.is_over or not _begins_with(old, kept)):
            old.set_apart(self._shuffler.draw_number())
            self._scorekeeper.make_practice(old)
        self._kept.save(old)

    def _follow_the_table(self) -> None:
        self.label({"choice": self._settings.moment_of(MODE)})

    def _withdraw_if_let_go(self) -> None:
        """While this tab slept, another may have counted its deal and then removed it."""
        if self.current.status == "playing" and self.current.id not in self._kept.ids():
            self._scorekeeper.follow_statistics(self.current)
            self._kept.save(self.current)

    def _follow(self, name: str) -> Attempt | None:
        return self.current if self.current.id == name else self._kept.follow(name)

    def _latest_go_at(self, deal: str) -> Attempt | None:
        if self.current.id.startswith(deal):
            return self.current
        names = [name for name in self._kept.ids("practice") if name.startswith(deal)]
        return self._kept.follow(names[0]) if names else None

    def _resume(self, attempt: Attempt) -> None:
        if attempt is self.current:
            self.save()
        else:
            self.start(attempt)

    def _leave(self) -> None:
        """A new tab that opens at a link has never had the last deal, which may be another's."""
        attempt = self.current
        self.needs_tidying = True
        is_ours = self._has_been_shown or self._kept.is_this_tabs(attempt.id)
        if is_ours or (attempt.id, True) in self._kept.in_play() or self._is_idle(attempt):
            self._scorekeeper.leave(attempt)
            if attempt.touched:
                self._kept.save(attempt)

    def _is_idle(self, attempt: Attempt) -> bool:
        return abs(self._window.moment - attempt.last_played) > _ABANDONED_MS

    def _take_up(self, attempt: Attempt) -> None:
        """A choice of game outlasts a restart, but no other change of deal."""
        is_restart = deal_id(attempt.game) == deal_id(self.current.game)
        choice = self.current.labels.get("choice") if is_restart else self._settings.moment_of(MODE)
        attempt.add_labels({"choice": choice})
        self._has_been_shown = True
        self._put_on_table(attempt)
        self.save()

    def _put_on_table(self, attempt: Attempt) -> None:
        self.current = attempt
        self._find_previous()

    def _find_previous(self) -> None:
        """Few untouched deals are kept, so the way back may have to skip some."""
        attempt, self._previous = self.current, None
        for label in () if attempt.touched else ("after", "after_begun"):
            name = attempt.labels.get(label)
            if name and name != attempt.id and not self._previous:
                self._previous = self._kept.look_at(name)


def _goes_on_from(theirs: Attempt, own: Attempt, now: int) -> bool:
    is_later = theirs.moved_at > believed(own.moved_at, now) or not own.touched
    return is_later and _begins_with(theirs, own) and not _begins_with(own, theirs)


def _begins_with(attempt: Attempt, start: Attempt) -> bool:
    return attempt.game.moves[: len(start.game.moves)] == start.game.moves
