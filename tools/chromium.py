"""Finds a real Chromium. Run as a module, it installs Playwright's if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

# The first is the same engine without the browser's own windows, and takes half the CPU time.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def executable(playwright: Playwright) -> str | None:
    """The browser named by $CHROMIUM, or one on PATH, or Playwright's own."""
    candidates = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES)]
    candidates.append(playwright.chromium.executable_path)
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    path = executable(playwright)
    if not path:
        raise SystemExit("No Chromium was found: run `python -m tools.chromium`, or set $CHROMIUM.")
    return playwright.chromium.launch(executable_path=path, args=[*_QUIET, *flags])


def ensure() -> None:
    with sync_playwright() as playwright:
        found = executable(playwright)
    if not found:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    ensure()
