"""Takes a WebAssembly module apart, as far as the build needs, and puts it together again."""

import re
from collections.abc import Iterable
from io import BytesIO

Sections = dict[int, bytes]  # By their kind.

TYPES, IMPORTS, FUNCTIONS, EXPORTS, CODE, DATA, DATA_COUNT, TAGS = 1, 2, 3, 7, 10, 11, 12, 13
_ORDER = (TYPES, IMPORTS, FUNCTIONS, 4, 5, TAGS, 6, EXPORTS, 8, 9, DATA_COUNT, CODE, DATA)
_HEADER = b"\0asm\1\0\0\0"
_I32_CONST, _END = b"\x41", b"\x0b"
# Memory starts as zeros, so long runs of them are left out.
_FILLED = re.compile(rb"[^\0]+(?:\0{1,255}[^\0]+)*")


class _Reader(BytesIO):
    def number(self) -> int:
        (byte,) = self.read(1)
        return byte if byte < 0x80 else byte & 0x7F | self.number() << 7

    def counted(self) -> bytes:
        return self.read(self.number())


def with_memory(module: bytes, memory: bytes) -> bytes:
    """With other contents for its memory to start with."""
    segments = [
        b"\0" + _I32_CONST + number(run.start()) + _END + counted(run[0])
        for run in _FILLED.finditer(memory.rstrip(b"\0"))
    ]
    return module_of(sections(module) | {DATA: listed(segments), DATA_COUNT: number(len(segments))})


def sections(module: bytes) -> Sections:
    reader, found = _Reader(module.removeprefix(_HEADER)), {}
    while kind := reader.read(1):
        found[kind[0]] = reader.counted()
    return found


def module_of(parts: Sections) -> bytes:
    return _HEADER + b"".join(
        bytes([kind]) + counted(parts[kind]) for kind in _ORDER if kind in parts
    )


def function_types(parts: Sections) -> list[tuple[bytes, bytes]]:
    """The parameters and the results of each, a byte apiece."""
    reader = _Reader(parts[TYPES])
    rows = ((reader.read(1), reader.counted(), reader.counted()) for _ in range(reader.number()))
    return [(parameters, results) for _, parameters, results in rows]


def imported_functions(parts: Sections) -> list[tuple[str, int]]:
    """The name and the type of each, in a module that imports nothing else."""
    reader = _Reader(parts[IMPORTS])
    rows = (
        (reader.counted(), reader.counted(), reader.read(1), reader.number())
        for _ in range(reader.number())
    )
    return [(name.decode(), kind) for _, name, _, kind in rows]


def exported_function(parts: Sections, wanted: str) -> int:
    reader = _Reader(parts[EXPORTS])
    rows = ((reader.counted(), reader.read(1), reader.number()) for _ in range(reader.number()))
    return {name.decode(): index for name, _, index in rows}[wanted]


def bodies(parts: Sections) -> list[bytes]:
    reader = _Reader(parts[CODE])
    return [reader.counted() for _ in range(reader.number())]


def listed(entries: Iterable[bytes]) -> bytes:
    entries = list(entries)
    return number(len(entries)) + b"".join(entries)


def appended(section: bytes, entry: bytes) -> bytes:
    reader = _Reader(section)
    return number(reader.number() + 1) + reader.read() + entry


def counted(content: bytes) -> bytes:
    return number(len(content)) + content


def number(value: int, width: int = 1) -> bytes:
    """Seven bits a byte, the lowest first. The sign bit stays clear, as an address needs."""
    digits: list[int] = []
    while value >= 0x40 or len(digits) + 1 < width:
        digits.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*digits, value])
