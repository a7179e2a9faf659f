"""Writes MicroPython's read-only file system, from which bytecode runs where it lies.

An image is one record. A record is its kind, its length and its content, which may hold others.
"""

from collections.abc import Mapping

_DATA, _FOLDER, _FILE, _IMAGE = 2, 4, 5, 0x14A6B1


def image(files: Mapping[str, bytes]) -> bytes:
    """`files` are by path, with "/" after each folder."""
    return _record(_IMAGE, _entries(files))


def _entries(files: Mapping[str, bytes]) -> bytes:
    folders: dict[str, dict[str, bytes]] = {}
    entries = b""
    for path, data in files.items():
        name, _, rest = path.partition("/")
        if rest:
            folders.setdefault(name, {})[rest] = data
        else:
            entries += _record(_FILE, _counted(name.encode()) + _record(_DATA, data))
    for name, inside in folders.items():
        entries += _record(_FOLDER, _counted(name.encode()) + _entries(inside))
    return entries


def _record(kind: int, content: bytes) -> bytes:
    return _number(kind) + _counted(content)


def _counted(content: bytes) -> bytes:
    return _number(len(content)) + content


def _number(value: int) -> bytes:
    """Seven bits a byte, the highest first; the top bit says that more follow."""
    digits = [value & 0x7F]
    while value := value >> 7:
        digits.insert(0, value & 0x7F | 0x80)
    return bytes(digits)
