"""Rebuilds an artefact only when the content of its sources has changed."""

import hashlib
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from builder import BUILT, PACKAGE, QUICK, catalogues, core, icons, outer_words, page


def build_all() -> None:
    _refresh("core.wasm", core.sources(), core.compile_core)
    _refresh("game.html", page.sources(), page.build_page, "quick" if QUICK else "")
    _refresh(
        "site-words.json", [*catalogues.sources(), Path(outer_words.__file__)], outer_words.for_site
    )
    host = PACKAGE / "_site" / "host"
    _refresh("host.js", host.glob("*.js"), lambda: page.bundle(host / "host.js").encode())
    for size in icons.SIZES:
        _refresh(f"icon-{size}.png", [icons.SOURCE], partial(icons.png, size))


def _refresh(name: str, sources: Iterable[Path], make: Callable[[], bytes], kind: str = "") -> None:
    digest = hashlib.sha256(kind.encode())
    for source in sorted(sources):
        digest.update(source.name.encode() + source.read_bytes())
    target, stamp = BUILT / name, BUILT / f"{name}.sources"
    if target.exists() and stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    print(f"Building {name}", file=sys.stderr)
    BUILT.mkdir(exist_ok=True)
    target.write_bytes(make())
    stamp.write_text(digest.hexdigest())
