"""Times jobs in the page's own MicroPython and core.wasm, under Node."""

import json
import subprocess

from builder import PACKAGE, ROOT
from builder.micropython import library
from builder.snapshot import program


def timed(jobs: list[str], driver: str) -> list[list[float]]:
    """Each job's seconds, and those of its longest step. `driver` defines `start` and `step`."""
    snapshot, parts = program(library() | {"driver.py": driver.encode()})
    given = {
        "snapshot": snapshot.hex(),
        "parts": parts,
        "core": str(PACKAGE / "_built" / "core.wasm"),
        "jobs": jobs,
    }
    command = ["node", str(ROOT / "tools" / "time_tasks.js")]
    seconds: list[list[float]] = json.loads(
        subprocess.check_output(command, input=json.dumps(given), encoding="utf-8")
    )
    return seconds
