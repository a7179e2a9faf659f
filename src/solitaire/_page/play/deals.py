"""The deal on the table, and the one way of leaving it: it is banked, put aside, and can resume."""

from __future__ import annotations

from solitaire._engine.game import Game
from solitaire._engine.modes import Mode
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.bank import Bank
from solitaire._page.play.kept import KeptAttempts
from solitaire._page.play.shuffler import Shuffler
from solitaire._page.saved.entries import deal_id


class Deals:
    def __init__(self, kept: KeptAttempts, bank: Bank, shuffler: Shuffler, mode: Mode) -> None:
        """`mode` is for the first deal, if none is saved."""
        self._kept, self._bank, self._shuffler = kept, bank, shuffler
        kept.adopt_old_saves()
        saved = kept.follow_last_played()
        self.began_afresh = saved is None
        self.needs_tidying = True
        self._previous: Attempt | None = None
        self._put_on_table(saved or Attempt(shuffler.shuffled(mode)))
        if not saved:
            self.save()

    @property
    def previous(self) -> Attempt | None:
        """The deal just left, for as long as leaving it can be taken back."""
        return None if self.current.touched else self._previous

    def unfinished(self) -> list[Attempt]:
        """Those that can be resumed, the latest first."""
        names = self._kept.ids("unfinished", "practice")
        found = [self._kept.look_at(name) for name in names if name != self.current.id]
        return [attempt for attempt in found if attempt and attempt.is_unfinished]

    def attempt_named(self, name: str) -> Attempt | None:
        return self.current if self.current.id == name else self._kept.look_at(name)

    def daily_is_waiting(self, mode: Mode) -> bool:
        return not self._bank.has_played_today(mode.key)

    def save(self) -> None:
        """After the player has acted in the deal, which makes it this tab's and in progress."""
        attempt = self.current
        if attempt.left:
            self._bank.withdraw(attempt)
            attempt.take_up()
        self._bank.note_play(attempt)
        if attempt.game.won:
            self._bank.bank(attempt)
            self.needs_tidying = True
        self._kept.save(attempt, True)

    def save_clock(self) -> None:
        self._kept.save(self.current)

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
        left = self._leave()
        if not attempt.touched:
            worth_returning_to = left.touched or left.labels.get("chosen")
            attempt.add_labels(
                {"after": left.id if worth_returning_to else left.labels.get("after")}
            )
        self._put_on_table(attempt)
        self.save()

    def start_practice(self, attempt: Attempt) -> None:
        attempt.begin_as_practice(self._shuffler.draw_number())
        self.start(attempt)

    def start_named(self, fresh: Attempt) -> None:
        """Goes on with the deal if it is on the table or put aside, and otherwise begins it."""
        kept = self.current if self.current.id == fresh.id else self._kept.follow(fresh.id)
        is_settled = (not kept or kept.fixed or kept.has_banked_a_win) and self._bank.is_settled(
            fresh.game
        )
        if is_settled:
            kept = self._latest_go_at(fresh.id)
        if kept:
            kept.add_labels(fresh.labels)
            self._resume(kept)
        elif is_settled:
            self.start_practice(fresh)
        else:
            self.start(fresh)

    def resume(self, name: str) -> None:
        attempt = self._kept.follow(name)
        if attempt and name != self.current.id:
            self._resume(attempt)

    def take_back(self) -> None:
        """Unlike `resume`, it leaves no way back to the deal that is being left."""
        previous = self.previous and self._kept.follow(self.previous.id)
        if previous:
            self._put_on_table(previous)
            self.save()

    def fix_result(self, game: Game) -> None:
        """The player is about to learn too much about this deal for any more play to count."""
        name = deal_id(game)
        attempt = self.current if self.current.id == name else self._kept.follow(name)
        self._bank.settle(game, attempt)
        self.needs_tidying = True
        if attempt:
            self._kept.save(attempt)
            self._find_previous()

    def merge_in(self, attempts: list[Attempt]) -> None:
        """Takes another device's unfinished deals. One replaces ours only if it went on from it."""
        for theirs in attempts:
            is_current = theirs.id == self.current.id
            own = self.current if is_current else self._kept.follow(theirs.id)
            if self._bank.is_final(theirs.game) or (own and not _goes_on_from(theirs, own)):
                continue
            if own:
                theirs.note_help_in(own)
            self._kept.save(theirs)
            if is_current:
                self._put_on_table(theirs)
        if self._bank.is_revealed(self.current.game):
            self.current.fix()
        self._kept.save(self.current)
        self._kept.sort_by_last_played(self.current.id)
        self._find_previous()
        self.needs_tidying = True

    def tidy(self) -> None:
        """Lets go of the oldest attempts. It can wait for a moment when no tap does."""
        self.needs_tidying = False
        for name in self._kept.surplus():
            attempt = self._kept.look_at(name)
            if attempt:
                self._bank.bank_if_uncounted(attempt)
            if name not in (self.current.id, self.current.labels.get("after")):
                self._kept.discard(name, True)

    def forget_others(self) -> None:
        for name in self._kept.ids():
            if name != self.current.id:
                self._kept.discard(name, False)
        self._previous = None
        self.current.add_labels({"in_calendar": False})
        if self.current.touched:
            self.save()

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

    def _leave(self) -> Attempt:
        attempt = self.current
        if attempt.touched and not attempt.left:
            self._bank.bank(attempt)
            attempt.put_aside()
            self._kept.save(attempt)
        else:
            self._bank.bank_if_uncounted(attempt)
        self.needs_tidying = True
        return attempt

    def _put_on_table(self, attempt: Attempt) -> None:
        self.current = attempt
        self._find_previous()

    def _find_previous(self) -> None:
        attempt = self.current
        after = None if attempt.touched else attempt.labels.get("after")
        self._previous = self._kept.look_at(after) if after and after != attempt.id else None


def _goes_on_from(theirs: Attempt, own: Attempt) -> bool:
    moves, own_moves = theirs.game.moves, own.game.moves
    is_later = theirs.last_played > own.last_played or not own.touched
    return is_later and len(moves) > len(own_moves) and moves[: len(own_moves)] == own_moves
