"""Finds Firefox and WebKit. Run as a module, it fetches what `tools.apt` has not installed.

A browser that is still missing is named and passed over, except in CI, where that is a failure.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools import chromium

_GECKODRIVER_HOME = Path(sys.prefix) / "geckodriver"
_PROGRAMS = {"Firefox": ("firefox", "geckodriver"), "WebKit": ("WebKitWebDriver", "Xvfb")}


def find(program: str) -> str | None:
    return (
        shutil.which(program)
        or shutil.which(f"{program}-esr")
        or shutil.which(program, path=_GECKODRIVER_HOME / "bin")
    )


def why_missing(browser: str) -> str | None:
    absent = " and ".join(program for program in _PROGRAMS[browser] if not find(program))
    return f"{browser} cannot be tested here: it needs {absent} on PATH." if absent else None


def are_required() -> bool:
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def install_geckodriver() -> None:
    """Debian has no package of it."""
    if find("firefox") and not find("geckodriver") and shutil.which("micromamba"):
        place = ["--prefix", str(_GECKODRIVER_HOME), "--channel", "conda-forge"]
        subprocess.run(["micromamba", "create", "-qy", *place, "geckodriver"], check=False)


def main() -> int:
    chromium.ensure()
    install_geckodriver()
    reasons = [reason for browser in _PROGRAMS if (reason := why_missing(browser))]
    for reason in reasons:
        print(reason, file=sys.stderr)
    return 1 if reasons and are_required() else 0


if __name__ == "__main__":
    sys.exit(main())
