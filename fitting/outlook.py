"""Fits a family's outlook to Hint's own games, and rewrites its `calibration.py`.

    python -m fitting.outlook klondike|spider

Run it whenever a player changes; for Klondike, after `tools.skill_means`. It plays shuffled decks,
never numbered deals, so `benchmarks.review` checks it on games that it has not seen.
"""

import argparse
import json
import random
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np

from benchmarks.native import ZIG, Caller, native_core
from builder import PACKAGE
from solitaire._coach.driver import run_task
from solitaire._coach.evaluator import WON, Evaluator, Stretch, as_value, points_of
from solitaire._coach.klondike.evaluator import KLONDIKE_EVALUATOR, play_out, weighted_mean
from solitaire._coach.klondike.means import PLAYER_SKILL
from solitaire._coach.spider.evaluator import SPIDER_EVALUATOR, ratings_after
from solitaire._engine.families import family_of
from solitaire._engine.modes import MODES, Mode, mode_with_key, rules_named
from solitaire._engine.position import P

OPENINGS, WORLDS = 3000, 64
VEGAS_DEALS, SPIDER_DEALS = 600, 1000
SPIDER_LOSSES = 100  # Only lost games show what a poor rating means, and one suit has few.
NEWTON_STEPS = 20
MARKED_RANKS = (0.15, 0.3, 0.7, 0.85)
TEMPLATE = '''\
"""Written by `fitting.outlook`."""

# {meaning}
{name} = {fitted}

# The results, in points, at which one word for the cards gives way to the next.
LUCK_MARKS = {marks}
'''


def openings(evaluator: Evaluator[P], mode: Mode) -> Iterator[P]:
    chance, pack = random.Random(mode.key), evaluator.family.pack_of(mode.variant)
    while True:
        yield evaluator.family.dealt(mode.rules, mode.variant, chance.sample(pack, len(pack)))


def hints_game(call: Caller, evaluator: Evaluator[P], position: P) -> list[Stretch[P]]:
    stretches = [run_task(evaluator.hinted(position, None), call)]
    while reveal := stretches[-1].reveal:
        position = evaluator.family.after(stretches[-1].end, reveal)
        stretches.append(run_task(evaluator.hinted(position, None), call))
    return stretches


def luck_marks(results: Sequence[int]) -> list[int]:
    """Equal results share their middle rank. Between and beyond them, rank rises in a line."""
    values, counts = np.unique(results, return_counts=True)
    ranks = (np.cumsum(counts) - counts / 2) / len(results)
    slope = (values[-1] - values[0]) / (ranks[-1] - ranks[0])
    ends = values[0] - slope * ranks[0], values[-1] + slope * (1 - ranks[-1])
    marks = np.interp(MARKED_RANKS, [0, *ranks, 1], [ends[0], *values, ends[1]])
    return [round(mark) for mark in marks]


def fit_klondike(call: Caller, mode: Mode) -> tuple[object, list[int]]:
    """The weight that makes the mean outlook at the deal equal to Hint's mean skill."""
    rules, evaluator = mode.rules, KLONDIKE_EVALUATOR
    wanted = PLAYER_SKILL["coach"][mode.key] / as_value(rules, 1)
    firsts = [
        run_task(evaluator.hinted(opening, 0), call)
        for opening in islice(openings(evaluator, mode), OPENINGS)
    ]
    samples = [run_task(play_out(first, 0, WORLDS), call) for first in firsts]
    weights = np.arange(1, 2, 0.02)
    means = [np.mean([weighted_mean(rules, one, weight) for one in samples]) for weight in weights]
    if rules.goal == "win":
        results = [WON * (percent < wanted) for percent in range(WON)]
    else:
        games = islice(openings(evaluator, mode), VEGAS_DEALS)
        results = [points_of(hints_game(call, evaluator, one)[-1].end) for one in games]
    return round(float(np.interp(wanted, means, weights)), 2), luck_marks(results)


def fit_spider(call: Caller, mode: Mode) -> tuple[object, list[int]]:
    """Logistic regression of each game's result on its ratings, by Fisher's scoring."""
    rows, outcomes, results = [], [], []
    for opening in openings(SPIDER_EVALUATOR, mode):
        *stretches, last = hints_game(call, SPIDER_EVALUATOR, opening)
        results.append(points_of(last.end))
        rows += [run_task(ratings_after(stretch), call) for stretch in stretches]
        outcomes += [last.end.won] * len(stretches)
        if len(results) >= SPIDER_DEALS and len(results) - results.count(WON) >= SPIDER_LOSSES:
            break
    ratings, odds = np.array(rows), np.array([1.0, 0.0])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-odds[0] * ratings - odds[1]))
        slopes, mean = chances * (1 - chances), chances.mean(1)
        gradients = np.stack([(slopes * ratings).mean(1), slopes.mean(1)])
        weighted = gradients / (mean * (1 - mean) + 0.01)
        odds += np.linalg.solve(weighted @ gradients.T, weighted @ (np.array(outcomes) - mean))
    return [round(float(number), 2) for number in odds], luck_marks(results)


FAMILIES = {
    "klondike": (fit_klondike, "WIN_WEIGHT", "What a world that the quick policy wins counts for."),
    "spider": (fit_spider, "ODDS", "The slope and shift that turn a rating into Hint's log-odds."),
}


def fit_mode(family: str, key: str) -> tuple[object, list[int]]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        return FAMILIES[family][0](native_core(Path(folder), ZIG), mode_with_key(key))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fitting.outlook", description=__doc__)
    parser.add_argument("family", choices=FAMILIES)
    options = parser.parse_args()
    _, name, meaning = FAMILIES[options.family]
    keys = [mode.key for mode in MODES if mode.family is family_of(rules_named(options.family))]
    with ProcessPoolExecutor(len(keys)) as pool:
        found = dict(zip(keys, pool.map(partial(fit_mode, options.family), keys), strict=True))

    def table(part: int) -> str:
        rows = [f"    {json.dumps(key)}: {both[part]},\n" for key, both in found.items()]
        return "{\n" + "".join(rows) + "}"

    text = TEMPLATE.format(meaning=meaning, name=name, fitted=table(0), marks=table(1))
    (PACKAGE / "_coach" / options.family / "calibration.py").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
