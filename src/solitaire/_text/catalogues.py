"""The languages that there are. The build supplies them; without it there is only English."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from solitaire._text.language import ENGLISH, Formats, Language

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

KEYS = "keys"  # The file that says which message each line of a catalogue is.


class Catalogues:
    """`names` are each language's own, by its tag. `read` gives the file of a tag, or KEYS.

    A catalogue's first line is its `Formats` as JSON, and each of the others is a message.
    """

    def __init__(self, names: dict[str, str], read: Callable[[str], str]) -> None:
        self.names, self._read = dict(names, en="English"), read
        self._unpacked = {"en": ENGLISH}

    def best_for(self, wanted: Iterable[str]) -> str:
        """The first that there is of tags such as "pt-PT" or "DE", or else nothing."""
        for tag in wanted:
            exact = tag.lower().replace("_", "-")
            found = [known for known in self.names if _base(known) == _base(exact)]
            if found:
                return min(found, key=lambda known: (known.lower() != exact, known))
        return ""

    def language(self, tag: str) -> Language:
        if tag not in self._unpacked:
            lines = self._read(tag).split("\n")
            keys = json.loads(self._read(KEYS))
            formats = Formats(**json.loads(lines[0]))
            self._unpacked[tag] = Language(formats, dict(zip(keys, lines[1:])))
        return self._unpacked[tag]


def _base(tag: str) -> str:
    return tag.split("-")[0]


_installed = Catalogues({}, lambda name: "")


def installed() -> Catalogues:
    return _installed


def install(catalogues: Catalogues) -> None:
    global _installed
    _installed = catalogues
