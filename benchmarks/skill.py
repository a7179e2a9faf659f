"""Measures players by their results and by their skill, which has far less noise.

    python -m benchmarks.skill [MODE ...] [--players NAME ...] [--deals N] [--first N]
                               [--keep FOLDER]

Luck must average zero for every player. The spoilt players are the fast player with some of its
moves replaced by random moves, and must rank in order. Games and their skill are kept in FOLDER,
so that a run can be stopped and taken up again; empty it when a player or the deals change.
"""

import argparse
import json
import math
import statistics
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from benchmarks.native import ZIG, Caller, native_core
from benchmarks.players import PLAYERS, played_by
from solitaire import KLONDIKE, VEGAS, Game
from solitaire._coach.driver import run_task
from solitaire._coach.families import coach_for
from solitaire._coach.klondike.means import POLICY_MEAN
from solitaire._coach.skill import skill_and_luck
from solitaire._engine.game import new_game
from solitaire._engine.modes import Mode, mode_with_key, modes_of

FIRST_DEAL = 8_000_000_001  # Fitting and tuning use no numbered deal.
DEALS = 2000
MODES = [*modes_of(VEGAS), *modes_of(KLONDIKE)]


class Kept:
    """Games and their skill, each worked out once."""

    def __init__(self, call: Caller, folder: Path, first: int = FIRST_DEAL) -> None:
        self._call, self._folder, self._first = call, folder, first
        folder.mkdir(parents=True, exist_ok=True)

    def games(self, mode: Mode, player: str, deals: int) -> list[Game]:
        def play(index: int) -> object:
            return played_by(player, new_game(mode, self._first + index), self._call).record()

        records = kept(self._folder / f"{mode.key}-{player}.jsonl", deals, play)
        return [Game.from_record(record) for record in records]

    def results_and_gains(self, mode: Mode, player: str, deals: int) -> list[list[float]]:
        """A gain is skill less the policy's mean, so it outlasts a new estimate of that mean."""
        games = self.games(mode, player, deals)

        def rate(index: int) -> object:
            game = games[index]
            legs = run_task(coach_for(game.rules).study(game).legs(game.moves), self._call)
            skill, luck = run_task(skill_and_luck(legs), self._call) or (0, 0)
            return [round(skill + luck), skill - POLICY_MEAN[mode.key]]

        return kept(self._gains_file(mode, player), deals, rate)

    def rated(self, mode: Mode, player: str) -> int:
        return len(_lines_of(self._gains_file(mode, player)))

    def _gains_file(self, mode: Mode, player: str) -> Path:
        return self._folder / f"{mode.key}-{player}-gains.jsonl"


def _lines_of(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines() if path.exists() else []


def kept(path: Path, count: int, make: Callable[[int], object]) -> list[Any]:
    lines = _lines_of(path)
    with path.open("a", encoding="utf-8") as file:
        for index in range(len(lines), count):
            lines.append(json.dumps(make(index)))
            print(lines[-1], file=file, flush=True)
    return [json.loads(line) for line in lines[:count]]


def estimate(values: Sequence[float]) -> str:
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):+.1f} ± {error:.1f}"


def report(study: Kept, mode: Mode, player: str, deals: int) -> None:
    scale = 1 if mode.rules == VEGAS else 100
    rated = study.results_and_gains(mode, player, deals)
    results = [scale * result for result, _ in rated]
    skills = [scale * (POLICY_MEAN[mode.key] + gain) for _, gain in rated]
    lucks = [result - skill for result, skill in zip(results, skills, strict=True)]
    spread = statistics.stdev(skills) / statistics.stdev(results)
    print(
        f"| {mode.title} | {player} | {deals:,} | {estimate(results)} | {estimate(skills)} "
        f"| {estimate(lucks)} | {spread:.2f} |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.skill", description=__doc__)
    parser.add_argument("modes", nargs="*", type=mode_with_key, default=MODES, metavar="MODE")
    parser.add_argument("--deals", type=int, default=DEALS)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=["coach", "simple"])
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        study = Kept(native_core(Path(folder), ZIG), options.keep or Path(folder), options.first)
        print("| Mode | Player | Deals | Result | Skill | Luck | Spread of skill ÷ of result |")
        for mode in options.modes:
            for player in options.players:
                report(study, mode, player, options.deals)


if __name__ == "__main__":
    main()
