"""A core that does not search again for an answer that an earlier test was given."""

from functools import cached_property

from solitaire._native.core import Core

# From each call to its reply, and to the same for the calls that have come next.
_FIRST_CALLS = {}


class SharedCore:
    """A reply depends on nothing but the calls so far, so those are what it is kept under."""

    def __init__(self):
        self._next_calls, self._skipped = _FIRST_CALLS, []

    @cached_property
    def _core(self):
        return Core()

    def call(self, export, words):
        call = (export, tuple(words))
        if call in self._next_calls:
            self._skipped.append(call)
        else:
            for skipped in self._skipped:
                self._core.call(*skipped)
            self._skipped.clear()
            self._next_calls[call] = (self._core.call(*call), {})
        reply, self._next_calls = self._next_calls[call]
        return reply
