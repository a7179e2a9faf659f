"""How well the fair player plays at the Hint's effort, and what a decision costs.

    python -m benchmarks.strength vegas 3 [--deals N] [--fast-deals N] [--native]

Each deal is also played by the fast player (effort 0). The two are lucky in much the same deals,
so their difference, plus the fast player's mean on many other deals, is the sharper estimate.
"""

import argparse
import math
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.native import Caller, native_core
from solitaire import VEGAS, Game
from solitaire._coach.driver import run_task
from solitaire._coach.fair import fair_game, hint_effort
from solitaire._engine.klondike.rules import mode_title
from solitaire._engine.modes import rules_named
from solitaire._native.core import Core

FIRST_DEAL = 5_000_000_001  # Fitting and tuning use no numbered deal.
CHECKED_DEALS = 20
REPORT_EVERY = 500
ZIG = (sys.executable, "-m", "ziglang", "cc")


def play(call: Caller, game: Game, effort: int, seconds: list[float] | None = None) -> Game:
    def timed(export: str, words: list[int]) -> list[int]:
        started = time.process_time()
        reply = call(export, words)
        if seconds is not None:
            seconds.append(time.process_time() - started)
        return reply

    return run_task(fair_game(game, effort), timed)


def result(game: Game) -> int:
    return game.score if game.rules == VEGAS else 100 * game.won


def estimate(values: Sequence[int]) -> tuple[float, float]:
    return statistics.fmean(values), statistics.stdev(values) / math.sqrt(len(values))


def shown(mean: float, error: float) -> str:
    return f"{mean:+.2f} ± {error:.2f}"


def time_decisions(call: Caller, games: Sequence[Game], effort: int) -> None:
    """Times core.wasm, and checks that `call` plays as it does."""
    wasm = Core().call
    seconds: list[float] = []
    for game in games:
        if play(wasm, game, effort, seconds).moves != play(call, game, effort).moves:
            sys.exit(f"the two cores play deal {game.deal} differently")
    # Forced steps take microseconds, and would flatter the figures.
    searches = sorted(1000 * taken for taken in seconds if taken > 0.001)
    print(
        f"core.wasm, {len(games)} games: {sum(seconds) / len(games):.2f} s a game; "
        f"{len(searches) / len(seconds):.0%} of decisions take over 1 ms: "
        f"mean {statistics.fmean(searches):.0f} ms, longest {searches[-1]:.0f} ms"
    )


def measure(call: Caller, options: argparse.Namespace) -> None:
    rules = rules_named(options.game)
    effort = hint_effort(rules, options.draw)

    def deal(index: int) -> Game:
        return Game(rules, options.draw, deal=options.first + index)

    unit = "credits a deal" if rules == VEGAS else "percent won"
    print(f"{mode_title(rules, options.draw)}, effort {effort}, in {unit}")
    time_decisions(call, [deal(index) for index in range(CHECKED_DEALS)], effort)
    others = range(options.deals, options.deals + options.fast_deals)
    fast, fast_error = estimate([result(play(call, deal(index), 0)) for index in others])
    print(f"fast player, {len(others):,} other deals: {shown(fast, fast_error)}", flush=True)

    results, leads = [], []
    for index in range(options.deals):
        results.append(result(play(call, deal(index), effort)))
        leads.append(results[-1] - result(play(call, deal(index), 0)))
        if len(results) % REPORT_EVERY == 0 or len(results) == options.deals:
            lead, error = estimate(leads)
            print(
                f"{len(results):,} deals: mean {shown(*estimate(results))}, "
                f"lead over the fast player {shown(lead, error)}, "
                f"paired estimate {shown(fast + lead, math.hypot(fast_error, error))}",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    parser.add_argument("game", choices=["vegas", "klondike"])
    parser.add_argument("draw", type=int, choices=[1, 3])
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("--fast-deals", type=int, default=30_000)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--native", action="store_true", help="play with a native build")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        measure(native_core(Path(folder), ZIG) if options.native else Core().call, options)


if __name__ == "__main__":
    main()
