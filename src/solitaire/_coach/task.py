"""Work that needs the core is written as a generator, so that it runs wherever the core does.

A task yields the name of one of the core's exports with its request, is sent the reply, and at
last returns its result. `driver.py` runs one. The page's Worker uses each yield to collect
garbage, drop stale work or let a hint go first.
"""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")
Call: TypeAlias = tuple[str, list[int]]
Task: TypeAlias = Generator[Call, list[int], Result]

# Yield this in a long stretch of Python: it asks the core nothing.
PAUSE: Call = ("", [])


def at_once(result: Result) -> Task[Result]:
    """A task that has no need of the core."""
    yield from ()
    return result
