"""The site's files, the same whether they are served or written to a folder."""

import hashlib
import json
from importlib.resources import files

from solitaire._site import SiteError
from solitaire._site.boards import modes_for_page

INDEX, GAME, WORKER = "index.html", "game.html", "offline-worker.js"


def game_page() -> bytes:
    page = files("solitaire") / "_built" / GAME
    if not page.is_file():
        raise SiteError("the game's page has not been built; run `make build`")
    return page.read_bytes()


def site_files(*, api: bool) -> dict[str, bytes]:
    """Each file by name. Without the `api`, the host page keeps best scores on the device."""
    from solitaire._site.icons import icon_files  # Exporting the game alone draws nothing.

    sources = (files("solitaire") / "_site" / "host").iterdir()
    site = {file.name: file.read_bytes() for file in sources if not file.name.startswith(".")}
    site |= {GAME: game_page(), **icon_files()}
    site[INDEX] = _filled(site[INDEX], "site", {"api": api, "modes": modes_for_page()})
    return _with_worker_stamped(site)


def _with_worker_stamped(site: dict[str, bytes]) -> dict[str, bytes]:
    """A browser looks for a new version in the worker alone, so any change must show there."""
    digests = {name: hashlib.sha256(site[name]).hexdigest() for name in sorted(site)}
    version = hashlib.sha256(json.dumps(digests).encode()).hexdigest()[:16]
    stored = {"./" if name == INDEX else name: digests[name] for name in digests if name != WORKER}
    worker = _filled(_filled(site[WORKER], "version", version), "files", json.dumps(stored))
    return site | {WORKER: worker}


def _filled(template: bytes, name: str, value: object) -> bytes:
    """Puts JSON in place of the string "{{name}}", so that a template is valid as it stands."""
    return template.replace(b'"{{%s}}"' % name.encode(), json.dumps(value).encode())
