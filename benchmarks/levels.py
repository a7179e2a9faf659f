"""How often fair players win fresh deals of each level, and how long one takes to find."""

import argparse
import tempfile
import time
from pathlib import Path

from benchmarks.native import ZIG, native_core
from benchmarks.players import PLAYERS, played_by
from solitaire._coach.driver import run_task
from solitaire._coach.families import coach_for
from solitaire._engine.game import new_game
from solitaire._engine.modes import MODES, mode_with_key


def main() -> None:
    graded = [mode.key for mode in MODES if mode.family.grades]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--modes", nargs="+", choices=graded, default=graded)
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=["simple", "coach"])
    parser.add_argument("--deals", type=int, default=300, help="of each level")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        call = native_core(Path(folder), ZIG)
    for mode in map(mode_with_key, given.modes):
        for level in mode.family.grades:
            firsts = [mode.deal_named(f"trial {level} {at}") for at in range(given.deals)]
            begun = time.process_time()
            tasks = (coach_for(mode.rules).winnable_deal(mode, first, level) for first in firsts)
            games = [new_game(mode, run_task(task, call)) for task in tasks]
            row = [f"{1000 * (time.process_time() - begun) / len(games):.0f} ms to find"]
            for player in given.players:
                wins = sum(played_by(player, game, call).won for game in games)
                row.append(f"{player} {100 * wins / len(games):.1f}%")
            print(mode.title, level, *row, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
