"""A file system for what the snapshot lacks. It unpacks a bundle when a file of it is opened."""

import errno
import io
from binascii import a2b_base64
from collections.abc import Callable

import deflate  # type: ignore[import-not-found]

_FOLDER, _FILE = 0x4000, 0x8000


class LateFiles:
    read: Callable[[int, int], str]
    read_catalogue: Callable[[str], str]

    def __init__(self, places: dict[str, tuple[int, ...]]) -> None:
        """A file's place is its bundle's span in the text, then its own span in the bundle."""
        self._places = places
        self._bundles: dict[int, bytes] = {}

    def mount(self, read_only: bool, make: bool) -> None:
        """MicroPython requires it."""

    def stat(self, path: str) -> tuple[int, ...]:
        if path not in self._places:
            raise OSError(errno.ENOENT)
        return (_FILE if self._places[path] else _FOLDER,) + (0,) * 9

    def open(self, path: str, mode: str) -> io.BytesIO:
        if not self._places.get(path):
            raise OSError(errno.ENOENT)
        start, end, first, last = self._places[path]
        if start not in self._bundles:
            self._bundles[start] = _unpacked(LateFiles.read(start, end))
        return io.BytesIO(self._bundles[start][first:last])


def read_from(read: Callable[[int, int], str], read_catalogue: Callable[[str], str]) -> None:
    """`read` gives the packed text from one place to another, and `read_catalogue` by name."""
    LateFiles.read, LateFiles.read_catalogue = read, read_catalogue


def catalogue(name: str) -> str:
    return _unpacked(LateFiles.read_catalogue(name)).decode()


def _unpacked(text: str) -> bytes:
    data: bytes = deflate.DeflateIO(io.BytesIO(a2b_base64(text)), deflate.GZIP).read()
    return data
