"""Gives a WebAssembly module other contents for its memory to start with."""

import re
from collections.abc import Iterator

_HEADER_BYTES = 8
_DATA, _DATA_COUNT = 11, 12
_I32_CONST, _END = b"\x41", b"\x0b"
# Memory starts as zeros, so long runs of them are left out.
_FILLED = re.compile(rb"[^\0]+(?:\0{1,255}[^\0]+)*")


def with_memory(module: bytes, memory: bytes) -> bytes:
    segments = [
        b"\0" + _I32_CONST + _number(run.start()) + _END + _counted(run[0])
        for run in _FILLED.finditer(memory.rstrip(b"\0"))
    ]
    count = _number(len(segments))
    replaced = {_DATA: count + b"".join(segments), _DATA_COUNT: count}
    sections = (
        bytes([kind]) + _counted(replaced.get(kind, old)) for kind, old in _sections(module)
    )
    return module[:_HEADER_BYTES] + b"".join(sections)


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    at = _HEADER_BYTES
    while at < len(module):
        kind, length = module[at], 0
        for place, byte in enumerate(module[at + 1 : at + 6]):
            length |= (byte & 0x7F) << 7 * place
            if byte < 0x80:
                break
        start = at + place + 2
        at = start + length
        yield kind, module[start:at]


def _counted(content: bytes) -> bytes:
    return _number(len(content)) + content


def _number(value: int) -> bytes:
    """Seven bits a byte, the lowest first. The sign bit stays clear, as an address needs."""
    digits = []
    while value >= 0x40:
        digits.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*digits, value])
