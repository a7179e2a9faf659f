"""Takes a WebAssembly module apart into its sections, and puts one together."""

import re
from collections.abc import Iterable, Iterator

_HEADER = b"\0asm\1\0\0\0"
CUSTOM, TYPE, IMPORT, FUNCTION, TABLE, GLOBAL, EXPORT, CODE = 0, 1, 2, 3, 4, 6, 7, 10
_DATA, _DATA_COUNT, TAG = 11, 12, 13
_I32_CONST, END = b"\x41", b"\x0b"
# Memory starts as zeros, so long runs of them are left out.
_FILLED = re.compile(rb"[^\0]+(?:\0{1,255}[^\0]+)*")


def with_memory(module: bytes, memory: bytes) -> bytes:
    """The module with other contents for its memory to start with."""
    segments = [
        b"\0" + _I32_CONST + number(run.start()) + END + counted(run[0])
        for run in _FILLED.finditer(memory.rstrip(b"\0"))
    ]
    replaced = {_DATA: listed(segments), _DATA_COUNT: number(len(segments))}
    return joined((kind, replaced.get(kind, old)) for kind, old in sections(module))


def sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    rest = module[len(_HEADER) :]
    while rest:
        length, after = read_number(rest[1:])
        yield rest[0], after[:length]
        rest = after[length:]


def joined(parts: Iterable[tuple[int, bytes]]) -> bytes:
    return _HEADER + b"".join(bytes([kind]) + counted(content) for kind, content in parts)


def listed(items: list[bytes]) -> bytes:
    return number(len(items)) + b"".join(items)


def counted(content: bytes) -> bytes:
    return number(len(content)) + content


def number(value: int) -> bytes:
    """Seven bits a byte, the lowest first. The sign bit stays clear, as an address needs."""
    digits = []
    while value >= 0x40:
        digits.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*digits, value])


def read_number(data: bytes) -> tuple[int, bytes]:
    """The number that `data` begins with, and the rest of it."""
    length = next(place for place, byte in enumerate(data, 1) if byte < 0x80)
    return sum((data[place] & 0x7F) << 7 * place for place in range(length)), data[length:]
