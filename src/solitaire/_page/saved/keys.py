"""A stored value's name and format, and the envelope that says which version it is in."""

import json
from binascii import crc32
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

HEAD = 32  # So many characters of a sealed text hold its checksum.
_DATA = ',"data":'


class DamagedError(Exception):
    """The text is not what this or any earlier release wrote."""


class NewerError(Exception):
    """The text is in a format that a later release brought in."""


class UnopenedError(Exception):
    """The text is as it was written, so the fault is in the code that reads it."""


@dataclass(frozen=True)
class Key:
    """To change a format, add a migration: the first turns version 1's data into version 2's."""

    name: str
    if_damaged: str  # What the player is told: a deferred message.
    parse: Callable[[Any], Any]  # From JSON data of the latest version.
    dump: Callable[[Any], str] = json.dumps
    migrations: tuple[Callable[[Any], Any], ...] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def sealed(self, value: Any) -> str:
        """The checksum vouches for a long game's snapshots, so that none is replayed on opening."""
        text = self.dump(value)
        head = '{"format":' + str(self.version) + ',"crc32":' + str(crc32(text.encode()))
        return "".join((head, _DATA, text, "}"))

    def unsealed(self, text: str) -> Any:
        head, _, data = text[:-1].partition(_DATA)
        try:
            envelope = json.loads(head + "}")
            version = envelope["format"]
            if version > self.version:
                raise NewerError
            is_whole = version >= 1 and envelope["crc32"] == crc32(data.encode())
        except (ValueError, KeyError, TypeError):
            raise DamagedError
        if not is_whole or not text.endswith("}"):
            raise DamagedError
        try:
            return self.migrated(json.loads(data), version)
        except Exception:
            raise UnopenedError

    def migrated(self, data: Any, version: int) -> Any:
        for migrate in self.migrations[version - 1 :]:
            data = migrate(data)
        return self.parse(data)


def unknown_fields(saved: dict[str, Any], known: tuple[str, ...]) -> dict[str, Any]:
    """What a later release has added, to be saved again as it is."""
    return {name: value for name, value in saved.items() if name not in known}
