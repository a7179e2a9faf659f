"""Fits one set of a fair player's weights by self-play, and rewrites its header in the core.

    python -m fitting spider-4 [--afresh]

It uses one core, at low priority. If it is stopped, the same command goes on from the last
generation. docs/fitting.md has the method, and how long each set takes.
"""

import argparse
import dataclasses
import os
import pickle
import tempfile
import time
from pathlib import Path

import psutil

from builder import ROOT
from fitting import klondike, spider
from fitting.games import Games
from fitting.loop import Loop, Run
from fitting.subject import Schedule, Subject
from fitting.weights import read_weights, write_weights

SUBJECTS: dict[str, Subject] = {one.name: one for one in (*klondike.SUBJECTS, *spider.SUBJECTS)}
RUNS = ROOT / "build" / "fitting"


def fit(
    subject: Subject, schedule: Schedule, seed: int, afresh: bool, runs: Path, out: Path
) -> None:
    saved = runs / f"{subject.name}.pickle"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        loop = Loop(subject, Games(subject, Path(folder)))
    asked = subject.version, subject.shapes, schedule, seed, afresh
    run: Run
    if saved.exists():
        was_asked, run = pickle.loads(saved.read_bytes())
        if was_asked != asked:
            raise SystemExit(f"A stopped run had other options or features. To drop it: rm {saved}")
        print(f"Going on after generation {run.generation}.")
    else:
        weights = None if afresh else read_weights(subject, out)
        if weights is None and not afresh:
            raise SystemExit(f"The features of {subject.name} have changed: fit it with --afresh.")
        run = loop.begin(schedule, seed, weights)
    runs.mkdir(parents=True, exist_ok=True)
    started = time.monotonic()
    for match in loop.generations(run):
        write_weights(subject, run.champion, out)
        saved.with_suffix(".new").write_bytes(pickle.dumps((asked, run)))
        saved.with_suffix(".new").replace(saved)  # So that a stop cannot leave half a file.
        print(
            f"Generation {run.generation} of {run.schedule.generations}, after "
            f"{(time.monotonic() - started) / 60:.0f} min: {match.challenger:.2f} against "
            f"{match.champion:.2f} ± {match.error:.2f} {subject.result_unit}. "
            + ("Kept." if match.is_won else "Not kept."),
            flush=True,
        )
    saved.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fitting", description=__doc__)
    parser.add_argument("name", choices=SUBJECTS)
    parser.add_argument("--afresh", action="store_true", help="start from nothing")
    parser.add_argument("--generations", type=int)
    parser.add_argument("--lessons", type=int, help="in each generation")
    parser.add_argument("--deals", type=int, help="in each match")
    parser.add_argument("--rate", type=float, help="the first learning rate")
    parser.add_argument("--seed", type=int, default=0, help="use another for each further run")
    options = parser.parse_args()
    subject = SUBJECTS[options.name]
    given = {name: getattr(options, name) for name in vars(subject.schedule)}
    given = {name: value for name, value in given.items() if value is not None}
    for name in (name for name, value in given.items() if value <= 0):
        parser.error(f"--{name} must be above 0")
    schedule = dataclasses.replace(subject.schedule, **given)

    psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
    os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false intra_op_parallelism_threads=1"
    fit(subject, schedule, options.seed, options.afresh, RUNS, subject.folder)


if __name__ == "__main__":
    main()
