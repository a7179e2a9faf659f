"""The solver against lonelybot, one thread each: python -m benchmarks.solver LONECLI

Both get the same deals and the same CPU cap for each. Without the path of a lonelybot binary it
measures this solver alone: in WebAssembly, built natively, and as the whole command.
"""

import argparse
import csv
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.native import Caller, native_core
from benchmarks.solver_peers import Outcome, children_cpu, lonelybot
from builder import ROOT
from solitaire import KLONDIKE, VEGAS, Game, Rules
from solitaire._coach.driver import run_task
from solitaire._coach.klondike.search import search
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._native.core import Core
from solitaire._native.solve import DEFAULT_MEGABYTES

MODES = [(KLONDIKE, 3), (KLONDIKE, 1), (VEGAS, 3), (VEGAS, 1)]
SEARCHING = ("klondike_start", "klondike_continue")


@dataclass
class Run:
    name: str
    outcomes: list[Outcome]

    @property
    def total(self) -> float:
        return sum(outcome.seconds for outcome in self.outcomes)

    def __str__(self) -> str:
        times = [1000 * outcome.seconds for outcome in self.outcomes]
        percentiles = statistics.quantiles(times, n=100, method="inclusive")
        wins = sum(outcome.winnable is True for outcome in self.outcomes)
        undecided = sum(not outcome.decided for outcome in self.outcomes)
        return (
            f"  {self.name:<12} {self.total:7.2f} s   median {percentiles[49]:6.2f} ms   "
            f"p99 {percentiles[98]:7.1f} ms   {wins} wins   {undecided} undecided"
        )


def timed_search(call: Caller, game: Game, cap: float) -> Outcome:
    """Counts the calls that search. Like lonelybot's figure, it leaves out spelling the line."""
    spent = 0.0

    def timed(export: str, words: list[int]) -> list[int]:
        nonlocal spent
        started = time.process_time()
        reply = call(export, words)
        if export in SEARCHING:
            spent += time.process_time() - started
        return reply

    task = search(
        KLONDIKE_FAMILY.own(game.position),
        game.rules.goal,
        DEFAULT_MEGABYTES,
        lambda _: spent < cap,
    )
    solution = run_task(task, timed)
    settled = game.rules.goal == "win" and solution.winnable is not None
    return Outcome(spent, solution.winnable, settled or solution.cards == solution.at_most)


def run_command(games: Sequence[Game], cap: float, jobs: int) -> tuple[float, float]:
    """The CPU and wall time of `solitaire solve --json`, from its start to its exit."""
    records = "".join(json.dumps(game.record()) + "\n" for game in games)
    command = [sys.executable, "-m", "solitaire", "solve", "-", "--json"]
    command += ["--seconds", str(cap), "--jobs", str(jobs)]
    cpu, wall = children_cpu(), time.perf_counter()
    done = subprocess.run(command, input=records, text=True, capture_output=True, check=True)
    if len(done.stdout.splitlines()) != len(games):
        raise AssertionError("the command did not answer every deal")
    return children_cpu() - cpu, time.perf_counter() - wall


def report_command(games: Sequence[Game], cap: float, searching: float) -> None:
    cpu, alone = run_command(games, cap, jobs=1)
    _, paired = run_command(games, cap, jobs=2)
    added = 1000 * (cpu - searching) / len(games)
    print(
        f"  the command adds {added:.2f} ms of CPU a deal; "
        f"one job {alone:.1f} s, two {paired:.1f} s ({alone / paired:.2f}×)"
    )


def check_agreement(runs: Sequence[Run]) -> None:
    for number, outcomes in enumerate(zip(*(run.outcomes for run in runs), strict=True), 1):
        if len({outcome.winnable for outcome in outcomes} - {None}) > 1:
            raise AssertionError(f"the solvers disagree on deal {number} of the run")


def games_for(rules: Rules, draw: int, options: argparse.Namespace) -> list[Game]:
    if options.first:
        numbers = range(options.first, options.first + options.deals)
        return [Game(rules, draw, deal=number) for number in numbers]
    with (ROOT / "tests/data/deals.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))[: options.deals]
    return [Game(rules, draw, deck=row["deck"]) for row in rows]


def compare(options: argparse.Namespace, cores: dict[str, Caller]) -> None:
    yardstick = None  # The Vegas modes are held against lonelybot's Klondike Draw 3.
    for rules, draw in MODES:
        games = games_for(rules, draw, options)
        runs = [Run(name, []) for name in cores]
        peer = Run("lonelybot", [])
        for game in games:  # In turn on each deal, so that a slow spell hits all alike.
            for run in runs:
                run.outcomes.append(timed_search(cores[run.name], game, options.cap))
            if options.lonecli and rules is KLONDIKE:
                peer.outcomes.append(lonelybot(options.lonecli, game, options.cap))
        if peer.outcomes:
            runs.append(peer)
            yardstick = yardstick or peer
        check_agreement(runs)
        print(f"{KLONDIKE_FAMILY.title(rules, draw)}, {len(games):,} deals", *runs, sep="\n")
        if yardstick:
            against = peer if peer.outcomes else yardstick
            print(f"  WebAssembly takes {runs[0].total / against.total:.3f} of lonelybot's time")
        if not options.search_only:
            report_command(games, options.cap, runs[0].total)
        sys.stdout.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lonecli", type=Path, nargs="?", help="lonelybot's command-line binary")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first", type=int, help="use numbered deals, not the reference table's")
    parser.add_argument("--cap", type=float, default=5.0, help="CPU seconds for each deal")
    parser.add_argument("--search-only", action="store_true", help="do not time the command")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        cores: dict[str, Caller] = {"WebAssembly": Core().call}
        if compiler := shutil.which(os.environ.get("CC", "cc")):
            cores["native"] = native_core(Path(folder), [compiler, "-fno-semantic-interposition"])
        compare(options, cores)


if __name__ == "__main__":
    main()
