"""How well decisions are graded: false alarms, planted blunders, and reasons that are concrete.

    python -m benchmarks.grades [MODE ...] [--deals N] [--keep FOLDER]

A blunder is planted in one of the coach's games: a move that ends worse than the coach's step by a
blunder's cost, when the quick policy plays on from each in worlds that the grader never sees.
FOLDER is that of `benchmarks.skill`.
"""

import argparse
import random
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.native import ZIG, Caller, native_core
from benchmarks.skill import MODES, Study
from solitaire import Game
from solitaire._coach.driver import run_task
from solitaire._coach.klondike.choices import choices_at
from solitaire._coach.klondike.grades import THRESHOLDS, grade_game
from solitaire._coach.klondike.search import search
from solitaire._coach.klondike.stretches import (
    Stretch,
    amount_of,
    play_out,
    shows_a_card,
    stretch_played,
)
from solitaire._coach.replay import positions_of
from solitaire._engine.game import restarted
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.klondike.play import after
from solitaire._engine.klondike.position import Position
from solitaire._engine.modes import Mode, mode_with_key

UNUSED_BATCH = 1000
NODES = 1_000_000


def loses_a_blunder(call: Caller, coachs: Stretch, position: Position, move: str) -> bool:
    reveals = shows_a_card(position, move)
    planted = (
        Stretch((move,), position, move) if reveals else Stretch((move,), after(position, move))
    )
    rules = position.rules
    for worlds in (64, 1024):  # Most moves are ruled out by the first.
        good, bad = run_task(play_out([coachs, planted], worlds, UNUSED_BATCH + worlds), call)
        if amount_of(rules, sum(good) - sum(bad), worlds) < THRESHOLDS[rules.goal][-1]:
            return False
    return True


def with_blunder(call: Caller, game: Game) -> Game | None:
    """The coach's game up to a planted blunder, if any of its positions offers one."""
    positions = run_task(positions_of(KLONDIKE_FAMILY, game), call)
    for count in random.Random(game.deal).sample(range(len(game.moves)), len(game.moves)):
        position, coachs = positions[count], stretch_played(positions, game.moves, count)
        # The quick policy cannot plan, so beside a long line it calls any move a blunder.
        if len(coachs.moves) > 2:
            continue
        for move in choices_at(position):
            if move != game.moves[count] and loses_a_blunder(call, coachs, position, move):
                spoilt = restarted(game)
                for made in (*game.moves[:count], move):
                    spoilt.play(made)
                return spoilt
    return None


def measure(call: Caller, study: Study, mode: Mode, deals: int) -> None:
    def games(player: str) -> list[Game]:
        return study.games(mode, player, deals)

    def mistakes(game: Game, stopped: bool = True) -> list[tuple[int, str]]:
        decisions = run_task(grade_game(game, stopped=stopped), call)
        return [(one.at, one.kind) for one in decisions if one.grade != "inaccuracy"]

    kinds = Counter(kind for game in games("simple") for _, kind in mistakes(game))
    concrete = kinds.total() - kinds["odds"]
    print(f"{mode.title}, {deals} deals")
    print(f"  simple player: {concrete} of {kinds.total()} mistakes are concrete: {dict(kinds)}")
    print(f"  coach: {sum(len(mistakes(game)) for game in games('coach'))} mistakes")
    planted: Counter[tuple[bool, bool]] = Counter()
    for game in filter(None, (with_blunder(call, game) for game in games("coach"))):
        opening = KLONDIKE_FAMILY.own(restarted(game).position)
        dealt = search(opening, "win", keep_going=lambda nodes: nodes < NODES)
        found = len(game.moves) in dict(mistakes(game, stopped=False))
        planted[run_task(dealt, call).winnable is False, found] += 1
    lost = planted[True, True] + planted[True, False]
    print(
        f"  planted: {planted[True, True] + planted[False, True]} of {planted.total()} found; "
        f"in unwinnable deals {planted[True, True]} of {lost}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.grades", description=__doc__)
    parser.add_argument("modes", nargs="*", type=mode_with_key, default=MODES, metavar="MODE")
    parser.add_argument("--deals", type=int, default=60)
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        call = native_core(Path(folder), ZIG)
        study = Study(call, options.keep or Path(folder))
        for mode in options.modes:
            measure(call, study, mode, options.deals)


if __name__ == "__main__":
    main()
