"""Installs Debian's packages, where that needs no password."""

import os
import shutil
import subprocess
from functools import cache


def install(*packages: str) -> bool:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not is_root or not shutil.which("apt-get"):
        return False
    _update()
    command = ["apt-get", "install", "-yqq", *packages]
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=quiet, stdout=subprocess.DEVNULL).returncode == 0


@cache
def _update() -> None:
    subprocess.run(["apt-get", "update", "-qq"], check=False)
