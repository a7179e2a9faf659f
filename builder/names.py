"""Lets MicroPython find its interned names (qstrs) by binary search.

It looks every new string up among them, one by one, unless a pool of them is
marked as sorted. So the snapshot learns all of its names first, in order.
"""

import json
import struct
from collections.abc import Iterable, Iterator

FILE = "names.json"
LEARN_THEM = f"""
import json
for name in json.load(open("/rom/{FILE}")):
    hasattr(json, name)
"""
# The pool before, the names in all before it, its room, its names, its hashes and its lengths.
_POOL = struct.Struct("<6I")
_SORTED = 1 << 31
_BLOCK_BYTES = 16
_MOST_UNSORTED = 200


def listing(memory: bytes) -> bytes:
    """The FILE of all names that an interpreter has learnt."""
    names = sorted(name for _, pool in _pools(memory) for name in pool)
    return json.dumps([name.decode() for name in names], ensure_ascii=False).encode()


def with_sorted_pools(memory: bytes) -> bytes:
    """Each is also left with no room, so that a later name starts a new one."""
    changed, unsorted = bytearray(memory), 0
    for at, names in _pools(memory):
        before, earlier, _, count, *rest = _POOL.unpack_from(memory, at)
        if names == sorted(names):
            _POOL.pack_into(changed, at, before, earlier | _SORTED, count, count, *rest)
        else:
            unsorted += count
    if changed == memory or unsorted > _MOST_UNSORTED:
        raise SystemExit("This MicroPython keeps its names in another way")
    return bytes(changed)


def without_lists(memory: bytes, files: Iterable[bytes]) -> bytes:
    """Blanks each module's own list of its names, which is read only when it is imported."""
    for file in files:
        listed = _list_in(file) if file.startswith(b"M") else file
        memory = memory.replace(file, file.replace(listed, bytes(len(listed)), 1), 1)
    return memory


def _pools(memory: bytes) -> Iterator[tuple[int, list[bytes]]]:
    for at in range(0, len(memory.rstrip(b"\0")), _BLOCK_BYTES):
        _, _, room, count, hashes, lengths = _POOL.unpack_from(memory, at)
        if count and hashes == at + _POOL.size + 4 * room and lengths == hashes + 2 * room:
            starts = struct.unpack_from(f"<{count}I", memory, at + _POOL.size)
            sizes = memory[lengths : lengths + count]
            yield (
                at,
                [memory[start : start + size] for start, size in zip(starts, sizes, strict=True)],
            )


def _list_in(module: bytes) -> bytes:
    """After a header and two counts, each name is a built-in one's odd number, or is spelt out."""
    count, at = _number(module, 4)
    _, at = _number(module, at)
    for _ in range(count):
        code, at = _number(module, at)
        at += 0 if code & 1 else code // 2 + 1
    return module[:at]


def _number(data: bytes, at: int) -> tuple[int, int]:
    """Seven bits a byte, the highest first. Also gives where it ends."""
    value = 0
    while data[at] & 0x80:
        value, at = value << 7 | data[at] & 0x7F, at + 1
    return value << 7 | data[at], at + 1
