"""Finds a real Chromium. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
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


def install() -> None:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if is_root and shutil.which("apt-get"):
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        packages = ["chromium", "fonts-dejavu-core", "fonts-liberation"]
        if subprocess.run(["apt-get", "install", "-yqq", *packages], env=quiet).returncode == 0:
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as started:
        found = executable(started)
    if not found:
        install()
