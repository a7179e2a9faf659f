"""Blanks the library that is frozen into MicroPython, such as asyncio, which the page never uses.

Only an import from ".frozen" reads it, and that is not on the page's path. The compiler lays it out
in one stretch: the modules' names, three addresses for each module, and what those point to.
"""

import re
import struct

_NAMES = re.compile(rb"asyncio/event\.py\0(?:[\w/]+\.py\0)+\0")


def without_frozen_modules(memory: bytes) -> bytes:
    names = _NAMES.search(memory)
    if names:
        words = 3 * names[0].count(b".py\0")
        addresses = struct.unpack_from(f"<{words}I", memory, -(-names.end() // 8) * 8)
        modules = list(addresses[::3])
        if names.end() < modules[0] and modules == sorted(modules):
            start, end = names.start(), modules[-1]  # Where the last one ends is not written.
            return memory[:start] + bytes(end - start) + memory[end:]
    raise SystemExit("This MicroPython lays out its frozen modules in another way")
