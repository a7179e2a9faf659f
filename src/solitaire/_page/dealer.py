"""A deal's life: how it starts, is banked, is left, and is taken back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.deals import deal_named
from solitaire._engine.game import Game
from solitaire._engine.rules import Rules
from solitaire._page.shelf import Shelf
from solitaire._page.sitting import Sitting

if TYPE_CHECKING:
    from typing import Any

    from solitaire._page.ledger import Ledger


class Dealer:
    def __init__(self, shelf: Shelf, seed: str, rules: Rules, draw: int) -> None:
        """`rules` and `draw` are for the first deal, if none is saved."""
        self._shelf, self._seed, self._numbers_used = shelf, seed, 0
        self._ledger: Ledger | None = None
        self.moment, self.date = 0, ""  # The wall clock, as of the latest event.
        self.reports: list[dict[str, Any]] = []
        saved = shelf.load("game", "game", Sitting.from_saved)
        self.sitting = saved or Sitting(Game(rules, draw, deal=self.random_deal()))
        if not saved:
            self.save()
        self._previous: Sitting | None = None
        if not self.sitting.touched:
            self._previous = shelf.load("previous", "last deal", Sitting.from_saved)

    @property
    def ledger(self) -> Ledger:
        if not self._ledger:
            from solitaire._page.ledger import Ledger  # Not needed for a quick start.

            self._ledger = Ledger(self._shelf, str(self.random_deal()))
        return self._ledger

    @property
    def previous(self) -> Sitting | None:
        """The deal just left, for as long as leaving it can be taken back."""
        return None if self.sitting.touched else self._previous

    def random_deal(self) -> int:
        self._numbers_used += 1
        return deal_named(f"{self._seed} {self._numbers_used}")

    def save(self) -> None:
        self._shelf.save("game", self.sitting.to_json())

    def save_clock(self) -> None:
        """Not worth overwriting a game that another tab has saved since."""
        if self._shelf.is_as_left("game"):
            self.save()

    def start(self, sitting: Sitting) -> None:
        """Leaves the deal in progress for another. Leaving an untouched one changes nothing."""
        left = self.sitting
        left.keep_time(0, False)
        if left.touched:
            self._bank_on_leaving(left)
            self._set_previous(left)
        self.sitting = sitting
        self.save()

    def start_chosen(self, sitting: Sitting) -> None:
        """Starts a deal that was picked, not shuffled: only the first go at it counts."""
        same_deal = _is_same_deal(sitting.game, self.sitting.game)
        if same_deal and (self.sitting.touched or self.sitting.practice):
            self.fix_result(self.sitting)
            sitting.practice = True
        sitting.practice = sitting.practice or self.ledger.has_fixed(sitting.game)
        if sitting.practice:
            self.fix_results_of(sitting.game)
        self.start(sitting)

    def take_back(self) -> None:
        previous = self.previous
        if not previous:
            return
        if previous.banked and previous.banked["on_leaving"] and not previous.practice:
            self._write_entry(previous, None)
            previous.banked = None
        self.sitting = previous
        self._set_previous(None)
        self.save()

    def fix_results_of(self, game: Game) -> None:
        """The player is about to learn too much about this deal for any more play to count."""
        for sitting in (self.sitting, self.previous):
            if sitting and _is_same_deal(sitting.game, game):
                self.fix_result(sitting)
        self._set_previous(self.previous)
        self.save()

    def fix_result(self, sitting: Sitting) -> None:
        if sitting.touched and sitting is self.sitting:
            self._bank_on_leaving(sitting)
        sitting.practice = True

    def bank_win(self) -> None:
        self._bank(self.sitting, self.sitting.game, False)

    def _bank_on_leaving(self, sitting: Sitting) -> None:
        if not sitting.banked:  # A win stands, whatever was undone after it.
            self._bank(sitting, as_banked(sitting.game), True)

    def _bank(self, sitting: Sitting, game: Game, on_leaving: bool) -> None:
        sitting.practice = sitting.practice or self.ledger.was_reviewed(game)  # In another tab.
        if sitting.practice or (sitting.banked and sitting.banked["score"] == game.score):
            return
        result = {"score": game.score, "won": game.won}
        sitting.banked = dict(result, on_leaving=on_leaving, entry=self._write_entry(sitting, game))
        self.reports.append(dict(result, type="solitaire:score", record=game.record()))

    def _write_entry(self, sitting: Sitting, game: Game | None) -> int | None:
        """Enters a result and returns the moment that names its entry; with no game, withdraws it.

        Another tab's entry for the deal gives way only to a better result.
        """
        from solitaire._page.book import Entry
        from solitaire._page.ledger import Mode, deal_key

        mode = Mode(sitting.game.rules, sitting.game.draw, sitting.winnable)
        book, deal = self.ledger.book(mode), deal_key(sitting.game)
        standing, own = book.entry_for(deal), (sitting.banked or {}).get("entry")
        if standing and standing.moment != own and not (game and game.score > standing.score):
            return None
        book.remove(deal)
        if game:
            result = (game.score, game.won, sitting.aided, " ".join(game.moves))
            book.add(Entry(deal, book.origin, self.moment, self.date, *result))
        self.ledger.save(mode, book)
        return book.recent[-1].moment if game else None

    def _set_previous(self, sitting: Sitting | None) -> None:
        self._previous = sitting
        if sitting:
            self._shelf.save("previous", sitting.to_json())
        else:
            self._shelf.remove("previous")


def as_banked(game: Game) -> Game:
    """The game as it counts when it is left: with Finish on offer, the win is certain."""
    banked = game.copy()
    if banked.can_finish:
        banked.finish()
    return banked


def _is_same_deal(one: Game, other: Game) -> bool:
    return (one.rules.name, one.draw, one.deck) == (other.rules.name, other.draw, other.deck)
