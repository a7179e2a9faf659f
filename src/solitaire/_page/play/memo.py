"""`functools.lru_cache(1)`, which MicroPython lacks."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., object])


def memoized(function: _Function) -> _Function:
    """It gives the same object for as long as the arguments stay the same."""
    latest: list[Any] = [None, None]

    def remembering(*arguments: object) -> object:
        if arguments != latest[0]:
            latest[:] = [arguments, function(*arguments)]
        return latest[1]

    return cast("_Function", remembering)
