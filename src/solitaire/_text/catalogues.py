"""The languages that there are. The build supplies them; without it there is only English."""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace

from solitaire._text.language import ENGLISH, Formats, Language

KEYS = "keys"  # The file that says which message each line of a catalogue is.
# Each line of this file is a language or "*", some regions, a tab, and their `Formats` as JSON.
REGIONS = "regions"

_TRADITIONAL_CHINESE = ("zh-hant", "zh-tw", "zh-hk", "zh-mo")


class Catalogues:
    """`names` are each language's own, by its tag. `read` gives the file of a tag, KEYS or REGIONS.

    A catalogue's first line is its `Formats` as JSON, and each of the others is a message.
    """

    def __init__(self, names: dict[str, str], read: Callable[[str], str]) -> None:
        self.names, self._read = dict(names, en="English"), read
        self._unpacked = {"en ": ENGLISH}

    def best_for(self, wanted: Iterable[str]) -> str:
        """The first that there is of tags such as "pt-PT" or "DE", or else nothing."""
        reads_traditional = False
        for tag in wanted:
            exact = tag.lower().replace("_", "-")
            # Simplified is another script. Browsers add a plain "zh" after either.
            if exact[:7] in _TRADITIONAL_CHINESE or (reads_traditional and exact == "zh"):
                reads_traditional = True
                continue
            found = [known for known in self.names if _base(known) == _base(exact)]
            if found:
                return min(found, key=lambda known: (known.lower() != exact, known))
        return ""

    def language(self, tag: str, region: str = "") -> Language:
        """With the numbers and dates of a region such as "MX", where it has its own."""
        name = f"{tag} {region}"
        if name not in self._unpacked:
            self._unpacked[name] = self._in_region(tag, region) if region else self._unpack(tag)
        return self._unpacked[name]

    def _unpack(self, tag: str) -> Language:
        lines = self._read(tag).split("\n")
        keys = json.loads(self._read(KEYS))
        return Language(Formats(**json.loads(lines[0])), dict(zip(keys, lines[1:])))

    def _in_region(self, tag: str, region: str) -> Language:
        language = self.language(tag)
        formats = language.formats
        for line in self._read(REGIONS).split("\n"):
            places, _, changes = line.partition("\t")
            names = places.split(" ")
            if names[0] in (tag, "*") and region in names:
                formats = replace(formats, **json.loads(changes))
        return Language(formats, language.messages)


def region_of(wanted: list[str]) -> str:
    """That of a browser's first language. Later ones often include en-US, wherever it is."""
    for tag in wanted:
        regions = [part for part in tag.split("-")[1:3] if len(part) == 2 or part.isdigit()]
        if regions and _base(tag) == _base(wanted[0]):
            return regions[0].upper()
    return ""


def _base(tag: str) -> str:
    return tag.split("-")[0]


_installed = Catalogues({}, lambda name: "")


def installed() -> Catalogues:
    return _installed


def install(catalogues: Catalogues) -> None:
    global _installed
    _installed = catalogues
