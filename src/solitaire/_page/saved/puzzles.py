"""The player's own puzzles, and how they have done at each puzzle, the built-in ones included."""

from collections.abc import Callable
from typing import Any, TypeAlias

from solitaire._engine.dates import day_number
from solitaire._engine.records import read_record
from solitaire._page.saved.keys import Key
from solitaire._page.saved.moments import believed, next_moment
from solitaire._page.saved.storage import Storage
from solitaire._text import deferred

# By name. Each has the `moment` of its last change and the date on which it is `due`, which
# is "" once it is solved. An own one has a `record` up to its position, `played` and `better`, and
# unless version 1.1 made it, the `kind` of that mistake and the `date` of its game.
Saved: TypeAlias = dict[str, dict[str, Any]]

MOST_PUZZLES = 120
KEY = Key("puzzles", deferred("The saved puzzles were damaged, and have been set aside."), dict)


def puzzle_name(record: dict[str, Any]) -> str:
    deal = record.get("deal") or record["deck"].replace(" ", "")
    return f"{read_record(dict(record, moves='')).mode.key}:{deal}:{len(record['moves'].split())}"


def is_due(puzzle: dict[str, Any], today: str) -> bool:
    """One that is missed is due the next day, so a later date came from a wrong clock."""
    return bool(puzzle["due"]) and day_number(puzzle["due"]) - day_number(today) != 1


class Puzzles:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def all(self) -> Saved:
        return self._storage.load(KEY) or {}

    def add(self, name: str, puzzle: dict[str, Any]) -> None:
        self._change(lambda saved: saved.setdefault(name, dict(puzzle)))

    def note_answer(self, name: str, due: str, moment: int) -> None:
        def note_in(saved: Saved) -> None:
            puzzle = saved.setdefault(name, {"moment": 0})
            puzzle.update(due=due, moment=next_moment(puzzle["moment"], moment))

        self._change(note_in)

    def merge(self, other: Saved, now: int) -> None:
        def rank(puzzle: dict[str, Any]) -> tuple[int, int, str]:
            return believed(puzzle["moment"], now), puzzle["moment"], puzzle["due"]

        def merge_into(saved: Saved) -> None:
            for name, puzzle in other.items():
                own = saved.get(name)
                if not own or rank(own) < rank(puzzle):
                    saved[name] = dict(puzzle)

        self._change(merge_into)

    def reset(self) -> None:
        self._storage.update(KEY, lambda stored: None)

    def _change(self, change: Callable[[Saved], object]) -> None:
        def changed(stored: Saved | None) -> Saved:
            saved = stored or {}
            change(saved)
            own = [name for name in saved if "record" in saved[name]]
            own.sort(key=lambda name: (bool(saved[name]["due"]), saved[name]["moment"], name))
            for name in own[:-MOST_PUZZLES]:  # Solved ones go first, and then the oldest.
                del saved[name]
            return saved

        self._storage.update(KEY, changed)
