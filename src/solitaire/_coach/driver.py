"""Runs a task against the core, in the page's Worker and under CPython alike.

The framing of requests and replies is described in core/wire/exchange.h. Whoever holds the core
supplies `call_core`, which only copies numbers: it writes the words it is given to the core's
exchange, calls the named export, and returns as many words as that reports.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from solitaire._coach.task import PAUSE, Call, Result, Task
from solitaire._engine.errors import SolitaireError

CallCore: TypeAlias = Callable[[str, list[int]], list[int]]

_MOST_WORDS = 4095
_LARGEST_WORD = 0x7FFFFFFF
_REFUSED = 1


class RefusedError(SolitaireError):
    """The core will not take a request, such as one for rules that it cannot handle."""


def refusal(reason: str) -> RefusedError:
    return RefusedError(f"the coach cannot take this: {reason}")


def ask(call_core: CallCore, export: str, request: list[int]) -> list[int]:
    """The core's reply to one request."""
    # The core cannot check these two: the words would be cut on their way to it.
    if len(request) > _MOST_WORDS:
        raise refusal(f"a request may have {_MOST_WORDS} words, not {len(request)}")
    if request and max(max(request), -min(request)) > _LARGEST_WORD:
        raise refusal("a word does not fit in 32 bits")
    reply = call_core(export, [len(request)] + request)
    if reply[0] == _REFUSED:
        raise refusal("".join(chr(code) for code in reply[1:]))
    return reply[1:]


class Driver:
    """Advances a task by one call to the core at a time, so that other work can come between."""

    def __init__(self, task: Task[Any], call_core: CallCore) -> None:
        self._task, self._call_core = task, call_core
        self._call: Call | None = None
        self.result: Any = None

    @property
    def next_export(self) -> str:
        """The one that the next step calls, if any."""
        return self._call[0] if self._call else ""

    def step(self) -> bool:
        """True once the task has ended with its `result`. A refusal is raised inside the task."""
        try:
            self._call = self._resumed() if self._call else next(self._task)
        except StopIteration as finished:
            self.result = finished.value
            return True
        return False

    def _resumed(self) -> Call:
        export, request = self._call or PAUSE
        try:
            reply = ask(self._call_core, export, request) if export else []
        except RefusedError as error:
            return self._task.throw(error)
        return self._task.send(reply)


def run_task(task: Task[Result], call_core: CallCore) -> Result:
    driver = Driver(task, call_core)
    while not driver.step():
        pass
    result: Result = driver.result
    return result
