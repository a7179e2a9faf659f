"""The browser's storage, which other tabs share and which may fail at any read or write.

Writes wait in a queue, and go out in order after each event. One that fails holds back those
behind it and is tried again, so what is stored is always a state that the page was really in.
Until then, loading gives the value as it will be.
"""

from binascii import crc32
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from solitaire._page.saved.keys import HEAD, DamagedError, Key, NewerError, UnopenedError
from solitaire._text import deferred

Read: TypeAlias = Callable[..., str | None]  # Takes a key, and perhaps the most characters to give.

PREFIX = "solitaire:"  # Games on one portal share an origin.
_SET_ASIDE = "set-aside:"  # Before a key's name and a checksum. web/storage.js lists these keys.

NOT_SAVING = deferred(
    "This browser is not saving the game, so it lasts only until the page is closed."
)
FROM_NEWER_VERSION = deferred(
    "A save here is from a newer version of the game. It is left alone, so this play is not saved."
)
NOT_OPENED = deferred(
    "A save here could not be opened. It is left alone, so this play is not saved."
)


@dataclass(frozen=True)
class _Write:
    """Either a whole text, of which "" removes the key, or a change to whatever is stored."""

    key: Key
    text: str = ""
    change: Callable[[Any], Any] | None = None


class Storage:
    """`read` gives "" for a missing key and None if it fails; `write` says whether it worked."""

    def __init__(self, read: Read, write: Callable[[str, str], bool]) -> None:
        self._read, self._write = read, write
        self._queue: list[_Write] = []
        self._withheld: list[_Write] = []  # For keys whose value is to be left alone.
        self._texts: dict[str, str | None] = {}  # As read during this event.
        self._shared: dict[str, Any] = {}  # As loaded during this event.
        self._last_known: dict[str, str] = {}
        self._followed: dict[str, str] = {}
        self._damaged: dict[str, str] = {}
        self._left_alone: set[str] = set()
        self._stay_aside: set[str] = set()
        self._problems: list[str] = []
        self.is_failing = False

    def load(self, key: Key) -> Any:
        """The value, or None if there is none to be had."""
        writes = [write for write in self._withheld + self._queue if write.key.name == key.name]
        value = None
        if not writes or writes[0].change:
            text = self._text(key.name)
            value = self._opened(key, self._last_known.get(key.name, "") if text is None else text)
        for write in writes:
            value = write.change(value) if write.change else self._opened(key, write.text)
        return value

    def load_to_read(self, key: Key) -> Any:
        """For a long value that only `update` changes. One event's callers share one copy."""
        if key.name not in self._shared:
            self._shared[key.name] = self.load(key)
        return self._shared[key.name]

    def may_hold(self, key: Key, words: str) -> bool:
        """False only if the value's text lacks them. It is far quicker than loading."""
        is_changing = any(write.key.name == key.name for write in self._withheld + self._queue)
        text = self._text(key.name)
        return is_changing or text is None or words in text

    def load_as_written(self, key: Key) -> Any:
        """Without this tab's waiting writes, which may never get through."""
        return self._opened(key, self._text(key.name) or "")

    @property
    def leaves_any_alone(self) -> bool:
        return bool(self._left_alone)

    def is_left_alone(self, key: Key) -> bool:
        return key.name in self._left_alone

    def is_unreadable(self, key: Key) -> bool:
        """Whether `load` may be missing something, in a browser whose storage does work."""
        return self._text(key.name) is None and bool(self._last_known)

    def has_changed(self, key: Key) -> bool:
        """Whether another tab has saved the value since this one followed or saved it."""
        followed = self._followed.get(key.name)
        if followed and self._read(PREFIX + key.name, HEAD) == followed[:HEAD]:
            return False  # Every event asks, and a long game is slow to read.
        text = self._text(key.name)
        return bool(text) and text != followed and not self.is_left_alone(key)

    def follow(self, key: Key) -> Any:
        """Loads a value that this tab is going to save."""
        if self.has_changed(key):
            self._queue = _without(self._queue, key)
            self._followed[key.name] = self._text(key.name) or ""
        return self.load(key)

    def save(self, key: Key, value: Any) -> None:
        """Replaces the value, or with None removes it, unless it `has_changed` by then."""
        self._withheld = _without(self._withheld, key)
        text = "" if value is None else key.sealed(value)
        self._queue = _without(self._queue, key) + [_Write(key, text)]

    def update(self, key: Key, change: Callable[[Any], Any]) -> None:
        """`change` takes and gives a value or None. It may be called late, and more than once."""
        self._shared.pop(key.name, None)
        self._queue.append(_Write(key, "", change))

    def withhold(self, key: Key) -> None:
        """Keeps the key's writes in memory, as for a newer release's value."""
        self._left_alone.add(key.name)

    def take_back(self, copy: str, key: Key, merge: Callable[[Any], None]) -> bool:
        """Merges what was set aside under the name `copy` and then removes it, if it is whole."""
        name = copy[len(PREFIX) :]
        if name in self._stay_aside or any(write.key.name == name for write in self._queue):
            return False
        self.load(key)
        text = self._text(name)
        if self.is_left_alone(key) or not text:
            return False
        try:
            value = key.unsealed(text)
        except (DamagedError, NewerError, UnopenedError):
            self._stay_aside.add(name)
            return False
        merge(value)
        self._queue.append(_Write(replace(key, name=name), "", lambda stored: None))
        return True

    def begin_event(self) -> None:
        self._texts, self._shared = {}, {}

    def flush(self) -> list[str]:
        """Writes what it can. Returns the deferred messages that the player has yet to be told."""
        for name in list(self._damaged):
            self._set_aside(name)
        while self._queue and self._carry_out(self._queue[0]):
            self._queue.pop(0)
        if self._queue and not self.is_failing:
            self._problems.append(NOT_SAVING)
        self.is_failing = bool(self._queue)
        problems, self._problems = self._problems, []
        return problems

    def _carry_out(self, write: _Write) -> bool:
        key, text = write.key, self._text(write.key.name)
        if text is None:
            return False
        is_own = not write.change and text == self._followed.get(key.name)
        stored = None if is_own else self._opened(key, text)
        if self.is_left_alone(key):
            self._withheld.append(write)
            return True
        if key.name in self._damaged and not self._set_aside(key.name):
            return False
        if write.change:
            value = write.change(stored)
            return self._put(key.name, "" if value is None else key.sealed(value))
        if stored is not None:
            return True  # Another tab's save stands, and this tab catches up with it.
        if not self._put(key.name, write.text):
            return False
        self._followed[key.name] = write.text
        return True

    def _text(self, name: str) -> str | None:
        if name not in self._texts:
            text = self._texts[name] = self._read(PREFIX + name)
            if text is not None:
                self._last_known[name] = text
        return self._texts[name]

    def _put(self, name: str, text: str) -> bool:
        if text != self._texts.get(name) and not self._write(PREFIX + name, text):
            return False
        self._texts[name] = self._last_known[name] = text
        return True

    def _opened(self, key: Key, text: str) -> Any:
        try:
            return key.unsealed(text) if text else None
        except (NewerError, UnopenedError) as error:
            problem = FROM_NEWER_VERSION if isinstance(error, NewerError) else NOT_OPENED
            self._problems += [] if self._left_alone else [problem]
            self._left_alone.add(key.name)
        except DamagedError:
            self._problems += [] if self._damaged.get(key.name) == text else [key.if_damaged]
            self._damaged[key.name] = text
        return None

    def _set_aside(self, name: str) -> bool:
        """Nothing that cannot be read is overwritten until there is a copy of it."""
        text, stored = self._damaged[name], self._text(name)
        copy = f"{PREFIX}{_SET_ASIDE}{name}:{crc32(text.encode()):08x}"
        if stored is None or (
            stored == text and not (self._write(copy, text) and self._put(name, ""))
        ):
            return False
        del self._damaged[name]
        return True


def name_set_aside(copy: str) -> str:
    """The name of the key whose value was moved to `copy`."""
    return copy[len(PREFIX + _SET_ASIDE) :].rpartition(":")[0]


def _without(writes: list[_Write], key: Key) -> list[_Write]:
    return [write for write in writes if write.key.name != key.name]
