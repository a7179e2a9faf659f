"""The CPU time of a review's parts in the page's own MicroPython and core.wasm, under Node.

    python -m benchmarks.analysis [MODE ...] [--deals N]

The games are the simple player's, which strays from the coach about as often as a person does.
"""

import argparse
import json
import statistics
import subprocess

from benchmarks.skill import MODES
from builder import PACKAGE, ROOT
from builder.micropython import library
from builder.snapshot import program
from solitaire._coach.simple import simple_game
from solitaire._engine.game import new_game
from solitaire._engine.modes import mode_with_key

DRIVER = """
import json
from solitaire._coach.klondike.grades import grade_game
from solitaire._coach.klondike.skill import skill_and_luck
from solitaire._coach.driver import Driver
from solitaire._engine.game import Game

def start(job, call_core):
    global driver
    part, record = json.loads(job)
    task = {"skill": skill_and_luck, "grades": grade_game}[part](Game.from_record(record))
    driver = Driver(task, lambda export, words: json.loads(call_core(export, json.dumps(words))))

def step():
    return driver.step()
"""


def timed(jobs: list[str], driver: str = DRIVER) -> list[list[float]]:
    """Each job's seconds, and those of its longest step."""
    snapshot, late, _ = program(library() | {"driver.py": driver.encode()})
    given = {
        "snapshot": snapshot.hex(),
        "late": late,
        "core": str(PACKAGE / "_built" / "core.wasm"),
        "jobs": jobs,
    }
    command = ["node", str(ROOT / "tools" / "time_tasks.js")]
    seconds: list[list[float]] = json.loads(
        subprocess.check_output(command, input=json.dumps(given), encoding="utf-8")
    )
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.analysis", description=__doc__)
    parser.add_argument("modes", nargs="*", type=mode_with_key, default=MODES, metavar="MODE")
    parser.add_argument("--deals", type=int, default=15)
    options = parser.parse_args()
    for mode in options.modes:
        games = [simple_game(new_game(mode, deal)) for deal in range(1, options.deals + 1)]
        for part in ("skill", "grades"):
            whole, steps = zip(*timed([json.dumps([part, g.record()]) for g in games]), strict=True)
            print(
                f"{mode.title}, {part}: median {statistics.median(whole):.2f} s, "
                f"longest {max(whole):.2f} s, longest step {1000 * max(steps):.0f} ms",
                flush=True,
            )


if __name__ == "__main__":
    main()
