"""Work that a tap need not wait for, such as saving. It is done once the frame is painted."""

from collections.abc import Callable


class Chores:
    def __init__(self) -> None:
        self._waiting: list[Callable[[], None]] = []

    def add(self, chore: Callable[[], None]) -> None:
        self._waiting.append(chore)

    def do(self) -> None:
        while self._waiting:
            self._waiting.pop(0)()
