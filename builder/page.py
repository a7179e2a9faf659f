"""Assembles the one self-contained HTML file."""

import base64
import hashlib
import html
import json
import re
from pathlib import Path

from builder import BUILT, ROOT, catalogues, micropython, node, outer_words, snapshot
from builder.packing import packed

WEB = ROOT / "web"
# Before 115, Chrome starts no large WebAssembly module synchronously, as web/emscripten.js does.
OLDEST_BROWSERS = {"Chrome": "115", "Firefox": "115", "Safari": "16.4"}


def sources() -> list[Path]:
    web = [path for path in WEB.rglob("*") if path.is_file()]
    tools = [*(ROOT / "builder").glob("*.py"), *(ROOT / "builder").glob("*.js")]
    python = [*micropython.sources(), *catalogues.sources()]
    return [*web, *python, BUILT / "core.wasm", *tools, ROOT / "package-lock.json"]


def build_page() -> bytes:
    node.install_packages()
    script, style = _in_ascii(_bundle(WEB / "main.js")), _bundle(WEB / "style" / "all.css")
    program = snapshot.program(micropython.library())
    parts = {
        "snapshot": packed(program.snapshot),
        "late": program.late,
        "catalogues": program.catalogues,
        "core": packed((BUILT / "core.wasm").read_bytes()),
        "worker": packed(_bundle(WEB / "worker.js").encode()),
    }
    slots = {
        "build": hashlib.sha256(repr((script, style, program)).encode()).hexdigest()[:16],
        "policy": _policy(script, style),
        "notice": (WEB / "micropython-notice.txt").read_text("utf-8"),
        "failures": html.escape(json.dumps(outer_words.of_folder("web/")), quote=False),
        "noscript": outer_words.noscript(),
        "style": f"<style>{style}</style>",
        "script": f"<script>{script}</script>",
        "parts": "\n".join(
            f'<template id="{name}-part">{html.escape(text, quote=False)}</template>'
            for name, text in parts.items()
        ),
    }
    template = (WEB / "page.html").read_text("utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots[slot[1]], template).encode()


def _bundle(entry: Path) -> str:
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
