"""The results of all modes. Each change is made to what is stored, so two tabs lose nothing."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from solitaire._engine.game import Game, mode_of
from solitaire._engine.levels import ANY, GRADES, WINNABLE
from solitaire._engine.modes import MODES, Mode, mode_with_key
from solitaire._engine.rules import Rules
from solitaire._page.saved.entries import Entry, deal_id, fingerprint, fingerprint_of
from solitaire._page.saved.keys import Key
from solitaire._page.saved.results import MIGRATIONS, RECENT_DEALS, Results
from solitaire._page.saved.storage import Storage
from solitaire._text import deferred

_DAMAGED = deferred("The saved list of results was damaged, and has been set aside.")


@dataclass(frozen=True)
class Category:
    """What is counted together: a mode's random deals, or its chosen ones, by level or date."""

    mode: Mode
    is_chosen: bool

    @property
    def name(self) -> str:
        return self.mode.key + ("-winnable" if self.is_chosen else "")

    @property
    def key(self) -> Key:
        name = "statistics:" + self.name
        return Key(name, _DAMAGED, self.results_from, Results.to_json, MIGRATIONS)

    def results_from(self, saved: Any) -> Results:
        return Results.from_saved(self.mode, saved)

    def level_of(self, entry: Entry) -> str:
        """A link to a daily from before 2027 may name a deal that cannot be won."""
        grade, is_proven = entry.notes.get("level"), self.is_chosen and "daily" not in entry.notes
        return str(grade) if grade in GRADES else WINNABLE if is_proven else ANY


CATEGORIES = [Category(mode, is_chosen) for mode in MODES for is_chosen in (False, True)]


def category_named(name: str) -> Category:
    return next(category for category in CATEGORIES if category.name == name)


def categories_in(mode: Mode) -> list[Category]:
    return [Category(mode, is_chosen) for is_chosen in (False, True)]


def _stands_against(standing: Entry, entry: Entry, results: Results) -> bool:
    """A won or fixed result stands, and so does a better one from another device."""
    is_better = results.merit(standing) > results.merit(entry)
    return standing.is_over or (is_better and standing.origin != results.origin)


def _to_deal_ids(saved: Any) -> list[str]:
    """Format 1 has each deal's number or deck."""
    pairs = [name.split(":") for name in saved]
    return [key + ":" + fingerprint_of(mode_with_key(key), deal) for key, deal in pairs]


FIXED_DEALS = Key(
    "reviewed",
    deferred("The saved list of reviewed deals was damaged, and has been set aside."),
    list,
    json.dumps,
    (_to_deal_ids,),
)
LATEST_MOMENT = Key("latest-result", _DAMAGED, int)


