"""The site's files, the same whether they are served or written to a folder."""

import hashlib
import json
from importlib.resources import files

from solitaire._site import SiteError
from solitaire._site.boards import modes_for_page

INDEX, GAME, WORKER = "index.html", "game.html", "offline-worker.js"
MANIFEST = "app.webmanifest"
_ICONS = ("icon-180.png", "icon-192.png", "icon-512.png")


def game_page() -> bytes:
    return _built(GAME)


def site_files(*, api: bool) -> dict[str, bytes]:
    """Each file by name. Without the `api`, the host page keeps best scores on the device."""
    sources = files("solitaire") / "_site" / "host"
    site = {name: (sources / name).read_bytes() for name in (INDEX, WORKER, MANIFEST, "host.css")}
    site |= {GAME: game_page()} | {name: _built(name) for name in ("host.js", *_ICONS)}
    built = json.loads(_built("site-words.json"))
    about = {"api": api, "modes": modes_for_page(), "words": built["words"]}
    index = site[INDEX].replace(b"{{noscript}}", built["noscript"].encode())
    site[INDEX] = _filled(index, "site", about)
    for tag, words in built["words"].items():
        site[f"app.{tag}.webmanifest"] = _translated_manifest(site[MANIFEST], tag, words)
    return _with_worker_stamped(site)


def _built(name: str) -> bytes:
    file = files("solitaire") / "_built" / name
    if not file.is_file():
        raise SiteError("the game's page has not been built; run `make build`")
    return file.read_bytes()


def _translated_manifest(english: bytes, tag: str, words: dict[str, str]) -> bytes:
    """Its `start_url` stays, so a browser takes them all for one app."""
    manifest = json.loads(english) | {"lang": tag}
    for field in ("name", "short_name", "description"):
        manifest[field] = words.get(manifest[field], manifest[field])
    return json.dumps(manifest, indent=2).encode()


def _with_worker_stamped(site: dict[str, bytes]) -> dict[str, bytes]:
    """A browser looks for a new version in the worker alone, so any change must show there."""
    digests = {name: hashlib.sha256(site[name]).hexdigest() for name in sorted(site)}
    version = hashlib.sha256(json.dumps(digests).encode()).hexdigest()[:16]
    stored = {"./" if name == INDEX else name: digests[name] for name in digests if name != WORKER}
    worker = _filled(_filled(site[WORKER], "version", version), "files", json.dumps(stored))
    return site | {WORKER: worker}


def _filled(template: bytes, name: str, value: object) -> bytes:
    """Puts JSON in place of the string "{{name}}", so that a template is valid as it stands."""
    text = json.dumps(value).replace("<", "\\u003c")  # Or it could end a <script>.
    return template.replace(b'"{{%s}}"' % name.encode(), text.encode())
