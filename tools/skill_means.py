"""Writes _coach/klondike/means.py. Run it whenever the policy or either player changes.

    python -m tools.skill_means [--keep FOLDER] [--deals N]

FOLDER is that of `benchmarks.skill`, whose games give the two players' mean skill. All that it
holds are used, and more are played until there are N.
"""

import argparse
import json
import random
import statistics
import tempfile
from pathlib import Path

from benchmarks.native import ZIG, Caller, native_core
from benchmarks.skill import DEALS, MODES, Kept
from builder import PACKAGE
from solitaire._coach.driver import run_task
from solitaire._coach.evaluator import Stretch, as_value
from solitaire._coach.klondike.evaluator import play_out
from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.klondike.position import dealt
from solitaire._engine.modes import Mode

TARGET = PACKAGE / "_coach" / "klondike" / "means.py"
OPENINGS = 50_000
WORLDS = 8

TEMPLATE = '''\
"""Means over all deals: credits, or the chance to win. Written by `tools.skill_means`."""

# The quick policy's result, from {openings:,} random openings in {worlds} worlds each.
POLICY_MEAN = {policy}

# The players' skill, from at least {deals:,} deals each.
PLAYER_SKILL = {{
    "simple": {simple},
    "coach": {coach},
}}
'''


def policy_means(call: Caller, mode: Mode, openings: int) -> list[float]:
    """The quick policy's mean result from each of so many openings."""
    chance, means = random.Random(mode.key), []
    for _ in range(openings):
        deck = sorted(ALL_CARDS, key=lambda _: chance.random())
        start = Stretch((), dealt(mode.rules, mode.variant, deck))
        results = run_task(play_out(start, 0, WORLDS), call)
        means.append(as_value(mode.rules, statistics.fmean(results)))
    return means


def rounded_mean(mode: Mode, values: list[float]) -> float:
    return round(statistics.fmean(values), 2 if mode.rules.goal == "cards" else 4)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.skill_means", description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    parser.add_argument("--deals", type=int, default=DEALS)
    options = parser.parse_args()
    tables: dict[str, dict[str, float]] = {}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        call = native_core(Path(folder), ZIG)
        study = Kept(call, options.keep or Path(folder))
        for mode in MODES:
            means = policy_means(call, mode, OPENINGS)
            mean, error = statistics.fmean(means), statistics.stdev(means) / OPENINGS**0.5
            print(f"{mode.key}: the policy makes {mean:.4f} ± {error:.4f}", flush=True)
            columns = {"policy": means}
            for player in ("simple", "coach"):
                deals = max(options.deals, study.rated(mode, player))
                rated = study.results_and_gains(mode, player, deals)
                columns[player] = [mean + gain for _, gain in rated]
            for name, values in columns.items():
                tables.setdefault(name, {})[mode.key] = rounded_mean(mode, values)
    figures = {name: json.dumps(table) for name, table in tables.items()}
    text = TEMPLATE.format(**figures, openings=OPENINGS, worlds=WORLDS, deals=options.deals)
    TARGET.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
