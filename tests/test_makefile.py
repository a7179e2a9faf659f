"""The first steps of `make play`, with a stand-in for an old Python."""

import os
import shutil
import subprocess
import sys

import pytest

from builder import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt" or not shutil.which("make"), reason="needs make")

# Runs `-c` as version 3.9 would see itself.
OLD_PYTHON = f"""#!/bin/sh
exec "{sys.executable}" -c "import sys; sys.version_info = (3, 9); $2"
"""


def make_play(folder, *settings):
    shutil.copy(ROOT / "Makefile", folder)
    shutil.copy(ROOT / "pyproject.toml", folder)
    environment = {"PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    return subprocess.run(
        ["make", *settings], cwd=folder, env=environment, capture_output=True, text=True
    )


def put_old_python(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(OLD_PYTHON)
    path.chmod(0o755)


def test_an_old_python_is_one_sentence_and_leaves_nothing_behind(tmp_path):
    put_old_python(tmp_path / "bin" / "python3")
    done = make_play(tmp_path)
    sentence, *rest = done.stderr.splitlines()
    assert "needs Python 3.11 or later" in sentence
    assert "make play PYTHON=" in sentence
    assert (done.returncode, done.stdout) == (2, "")
    assert all(line.startswith("make") for line in rest)
    assert not (tmp_path / ".venv").exists()


@pytest.mark.slow
def test_naming_a_newer_python_replaces_what_the_old_one_left(tmp_path):
    for path in ("bin/python3", ".venv/bin/python3", ".venv/bin/python"):
        put_old_python(tmp_path / path)
    done = make_play(tmp_path, ".venv/installed", f"PYTHON={sys.executable}", "PIP=true")
    assert done.returncode == 0, done.stderr
    assert "hatchling" in (tmp_path / ".venv" / "build-requires.txt").read_text()
    assert (tmp_path / ".venv" / "bin" / "python").samefile(sys.executable)
