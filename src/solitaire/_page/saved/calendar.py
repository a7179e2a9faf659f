"""The daily deals that have been played. Each month has a key, so a start reads only one."""

from collections.abc import Callable
from typing import Any, TypeAlias

from solitaire._page.saved.entries import Entry
from solitaire._page.saved.keys import Key, unknown_fields
from solitaire._page.saved.storage import Storage
from solitaire._text import deferred

# Of its start: "on_time", "moment", "zone", and the number of its "deal".
# Then "score", "won" and "aided", and once par has played, the cards and points beyond par's.
Day: TypeAlias = dict[str, Any]
Month: TypeAlias = dict[str, dict[str, Day]]  # By date, then by the key of the mode.

DAYS_TO_WIN = 10  # A month's goal.
_DAMAGED = deferred("A month of the saved calendar was damaged, and has been set aside.")
_AGAINST_PAR = ("vs_par", "points_vs_par")
MONTHS = Key("calendar", _DAMAGED, list)


class Calendar:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._played_on: tuple[str, tuple[str, ...]] = ("", ())

    def months(self) -> list[str]:
        """Such as "2027-03", in order."""
        return self._storage.load(MONTHS) or []

    def month(self, name: str) -> Month:
        return self._storage.load(month_key(name)) or {}

    def day(self, mode_key: str, date: str) -> Day | None:
        return self.month(date[:7]).get(date, {}).get(mode_key)

    def days_won(self, name: str) -> int:
        """Those of the month with a daily won, in any mode, on its day or later."""
        return sum(
            any(day.get("won") for day in days.values()) for days in self.month(name).values()
        )

    def has_played(self, mode_key: str, date: str) -> bool:
        """Every scene asks, so the answer is remembered until `reload`."""
        if self._played_on[0] != date:
            self._played_on = (date, tuple(self.month(date[:7]).get(date, ())))
        return mode_key in self._played_on[1]

    def reload(self) -> None:
        self._played_on = ("", ())

    def note_start(self, mode_key: str, date: str, start: Day) -> None:
        self._change_day(mode_key, date, lambda day: merged_days(day, start))

    def note_result(self, mode_key: str, date: str, entry: Entry) -> None:
        result = {"score": entry.score, "won": entry.won, "aided": entry.aided}

        def with_result(day: Day) -> Day:
            return day if day.get("won") else dict(unknown_fields(day, _AGAINST_PAR), **result)

        self._change_day(mode_key, date, with_result)

    def note_par(self, mode_key: str, date: str, leads: dict[str, int]) -> None:
        self._change_day(mode_key, date, lambda day: dict(day, **leads))

    def merge(self, name: str, other: Month) -> None:
        def merge_into(month: Month) -> None:
            for date, days in other.items():
                own = month.setdefault(date, {})
                for mode_key, day in days.items():
                    own[mode_key] = merged_days(own.get(mode_key, {}), day)

        self._change_month(name, merge_into)

    def reset(self) -> None:
        for key in [month_key(name) for name in self.months()] + [MONTHS]:
            self._storage.update(key, lambda stored: None)
        self.reload()

    def _change_day(self, mode_key: str, date: str, change: Callable[[Day], Day]) -> None:
        def change_in(month: Month) -> None:
            days = month.setdefault(date, {})
            days[mode_key] = change(days.get(mode_key, {}))

        self._change_month(date[:7], change_in)

    def _change_month(self, name: str, change: Callable[[Month], None]) -> None:
        def changed(stored: Month | None) -> Month:
            month = stored or {}
            change(month)
            return month

        self._storage.update(MONTHS, lambda names: sorted(set(names or ()) | {name}))
        self._storage.update(month_key(name), changed)
        self.reload()


def merged_days(one: Day, other: Day) -> Day:
    """The earlier start that was on time, and the better result, whichever is given first."""
    day = unknown_fields(dict(one, **other), _AGAINST_PAR)
    starts = [each for each in (one, other) if "on_time" in each]
    results = [each for each in (one, other) if "score" in each]
    if starts:
        first = min(starts, key=lambda each: (not each["on_time"], each["moment"], each["zone"]))
        day.update({name: first[name] for name in ("on_time", "moment", "zone")})
    if results:
        best = max(results, key=_rank)
        names = ("score", "won", "aided") + _AGAINST_PAR
        day.update({name: best[name] for name in names if name in best})
    return day


def _rank(day: Day) -> tuple[bool, int, bool, int]:
    return day["won"], day["score"], not day["aided"], day.get("vs_par", -999)


def month_key(month: str) -> Key:
    return Key("calendar:" + month, _DAMAGED, dict)
