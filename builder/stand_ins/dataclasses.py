"""Enough of `dataclasses`. The build has already written each class's `__init__` and `_fields`."""

from typing import Any


def dataclass(cls: Any = None, **options: bool) -> Any:
    if cls is None:
        return dataclass
    cls.__eq__ = lambda self, other: type(other) is cls and self.__dict__ == other.__dict__
    cls.__hash__ = lambda self: hash(_values(self))
    return cls


def replace(item: Any, **changes: Any) -> Any:
    return type(item)(**dict(item.__dict__, **changes))


def _values(item: Any) -> tuple[Any, ...]:
    return tuple(getattr(item, name) for name in item._fields)
