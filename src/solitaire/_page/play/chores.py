"""Work that shows nothing, and so can wait until a tap's frame has been painted."""

from collections.abc import Callable


class Chores:
    def __init__(self) -> None:
        self._waiting: list[Callable[[], None]] = []

    def add(self, chore: Callable[[], None]) -> None:
        self._waiting.append(chore)

    def do(self) -> None:
        while self._waiting:
            self._waiting.pop(0)()
