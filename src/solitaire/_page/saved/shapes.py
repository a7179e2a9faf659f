"""What the values in a backup file must look like, since the page will trust them afterwards.

A shape is a type, a test, a list of one shape, a map from one shape to another, or `Fields`.
"""

from dataclasses import dataclass
from typing import Any

from solitaire._engine.dates import read_date
from solitaire._engine.deals import LAST_DEAL
from solitaire._engine.errors import UnreadableError
from solitaire._engine.records import MAX_MOVES

_LARGEST = 2**53  # JavaScript reads the file, and holds no larger whole number.
_LONGEST = 12 * MAX_MOVES


@dataclass(frozen=True)
class Fields:
    """Each group is there whole or not at all, and the first is always there. Others may be too."""

    groups: tuple[dict[str, Any], ...]


def fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, Fields):
        return type(value) is dict and all(
            all(name in value and fits(value[name], part) for name, part in group.items())
            for group in shape.groups
            if group is shape.groups[0] or any(name in value for name in group)
        )
    if isinstance(shape, list):
        return type(value) is list and all(fits(item, shape[0]) for item in value)
    if isinstance(shape, dict):
        names, items = next(iter(shape.items()))
        return type(value) is dict and all(
            fits(name, names) and fits(item, items) for name, item in value.items()
        )
    if shape is int or shape is float:
        return type(value) in (int, shape) and abs(value) < _LARGEST
    if shape is str:
        return type(value) is str and len(value) <= _LONGEST
    return type(value) is bool if shape is bool else bool(shape(value))


def is_date(value: Any) -> bool:
    try:
        return bool(read_date(value) == value)
    except UnreadableError:
        return False


def _optional(**shapes: Any) -> tuple[dict[str, Any], ...]:
    return tuple({name: shape} for name, shape in shapes.items())


_RECORD = Fields(({"moves": str},))
_DAY = Fields(
    (
        {},
        {"on_time": bool, "moment": int, "zone": int},
        {"score": int, "won": bool, "aided": bool},
        {"vs_par": int},
        {"points_vs_par": int},
        {"deal": lambda deal: fits(deal, int) and 1 <= deal <= LAST_DEAL},
    )
)
_LABELS = Fields(
    ({},)
    + _optional(
        daily=is_date,
        level=str,
        on_time_until=int,
        last_played=int,
        moved_at=int,
        rival=Fields(({"code": str, "score": int},)),
    )
)

CALENDAR = {lambda month: is_date(month + "-01"): {is_date: {str: _DAY}}}
PUZZLES = {
    str: Fields(
        (
            {"moment": int, "due": lambda due: due == "" or is_date(due)},
            {"record": _RECORD, "played": str, "better": str},
        )
        + _optional(kind=str, date=is_date)
    )
}
SETTINGS = {
    str: Fields(({"value": lambda value: type(value) is bool or fits(value, str), "moment": int},))
}
ATTEMPT = Fields(
    (
        {
            "record": _RECORD,
            "labels": _LABELS,
            "aided": bool,
            "played_ms": lambda ms: fits(ms, int) and 0 <= ms < 10**12,
        },
    )
)
NOTES = Fields(
    ({},)
    + _optional(
        skill=float,
        costs={str: float},
        accuracy=lambda accuracy: fits(accuracy, int) and 0 <= accuracy <= 100,
        vs_par=int,
        cards_home=int,
        daily=is_date,
        seconds=lambda seconds: fits(seconds, int) and 0 <= seconds < 10**9,
        move_count=lambda moves: fits(moves, int) and 0 <= moves <= MAX_MOVES,
        level=str,
        rival=str,
        to=str,
    )
)
