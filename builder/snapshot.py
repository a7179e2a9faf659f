"""Starts MicroPython at build time and keeps its memory, so that the page need not import."""

import json
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from builder import catalogues, frozen, names, node, romfs, wasm
from builder.packing import packed

RUNTIME = node.MODULES / "@micropython" / "micropython-webassembly-pyscript" / "micropython.wasm"

# Files that are imported together are packed as one, which is a quarter smaller. The first that
# matches takes a file, and the rest are the bundle "other".
BUNDLES = {
    "links": r"solitaire/(_engine/(links|challenges|daily.*)|_page/commands/(opening|daily))\.",
    "dialogs": r"solitaire/_page/view/",
    "commands": r"solitaire/_page/commands/",
    "coach": r"solitaire/(_coach|_worker)/",
}

# MicroPython would collect garbage before each call returns. The page asks for it between taps.
_SET_UP = """
import gc, sys, vfs
gc.threshold(1 << 20)
sys.path[:] = ["/rom"]
gc.collect()

def report():
    return " ".join(module.__file__ for module in sys.modules.values())
"""
_IMPORT = "import late_files, solitaire._page.page"
_SWITCH_TO_LATE_FILES = """
import late_files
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
    parts: dict[str, str]  # The other modules and the catalogues, packed.


def program(library: Mapping[str, bytes]) -> Program:
    """Whatever the page's entry imports goes in the snapshot, and every other file stays packed."""
    imported, _ = _run(library, _SET_UP, _IMPORT)
    early = {path: data for path, data in library.items() if f"/rom/{path}" in imported}
    bundles, places = _bundled({path: library[path] for path in library if path not in early})
    switch = _SWITCH_TO_LATE_FILES.format(places=places, languages=catalogues.names())
    # One at a time, so that each fills the gaps that the last has left.
    imports = [f"__import__({_module(path)!r}); gc.collect()" for path in sorted(early)]
    steps = (*imports, switch, *_BLANK_THE_GARBAGE)
    early[names.FILE] = names.listing(_run(early, _SET_UP, *steps)[1])
    _, memory = _run(early, _SET_UP, names.LEARN_THEM, *_BLANK_THE_GARBAGE, *steps)
    memory = names.without_lists(names.with_sorted_pools(memory), early.values())
    snapshot = wasm.with_memory(RUNTIME.read_bytes(), frozen.without_frozen_modules(memory))
    parts = bundles | {name: text.encode() for name, text in catalogues.compiled().items()}
    return Program(snapshot, {name: packed(data) for name, data in parts.items()})


def _module(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _bundled(files: Mapping[str, bytes]) -> tuple[dict[str, bytes], dict[str, object]]:
    """Each bundle by its name, and the places that late_files.py takes."""
    bundles: dict[str, bytes] = {}
    places: dict[str, object] = {}
    for path, data in files.items():
        name = next((name for name, paths in BUNDLES.items() if re.match(paths, path)), "other")
        start = len(bundles.setdefault(name, b""))
        bundles[name] += data
        places |= dict.fromkeys(map(str, PurePosixPath("/", path).parents))
        places[f"/{path}"] = (name, start, start + len(data))
    return bundles, places


def _run(files: Mapping[str, bytes], *sources: str) -> tuple[list[str], bytes]:
    """The files that the sources have imported, and the memory that they have left."""
    job = {"runtime": str(RUNTIME), "library": romfs.image(files).hex(), "sources": sources}
    output = node.run(Path(__file__).with_suffix(".js"), given=json.dumps(job))
    imported, _, memory = output.partition(b"\n")
    return imported.decode().split(), memory
