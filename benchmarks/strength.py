"""Where the fair player still loses against a far longer search, and what its decisions cost.

    python -m benchmarks.strength [MODE ...] [--deals N] [--times N] [--keep FOLDER]

Wherever a new card has been shown in one of its games, the same search at so many times the effort
plays up to the next. The two lines are compared in worlds that chose neither. FOLDER is that of
`benchmarks.skill`, which measures the player's strength itself.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.native import ZIG, Caller, native_core
from benchmarks.skill import MODES, Kept, estimate
from solitaire import Game
from solitaire._coach.driver import run_task
from solitaire._coach.evaluator import Stretch
from solitaire._coach.klondike.coach import KLONDIKE_COACH
from solitaire._coach.klondike.fair import fair_game, hint_effort
from solitaire._engine.game import restarted
from solitaire._engine.klondike.moves import DRAW
from solitaire._engine.klondike.position import Position, stock_is_seen
from solitaire._engine.modes import mode_with_key
from solitaire._native.core import Core

TIMED_DEALS = 5


def time_decisions(games: Sequence[Game]) -> None:
    """Times core.wasm, and checks that it plays these games as the native build did."""
    wasm, seconds = Core().call, []

    def timed(export: str, words: list[int]) -> list[int]:
        started = time.process_time()
        reply = wasm(export, words)
        seconds.append(time.process_time() - started)
        return reply

    for game in games:
        if run_task(fair_game(restarted(game)), timed).moves != game.moves:
            sys.exit(f"the two cores play deal {game.deal} differently")
    # Forced steps take microseconds, and would flatter the figures.
    searches = sorted(1000 * taken for taken in seconds if taken > 0.001)
    print(
        f"  core.wasm, {len(games)} games: {sum(seconds) / len(games):.2f} s a game; "
        f"{len(searches) / len(seconds):.0%} of decisions take over 1 ms: "
        f"median {statistics.median(searches):.0f} ms, longest {searches[-1]:.0f} ms"
    )


def phase_of(position: Position) -> str:
    if not stock_is_seen(position):
        return "stock not yet seen"
    return (
        "stock seen, "
        + ("over 7" if sum(map(len, position.face_down)) > 7 else "0 to 7")
        + " hidden"
    )


def kind_of(start: Position, played: Stretch[Position], better: Stretch[Position]) -> str:
    taken = [
        set(start.stock + start.waste) - set(line.end.stock + line.end.waste)
        for line in (played, better)
    ]
    if taken[0] != taken[1]:
        return "which stock cards to take"
    if played.reveal != better.reveal:
        return "whether to draw" if DRAW in (played.reveal, better.reveal) else "what to uncover"
    return "where the same cards go"


def losses(call: Caller, game: Game, times: int) -> Iterator[tuple[str, str, float]]:
    """The phase, kind and size of each loss. Noise makes some negative, and they count too."""
    effort = times * hint_effort(game.rules, game.draw)
    for leg in run_task(KLONDIKE_COACH.study(game).legs(game.moves), call):
        weighing, start = leg.weighing, leg.weighing.start
        better = run_task(weighing.evaluator.hinted(start, effort), call)
        theirs, ours = (
            statistics.fmean(run_task(weighing.results(one, weighing.evaluator.batches), call))
            for one in (better, leg.played)
        )
        if theirs != ours:
            yield phase_of(start), kind_of(start, leg.played, better), theirs - ours


def report_losses(call: Caller, games: Sequence[Game], times: int) -> None:
    by_game: dict[str, list[float]] = defaultdict(lambda: [0.0] * len(games))
    for index, game in enumerate(games):
        for phase, kind, loss in losses(call, game, times):
            for row in ("in all", f"phase: {phase}", f"kind: {kind}"):
                by_game[row][index] += loss
    print(f"  lost a deal against {times} times the effort, in {len(games)} deals:")
    for row, values in sorted(by_game.items()):
        print(f"    {row}: {estimate(values)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    parser.add_argument("modes", nargs="*", type=mode_with_key, default=MODES, metavar="MODE")
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--times", type=int, default=20)
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        call = native_core(Path(folder), ZIG)
        study = Kept(call, options.keep or Path(folder))
        for mode in options.modes:
            print(mode.title)
            time_decisions(study.games(mode, "coach", TIMED_DEALS))
            if options.deals:
                report_losses(call, study.games(mode, "coach", options.deals), options.times)


if __name__ == "__main__":
    main()
