"""Starts MicroPython at build time and keeps its memory, so that the page need not import."""

import json
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from builder import catalogues, frozen, node, romfs, wasm
from builder.packing import packed

RUNTIME = node.MODULES / "@micropython" / "micropython-webassembly-pyscript" / "micropython.wasm"

# Each of these packages is imported nearly whole, and packed as one it is a quarter smaller.
# What a link needs at the start is packed file by file.
_BUNDLED = re.compile(r"solitaire/(_coach|_page/view|_page/commands)/(?!opening)")

# MicroPython would collect garbage before each call returns. The page asks for it between taps.
_IMPORT = """
import gc, sys, vfs
gc.threshold(1 << 20)
sys.path[:] = ["/rom"]
import late_files, solitaire._page.page

def report():
    return " ".join(module.__file__ for module in sys.modules.values())
"""
_SWITCH_TO_LATE_FILES = """
vfs.umount("/rom")
vfs.mount(late_files.LateFiles({places}), "/rom")
from solitaire._text.catalogues import Catalogues, install
install(Catalogues({languages}, late_files.catalogue))
"""
# Garbage stays in memory when it is collected. Blank objects in its place take no room when packed.
# These are run one by one, since a collection waits until its call has returned.
_BLANK_THE_GARBAGE = (
    "used = gc.mem_alloc(); gc.collect()",
    "for _ in range((used - gc.mem_alloc()) // 16): object()",
    "gc.collect()",
)


class Program(NamedTuple):
    """What web/python.js starts an interpreter from."""

    snapshot: bytes
    late: str
    catalogues: str


def program(library: Mapping[str, bytes]) -> Program:
    """Whatever the page's entry imports goes in the snapshot, and every other file stays packed."""
    imported, _ = _run(library, _IMPORT)
    early = {path: data for path, data in library.items() if f"/rom/{path}" in imported}
    late, places = _packed_in_bundles(
        {path: library[path] for path in library if path not in early}
    )
    switch = _SWITCH_TO_LATE_FILES.format(places=places, languages=catalogues.names())
    _, memory = _run(early, _IMPORT, switch, *_BLANK_THE_GARBAGE)
    snapshot = wasm.with_memory(RUNTIME.read_bytes(), frozen.without_frozen_modules(memory))
    return Program(snapshot, late, packed_catalogues(catalogues.compiled()))


def _packed_in_bundles(files: Mapping[str, bytes]) -> tuple[str, dict[str, tuple[int, ...]]]:
    """The text, and the places that late_files.py takes."""
    bundles: dict[str, list[str]] = {}
    for path in files:
        package = _BUNDLED.match(path)
        bundles.setdefault(package[1] if package else path, []).append(path)
    text = ""
    places: dict[str, tuple[int, ...]] = {}
    for paths in bundles.values():
        start, at = len(text), 0
        text += packed(b"".join(files[path] for path in paths))
        for path in paths:
            places |= {str(folder): () for folder in PurePosixPath("/", path).parents}
            places[f"/{path}"] = (start, len(text), at, at + len(files[path]))
            at += len(files[path])
    return text, places


def packed_catalogues(files: Mapping[str, str]) -> str:
    return "".join(f"\n{name} {packed(text.encode())}" for name, text in files.items())


def _run(files: Mapping[str, bytes], *sources: str) -> tuple[list[str], bytes]:
    """The files that the sources have imported, and the memory that they have left."""
    job = {"runtime": str(RUNTIME), "library": romfs.image(files).hex(), "sources": sources}
    output = node.run(Path(__file__).with_suffix(".js"), given=json.dumps(job))
    imported, _, memory = output.partition(b"\n")
    return imported.decode().split(), memory
