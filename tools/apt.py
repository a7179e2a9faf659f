"""Installs the browsers that Debian packages, where that needs no password.

It imports only the standard library, so that it can run while .venv is being made.
"""

import os
import shutil
import subprocess


def missing_packages() -> list[list[str]]:
    """A list for each program, since a package that this system lacks stops its whole list."""
    missing = []
    if not (os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell")):
        missing.append(["chromium-headless-shell", "fonts-dejavu-core", "fonts-liberation"])
    if not (shutil.which("firefox") or shutil.which("firefox-esr")):
        missing.append(["firefox-esr"])
    if not shutil.which("WebKitWebDriver"):
        missing.append(["webkit2gtk-driver"])
    if not shutil.which("Xvfb"):
        missing.append(["xvfb"])
    return missing


def main() -> None:
    """What cannot be installed is left for `tools.browsers` to name."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not (is_root and shutil.which("apt-get") and (missing := missing_packages())):
        return
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for packages in missing:
        command = ["apt-get", "install", "-yqq", *packages]
        subprocess.run(command, env=quiet, stdout=subprocess.DEVNULL, check=False)


if __name__ == "__main__":
    main()
