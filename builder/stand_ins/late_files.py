"""A file system for what the snapshot lacks. A file is unpacked only when it is opened."""

from __future__ import annotations

import errno
import io
from binascii import a2b_base64
from typing import TYPE_CHECKING

import deflate  # type: ignore[import-not-found]

if TYPE_CHECKING:
    from collections.abc import Callable

_FOLDER, _FILE = 0x4000, 0x8000


class LateFiles:
    read: Callable[[int, int], str]
    read_catalogue: Callable[[str], str]

    def __init__(self, spans: dict[str, tuple[int, int] | None]) -> None:
        """`spans` says where each path lies in the packed text. A folder has None."""
        self._spans = spans

    def mount(self, read_only: bool, make: bool) -> None:
        """MicroPython requires it."""

    def stat(self, path: str) -> tuple[int, ...]:
        if path not in self._spans:
            raise OSError(errno.ENOENT)
        return (_FILE if self._spans[path] else _FOLDER,) + (0,) * 9

    def open(self, path: str, mode: str) -> io.BytesIO:
        span = self._spans.get(path)
        if not span:
            raise OSError(errno.ENOENT)
        return io.BytesIO(_unpacked(LateFiles.read(*span)))


def read_from(read: Callable[[int, int], str], read_catalogue: Callable[[str], str]) -> None:
    """`read` gives the packed text from one place to another, and `read_catalogue` by name."""
    LateFiles.read, LateFiles.read_catalogue = read, read_catalogue


def catalogue(name: str) -> str:
    return _unpacked(LateFiles.read_catalogue(name)).decode()


def _unpacked(text: str) -> bytes:
    data: bytes = deflate.DeflateIO(io.BytesIO(a2b_base64(text)), deflate.GZIP).read()
    return data
