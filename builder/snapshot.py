"""Starts MicroPython at build time and keeps its memory, so that the page need not import."""

import json
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from builder import catalogues, frozen, node, romfs, wasm
from builder.packing import packed

RUNTIME = node.MODULES / "@micropython" / "micropython-webassembly-pyscript" / "micropython.wasm"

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
vfs.mount(late_files.LateFiles({spans}), "/rom")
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
    late = ""
    spans: dict[str, tuple[int, int] | None] = {}
    for path, data in library.items():
        if path not in early:
            text = packed(data)
            spans |= {str(folder): None for folder in PurePosixPath("/", path).parents}
            spans[f"/{path}"] = (len(late), len(late) + len(text))
            late += text
    switch = _SWITCH_TO_LATE_FILES.format(spans=spans, languages=catalogues.names())
    _, memory = _run(early, _IMPORT, switch, *_BLANK_THE_GARBAGE)
    snapshot = wasm.with_memory(RUNTIME.read_bytes(), frozen.without_frozen_modules(memory))
    return Program(snapshot, late, packed_catalogues(catalogues.compiled()))


def packed_catalogues(files: Mapping[str, str]) -> str:
    return "".join(f"\n{name} {packed(text.encode())}" for name, text in files.items())


def _run(files: Mapping[str, bytes], *sources: str) -> tuple[list[str], bytes]:
    """The files that the sources have imported, and the memory that they have left."""
    job = {"runtime": str(RUNTIME), "library": romfs.image(files).hex(), "sources": sources}
    output = node.run(Path(__file__).with_suffix(".js"), given=json.dumps(job))
    imported, _, memory = output.partition(b"\n")
    return imported.decode().split(), memory
