"""Assembles the one self-contained HTML file."""

import base64
import hashlib
import html
import json
import re
from pathlib import Path

from builder import BUILT, ROOT, catalogues, face_down, micropython, node, outer_words, snapshot
from builder.packing import packed

WEB = ROOT / "web"
# Before 115, Chrome starts no large WebAssembly module synchronously, as web/emscripten.js does.
OLDEST_BROWSERS = {"Chrome": "115", "Firefox": "115", "Safari": "16.4"}
# Each part is put to use as it arrives. The languages come between these. A command that is late
# leads to the other late files, so "commands" is the last of Python.
_FIRST_PARTS = ("regions", "snapshot", "links")
_LAST_PARTS = ("dialogs", "other", "coach", "commands", "core", "worker")


def sources() -> list[Path]:
    web = [path for path in WEB.rglob("*") if path.is_file()]
    tools = [*(ROOT / "builder").glob("*.py"), *(ROOT / "builder").glob("*.js")]
    python = [*micropython.sources(), *catalogues.sources()]
    return [*web, *python, BUILT / "core.wasm", *tools, ROOT / "package-lock.json"]


def build_page() -> bytes:
    node.install_packages()
    script, style = _in_ascii(bundle(WEB / "main.js")), bundle(WEB / "style" / "all.css")
    program = snapshot.program(micropython.library())
    parts = program.parts | {
        "snapshot": packed(program.snapshot),
        "core": packed((BUILT / "core.wasm").read_bytes()),
        "worker": packed(bundle(WEB / "worker.js").encode()),
    }
    order = [*_FIRST_PARTS, *(name for name in parts if name not in _FIRST_PARTS + _LAST_PARTS)]
    slots = {
        "build": hashlib.sha256(repr((script, style, program)).encode()).hexdigest()[:16],
        "policy": _policy(script, style),
        "notice": (WEB / "micropython-notice.txt").read_text("utf-8"),
        "failures": html.escape(json.dumps(outer_words.of_folder("web/")), quote=False),
        "noscript": outer_words.noscript(),
        "style": f"<style>{style}</style>",
        "script": f"<script>{script}</script>",
        "face_down": face_down.table(),
        "parts": "\n".join(
            f'<template id="{name}-part">{parts[name]}</template>'
            for name in [*order, *_LAST_PARTS]
        ),
    }
    template = (WEB / "page.html").read_text("utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots[slot[1]], template).encode()


def bundle(entry: Path) -> str:
    target = ",".join(name.lower() + version for name, version in OLDEST_BROWSERS.items())
    options = ("--bundle", "--minify", f"--target={target}")
    esbuild = node.MODULES / "esbuild" / "bin" / "esbuild"
    return node.run(esbuild, str(entry), *options).decode().strip()


def _in_ascii(script: str) -> str:
    """One other character makes a browser hold the page at two bytes each. esbuild leaves some."""
    return re.sub(r"[^\0-\x7f]", lambda found: json.dumps(found[0])[1:-1], script)


def _policy(script: str, style: str) -> str:
    """The page may run what it holds, and may ask for nothing from anywhere."""

    def allow(text: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; script-src {allow(script)} 'wasm-unsafe-eval'; "
        f"style-src {allow(style)}; worker-src blob:; img-src data:; "
        "base-uri 'none'; form-action 'none'"
    )
