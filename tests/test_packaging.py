"""Installs outside the checkout, as users do, and plays the result."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
import venv
import zipfile
from pathlib import Path

import pytest

from builder import ROOT

SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout[-1500:] + done.stderr[-3000:]
    return done.stdout


def without_node(folder):
    """The environment with a PATH that holds git and little else."""
    folder.mkdir()
    tools = [path for name in ("git", "sh", "uname") if (path := shutil.which(name))]
    if os.name == "nt":
        return os.environ | {"PATH": os.pathsep.join(str(Path(tool).parent) for tool in tools)}
    for tool in tools:
        (folder / Path(tool).name).symlink_to(tool)
    return os.environ | {"PATH": str(folder)}


def source(kind, folder):
    if kind == "git":
        return f"git+{ROOT.as_uri()}"
    run(sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", folder, cwd=ROOT)
    (built,) = folder.iterdir()
    if kind == "wheel":
        assert built.name.endswith("-py3-none-any.whl")
        names = {Path(name).name for name in zipfile.ZipFile(built).namelist()}
        assert {"py.typed", "game.html", "core.wasm", "LICENSE", "micropython-notice.txt"} <= names
    return str(built)


def served_page(solitaire, folder, environment):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [solitaire, "--no-browser", "--port", str(port), "--data", folder / "data"]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, cwd=folder, env=environment) as server:
        try:
            for _ in range(300):
                try:
                    return direct.open(f"http://127.0.0.1:{port}/game.html").read()
                except OSError:
                    time.sleep(0.1)
        finally:
            server.terminate()
    raise AssertionError("the server never answered")


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_it_installs_serves_and_solves_with_no_node_on_path(kind, tmp_path):
    if kind == "git" and not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    environment, scripts = without_node(tmp_path / "path"), tmp_path / "venv" / SCRIPTS
    venv.create(tmp_path / "venv", with_pip=True)
    wanted = source(kind, tmp_path / "dist")
    run(scripts / "python", "-m", "pip", "install", "--no-compile", wanted, env=environment)

    solved = run(scripts / "solitaire", "solve", "1", "--json", cwd=tmp_path, env=environment)
    assert json.loads(solved)["cards"] == json.loads(solved)["at_most"]
    assert b'id="runtime"' in served_page(scripts / "solitaire", tmp_path, environment)
