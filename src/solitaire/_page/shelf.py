"""What is kept on the device. Nothing that cannot be read is ever overwritten."""

from __future__ import annotations

import json
from binascii import crc32
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Kept = TypeVar("Kept")

FORMAT = 1
PREFIX = "solitaire:"  # Games on one portal share an origin.
_DATA = ',"data":'
_DAMAGE = (ValueError, KeyError, TypeError, IndexError, AttributeError)

NOT_SAVING = "This browser is not saving the game, so it lasts only until the page is closed."


class Shelf:
    """`read` gives "" for a missing key; `write` removes it for "", and says whether it worked."""

    def __init__(self, read: Callable[[str], str], write: Callable[[str, str], bool]) -> None:
        self._read, self._write = read, write
        self._unsaved: dict[str, str] = {}
        self._as_left: dict[str, str] = {}
        self._off_limits: set[str] = set()
        self._has_warned = False
        self.warnings: list[str] = []

    def load(self, name: str, what: str, parse: Callable[[Any], Kept]) -> Kept | None:
        """`what` names the item for the player, in case it has to be set aside."""
        text = self._as_left[name] = self._text(name)
        if not text:
            return None
        cause = "was damaged"
        try:
            envelope = json.loads(text)
            if envelope["format"] > FORMAT:
                cause = "is from a newer version"
            elif text == _sealed(text[text.index(_DATA) + len(_DATA) : -1]):
                return parse(envelope["data"])
        except _DAMAGE:
            pass
        self._set_aside(name, text)
        self.warnings.append(f"The saved {what} {cause}, and has been set aside.")
        return None

    def save(self, name: str, json_text: str) -> None:
        self._put(name, _sealed(json_text))

    def remove(self, name: str) -> None:
        self._put(name, "")

    def is_as_left(self, name: str) -> bool:
        """False if another tab has changed the item since this one loaded or saved it."""
        return self._text(name) == self._as_left.get(name)

    def _text(self, name: str) -> str:
        return self._unsaved[name] if name in self._unsaved else self._read(PREFIX + name)

    def _put(self, name: str, text: str) -> None:
        self._as_left[name] = text
        if name not in self._off_limits and self._write(PREFIX + name, text):
            self._unsaved.pop(name, None)
            return
        self._unsaved[name] = text
        if not self._has_warned:
            self._has_warned = True
            self.warnings.append(NOT_SAVING)

    def _set_aside(self, name: str, text: str) -> None:
        if not self._write(f"{PREFIX}set-aside:{name}:{crc32(text.encode()):08x}", text):
            self._off_limits.add(name)
        self.remove(name)


def _sealed(json_text: str) -> str:
    """The checksum vouches for a long game's snapshots, so that none is replayed on opening."""
    head = '{"format":' + str(FORMAT) + ',"crc32":' + str(crc32(json_text.encode())) + _DATA
    return "".join((head, json_text, "}"))
