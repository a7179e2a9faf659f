"""A tab of an earlier release, run from its own source in the repository's history."""

import functools
import importlib
import io
import json
import subprocess
import sys
import tempfile
import zipfile

import pytest

from builder import ROOT

FIRST, SECOND = "30edd70", "75d7727"
_PAGES = {FIRST: "_table.page", SECOND: "_page.page"}
_FOLDER = tempfile.TemporaryDirectory()


@functools.cache
def _page_class(commit):
    """Its package is renamed, so that it can stand beside today's."""
    command = ["git", "archive", "--format=zip", commit + ":src/solitaire"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this copy of the repository lacks commit {commit}")
    package, path = "solitaire_" + commit, f"{_FOLDER.name}/{commit}.zip"
    with zipfile.ZipFile(io.BytesIO(archive.stdout)) as old, zipfile.ZipFile(path, "w") as new:
        for name in [name for name in old.namelist() if name.endswith(".py")]:
            source = old.read(name).replace(b"from solitaire.", f"from {package}.".encode())
            new.writestr(f"{package}/{name}", b"" if name == "__init__.py" else source)
    sys.path.append(path)
    return importlib.import_module(f"{package}.{_PAGES[commit]}").Page


class EarlierTab:
    """Its storage never fails, and what it keeps for itself alone is dropped."""

    def __init__(self, commit, storage, fragment="", date="2026-12-25"):
        self.storage, self.date, self.now, self.epoch = storage, date, 1000, 1_800_000_000_000
        self.page = _page_class(commit)(lambda key: storage.get(key, ""), self._write, commit)
        opening = {"address": "https://cards.example/", "fragment": fragment.lstrip("#")}
        self.send("start", in_view=True, width=390, height=664, **opening)

    def _write(self, key, text):
        if not text:
            self.storage.pop(key, None)
        elif not key.startswith("solitaire:tab:"):
            self.storage[key] = text
        return True

    def send(self, event_type, **fields):
        self.now += 400
        clocks = {"now": self.now, "moment": self.epoch + self.now, "date": self.date}
        return json.loads(self.page.handle(json.dumps({"type": event_type} | clocks | fields)))

    def do(self, *actions):
        for action in actions:
            self.send("action", action=action, typed="")

    def draw(self):
        self.send("key", key="d", repeats=False, on_a_button=False)
