"""The attempts that are kept in storage: each under a key of its own, and a list of them.

Tabs that play different deals therefore write different keys. A tab that plays the same deal as
another finds its key changed, and catches up.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from solitaire._page.play.attempt import Attempt
from solitaire._page.saved.keys import Key, unknown_fields
from solitaire._page.saved.storage import Storage
from solitaire._text import deferred

# The latest first: an id and a kind, then "aside" if the attempt is, or "closed" if its tab is.
# Any move rewrites the row without that.
Rows: TypeAlias = list[list[str]]

MOST_PUT_ASIDE = 10
# Besides those put aside, one is in progress. Won and untouched ones are kept for Take back.
_MOST_KEPT = {"unfinished": MOST_PUT_ASIDE + 1, "practice": MOST_PUT_ASIDE + 1, "other": 4}
_DAMAGED = deferred("The saved game was damaged, and has been set aside.")
_LIST = Key("deals", _DAMAGED, dict)
_THIS_TABS = Key("tab:deal", _DAMAGED, str)  # The browser keeps this one for each tab.


def _from_version_1_0(saved: Any, left: bool) -> Attempt:
    """It stores two attempts, under "game" and "previous"."""
    labels = {name: saved[name] for name in ("winnable", "daily", "link") if saved[name]}
    labels["chosen"] = bool(saved["daily"] or saved["link"])
    banked = saved["banked"] and {"score": saved["banked"]["score"], "won": saved["banked"]["won"]}
    data = unknown_fields(saved, ("winnable", "daily", "link", "practice"))
    data.update(id="", labels=labels, fixed=saved["practice"], left=left, banked=banked)
    return Attempt.from_saved(data)


_OLD_KEYS = (
    Key("previous", _DAMAGED, lambda saved: _from_version_1_0(saved, True)),
    Key("game", _DAMAGED, lambda saved: _from_version_1_0(saved, False)),
)


class KeptAttempts:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._in_this_tab: str | None = storage.load(_THIS_TABS)

    def ids(self, *kinds: str) -> list[str]:
        """The latest first."""
        return [row[0] for row in self._rows() if not kinds or row[1] in kinds]

    def surplus(self) -> list[str]:
        return _surplus(self._rows())

    def in_play(self) -> list[tuple[str, bool]]:
        """The unfinished ones that are not put aside, and whether each one's tab has closed."""
        rows = [row for row in self._rows() if row[1] == "unfinished" and row[2:] != ["aside"]]
        return [(row[0], row[2:] == ["closed"]) for row in rows]

    def is_this_tabs(self, name: str) -> bool:
        return name == self._in_this_tab

    def is_last_played(self, name: str) -> bool:
        """Whether a reload would find it, as it was last followed or saved."""
        return [name] == self._last_played()[:1] and not self.has_changed(name)

    def look_at(self, name: str) -> Attempt | None:
        attempt: Attempt | None = self._storage.load(attempt_key(name))
        return attempt

    def has_changed(self, name: str) -> bool:
        return self._storage.has_changed(attempt_key(name))

    def follow(self, name: str) -> Attempt | None:
        """The attempt, for this tab to change and save."""
        attempt: Attempt | None = self._storage.follow(attempt_key(name))
        return attempt

    def follow_last_played(self) -> Attempt | None:
        for name in self._last_played():
            attempt = self.follow(name)
            if attempt:
                return attempt
        return None

    def save(self, attempt: Attempt, as_latest: bool = False) -> None:
        """The list is written first, so that no attempt is stored that cannot be found."""
        row = _row(attempt)
        self._list(row, as_latest)
        if self._storage.is_left_alone(_LIST):
            self._storage.withhold(attempt_key(attempt.id))
        self._storage.save(attempt_key(attempt.id), attempt)
        if as_latest and self._in_this_tab != attempt.id:
            self._in_this_tab = attempt.id
            self._storage.update(_THIS_TABS, lambda stored: row[0])

    def note_tab(self, attempt: Attempt, is_closed: bool) -> None:
        """Tells other tabs whether this one still has the attempt on its table."""
        if attempt.status == "playing":
            self._list(_row(attempt) + ["closed"] * is_closed, False)

    def sort_by(self, moments: dict[str, int]) -> None:
        """The latest first, after those that have no moment."""

        def in_order(rows: Rows) -> Rows:
            ranks = [
                (row[0] in moments, -moments.get(row[0], 0), at) for at, row in enumerate(rows)
            ]
            return [rows[at] for _, _, at in sorted(ranks)]

        self._change_list(in_order)

    def discard(self, name: str, only_if_surplus: bool) -> None:
        def without_it(rows: Rows) -> Rows:
            stays = only_if_surplus and name not in _surplus(rows)  # Another tab has resumed it.
            return rows if stays else [row for row in rows if row[0] != name]

        def unless_listed(stored: Attempt | None) -> Attempt | None:
            rows = self._rows() + _rows_in(self._storage.load_as_written(_LIST))
            is_listed = any(row[0] == name for row in rows)
            return stored if is_listed or self._storage.is_unreadable(_LIST) else None

        self._change_list(without_it)
        self._storage.update(attempt_key(name), unless_listed)

    def adopt_old_saves(self, adopt: Callable[[Attempt], None]) -> None:
        previous, game = [self._storage.follow(key) for key in _OLD_KEYS]
        if previous and game:
            game.add_labels({"after": previous.id})
            if game.id == previous.id:  # The deal was restarted, and so is practice.
                game.set_apart(0)
        for attempt in filter(None, (previous, game)):
            adopt(attempt)
        for key, attempt in zip(_OLD_KEYS, (previous, game)):
            if attempt and not self._storage.is_left_alone(_LIST):
                self._storage.save(key, None)

    def _last_played(self) -> list[str]:
        """This tab's own deal, and then the one that was last played in any."""
        return [name for name in [self._in_this_tab] + self.ids()[:1] if name]

    def _list(self, row: list[str], as_latest: bool) -> None:
        if row not in self._rows()[: 1 if as_latest else None]:
            self._change_list(lambda stored: _with_row(stored, row, as_latest))

    def _rows(self) -> Rows:
        return _rows_in(self._storage.load(_LIST))

    def _change_list(self, change: Callable[[Rows], Rows]) -> None:
        def changed(stored: Any) -> Any:
            return dict(stored or {}, rows=change(_rows_in(stored)))

        self._storage.update(_LIST, changed)


def attempt_key(name: str) -> Key:
    return Key("deal:" + name, _DAMAGED, Attempt.from_saved, Attempt.to_json)


def keys_to_reopen(name: str) -> list[Key]:
    return [_THIS_TABS, _LIST, attempt_key(name)]


def _rows_in(stored: Any) -> Rows:
    rows: Rows = (stored or {}).get("rows", [])
    return rows


def _row(attempt: Attempt) -> list[str]:
    if attempt.is_under_way:
        return [attempt.id, "unfinished"] + ["aside"] * (attempt.status == "aside")
    return [attempt.id, "practice" if attempt.is_unfinished else "other"]


def _with_row(rows: Rows, row: list[str], as_latest: bool) -> Rows:
    names = [other[0] for other in rows]
    at = names.index(row[0]) if row[0] in names and not as_latest else 0
    others = [other for other in rows if other[0] != row[0]]
    return others[:at] + [row] + others[at:]


def _surplus(rows: Rows) -> list[str]:
    surplus: list[str] = []
    for kind in sorted(_MOST_KEPT):
        surplus += [row[0] for row in rows if row[1] == kind][_MOST_KEPT[kind] :]
    return surplus