class Statistics:
    def __init__(self, storage: Storage, origin: str) -> None:
        self._storage, self._origin = storage, origin
        self.revision = 0  # Rises whenever a result may have changed.

    def note_change(self) -> None:
        self.revision += 1

    def results(self, category: Category) -> Results:
        return self._storage.load_to_read(category.key) or Results(category.mode, self._origin)

    def results_in(self, rules: Rules) -> list[Results]:
        """Those of all of the game's modes, random and chosen."""
        return [self.results(one) for one in CATEGORIES if one.mode.rules is rules]

    def entries_on(self, rules: Rules, date: str) -> list[Entry]:
        """Every start asks, so no list is opened that has nothing of that date."""
        categories = [one for one in CATEGORIES if one.mode.rules is rules]
        lists = [self.results(one) for one in categories if self._storage.may_hold(one.key, date)]
        return [entry for results in lists for entry in results.recent if entry.date == date]

    def is_unreadable(self) -> bool:
        return any(self._storage.is_unreadable(category.key) for category in CATEGORIES)

    def entry_of(self, game: Game) -> Entry | None:
        cards = fingerprint(game.deck)
        found = (
            self.results(category).entry_for(cards) for category in categories_in(mode_of(game))
        )
        return next((entry for entry in found if entry), None)

    def has_counted(self, game: Game) -> bool:
        cards = fingerprint(game.deck)
        return any(self.results(one).has_counted(cards) for one in categories_in(mode_of(game)))

    def has_results(self) -> bool:
        return self._storage.load(LATEST_MOMENT) is not None

    def is_fixed(self, game: Game) -> bool:
        """Whether the player has learnt too much of the deal for more play in it to count."""
        return deal_id(game) in self.fixed_deals()

    def fixed_deals(self) -> list[str]:
        return self._storage.load(FIXED_DEALS) or []

    def merge_fixed(self, names: list[str]) -> None:
        def with_them(stored: list[str] | None) -> list[str]:
            own = stored or []
            return ([name for name in names if name not in own] + own)[-2 * RECENT_DEALS :]

        self._storage.update(FIXED_DEALS, with_them)

    def note_fixed(self, game: Game) -> None:
        name = deal_id(game)
        self.annotate_deal(game, {"final": True})  # This outlasts the list.

        def with_deal(stored: list[str] | None) -> list[str]:
            return ([other for other in stored or () if other != name] + [name])[
                -2 * RECENT_DEALS :
            ]

        self._storage.update(FIXED_DEALS, with_deal)

    def enter(self, category: Category, entry: Entry) -> None:
        moment = self._next_moment(entry.moment)

        def enter_in(results: Results) -> None:
            standing = results.entry_for(entry.cards)
            if standing is None and results.has_counted(entry.cards):
                return
            if standing and _stands_against(standing, entry, results):
                return
            results.remove(entry.cards)
            notes = dict(entry.notes)
            results.add(replace(entry, origin=results.origin, moment=moment, notes=notes))

        self._change(category, enter_in)
        self._count_once(category.mode)

    def withdraw(self, game: Game, entry: Entry) -> None:
        """Takes out the result that `entry` would replace, even if it was not a daily's then."""

        def withdraw_from(results: Results) -> None:
            standing = results.entry_for(entry.cards)
            if standing and not _stands_against(standing, entry, results):
                results.remove(entry.cards)

        for category in self._listing(game):
            self._change(category, withdraw_from)

    def annotate(self, category: Category, cards: str, notes: dict[str, Any]) -> None:
        def annotate_in(results: Results) -> None:
            standing = results.entry_for(cards)
            if standing:
                standing.notes.update(notes)

        self._change(category, annotate_in)

    def annotate_deal(self, game: Game, notes: dict[str, Any]) -> None:
        for category in self._listing(game):
            self.annotate(category, fingerprint(game.deck), notes)

    def merge(self, category: Category, other: Results) -> None:
        text = other.to_json()
        self._change(
            category, lambda results: results.merge(category.results_from(json.loads(text)))
        )
        self._count_once(category.mode)
        self._next_moment(max([0] + [entry.moment for entry in other.recent]))

    def is_from_version_1_0(self) -> bool:
        """It stores no latest moment."""
        return not self.has_results() and any(self._storage.load(one.key) for one in CATEGORIES)

    def store_migrated(self) -> None:
        """Or else each list would be migrated again whenever it was read."""
        for category in CATEGORIES:
            self._storage.update(category.key, lambda stored: stored)
        lasts = [self.results(category).recent[-1:] for category in CATEGORIES]
        self._next_moment(max([0] + [entry.moment for last in lasts for entry in last]))

    def reset(self, new_origin: str) -> None:
        self._origin = new_origin
        self.note_change()
        for category in CATEGORIES:
            self._storage.update(category.key, lambda stored: None)

    def _count_once(self, mode: Mode) -> None:
        """A deal that was chosen here may have counted as a random one on another device."""
        random, chosen = categories_in(mode)
        by_cards = {entry.cards: entry for entry in self.results(chosen).recent}
        if not by_cards:
            return
        results = self.results(random)
        for entry in results.recent:
            if entry.cards in by_cards:
                is_better = results.supersedes(entry, by_cards[entry.cards])
                self._remove(chosen if is_better else random, entry.cards)

    def _remove(self, category: Category, cards: str) -> None:
        self._change(category, lambda results: results.remove(cards))

    def _listing(self, game: Game) -> list[Category]:
        cards = fingerprint(game.deck)
        return [one for one in categories_in(mode_of(game)) if self.results(one).entry_for(cards)]

    def _change(self, category: Category, change: Callable[[Results], None]) -> None:
        origin = self._origin
        self.note_change()

        def changed(stored: Results | None) -> Results:
            results = stored or Results(category.mode, origin)
            change(results)
            return results

        self._storage.update(category.key, changed)

    def _next_moment(self, by_the_clock: int) -> int:
        """Later than every result's so far, even if a clock was once a year ahead."""
        moment: int = max(by_the_clock, (self._storage.load(LATEST_MOMENT) or 0) + 1)
        self._storage.update(LATEST_MOMENT, lambda stored: max(moment, stored or 0))
        return moment
