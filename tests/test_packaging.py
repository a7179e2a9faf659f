"""Installs outside the checkout, as users do, and plays the result.

The wheel is installed with the oldest dependencies that pyproject.toml allows.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import tomllib
import urllib.request
import venv
import zipfile
from pathlib import Path

import pytest

from builder import ROOT

SCRIPTS = "Scripts" if os.name == "nt" else "bin"
ON_A_CLUSTER = """
import subprocess, sys
from distributed import LocalCluster

here = {"protocol": "tcp", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
with LocalCluster(n_workers=1, processes=False, **here) as cluster:
    command = ["simulate", "--deals", "2", "--scheduler", cluster.scheduler_address]
    subprocess.run([sys.executable, "-m", "solitaire", *command], check=True)
"""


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
    run(sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", folder, cwd=ROOT)
    (built,) = folder.iterdir()
    if kind == "wheel":
        assert built.name.endswith("-py3-none-any.whl")
        names = {Path(name).name for name in zipfile.ZipFile(built).namelist()}
        assert {"py.typed", "game.html", "core.wasm", "LICENSE", "micropython-notice.txt"} <= names
    return str(built)


def lower_bounds():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["dask"]
    assert all(">=" in requirement for requirement in wanted)
    return [requirement.replace(">=", "==") for requirement in wanted]


def check_served(solitaire, folder, environment):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [solitaire, "--no-browser", "--port", str(port), "--data", folder / "data"]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, cwd=folder, env=environment) as server:
        try:
            for _ in range(300):
                try:
                    socket.create_connection(("127.0.0.1", port)).close()
                    break
                except OSError:
                    time.sleep(0.1)
            url = f"http://127.0.0.1:{port}/"
            assert b"<title>Solitaire</title>" in direct.open(f"{url}game.html").read()
            record = b'{"format": 1, "game": "vegas", "draw": 3, "deal": 1}'
            assert json.load(direct.open(f"{url}api/scores", record))["best"] == -52
            assert "/api/best" in json.load(direct.open(f"{url}openapi.json"))["paths"]
        finally:
            server.terminate()


def check_commands(scripts, **options):
    """Where Typer, Rich and Dask show their age: help, a usage error, a report and a cluster."""
    solitaire = scripts / "solitaire"
    assert "--port" in run(solitaire, "serve", "--help", **options)
    assert "Deal 7" in run(solitaire, "solve", "7", **options)
    for wrong in (["replay"], ["serve", "--port", "x"]):
        refused = subprocess.run([solitaire, *wrong], capture_output=True, input=b"", **options)
        assert (refused.returncode, b"Traceback" in refused.stderr) == (2, False), refused.stderr
    assert "Vegas" in run(scripts / "python", "-c", ON_A_CLUSTER, **options)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["wheel", "sdist"])
def test_it_installs_serves_and_solves_with_no_node_on_path(kind, tmp_path):
    environment, scripts = without_node(tmp_path / "path"), tmp_path / "venv" / SCRIPTS
    venv.create(tmp_path / "venv")
    wanted = source(kind, tmp_path / "dist")
    # The oldest releases have no wheels for a later Python.
    oldest = lower_bounds() if kind == "wheel" and sys.version_info < (3, 12) else []
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "venv", "install", "--no-compile"]
    run(*pip, wanted, *oldest, env=environment | {"SOLITAIRE_QUICK_BUILD": "1"})

    solved = run(scripts / "solitaire", "solve", "1", "--json", cwd=tmp_path, env=environment)
    assert json.loads(solved)["cards"] == json.loads(solved)["at_most"]
    check_served(scripts / "solitaire", tmp_path, environment)
    if oldest:
        check_commands(scripts, cwd=tmp_path, env=environment)
