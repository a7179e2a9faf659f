"""A file system for what the snapshot lacks. It unpacks a bundle when a file of it is opened."""

import errno
import io
from binascii import a2b_base64
from collections.abc import Callable

import deflate  # type: ignore[import-not-found]

_FOLDER, _FILE = 0x4000, 0x8000


class LateFiles:
    read: Callable[[str], str]

    def __init__(self, places: dict[str, tuple[str, int, int] | None]) -> None:
        """A file's place is the name of its bundle, and its span there. A folder has none."""
        self._places = places
        self._bundles: dict[str, bytes] = {}

    def mount(self, read_only: bool, make: bool) -> None:
        """MicroPython requires it."""

    def stat(self, path: str) -> tuple[int, ...]:
        if path not in self._places:
            raise OSError(errno.ENOENT)
        return (_FILE if self._places[path] else _FOLDER,) + (0,) * 9

    def open(self, path: str, mode: str) -> io.BytesIO:
        place = self._places.get(path)
        if not place:
            raise OSError(errno.ENOENT)
        bundle, start, end = place
        if bundle not in self._bundles:
            self._bundles[bundle] = _unpacked(bundle)
        return io.BytesIO(self._bundles[bundle][start:end])


def read_from(read: Callable[[str], str]) -> None:
    """`read` gives the packed text of a bundle or a catalogue, by its name."""
    LateFiles.read = read


def catalogue(name: str) -> str:
    return _unpacked(name).decode()


def _unpacked(name: str) -> bytes:
    squeezed = io.BytesIO(a2b_base64(LateFiles.read(name)))
    data: bytes = deflate.DeflateIO(squeezed, deflate.GZIP).read()
    return data
