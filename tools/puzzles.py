"""Writes _coach/klondike/puzzle_set.py, the puzzles for a player who has none of their own yet.

    python -m tools.puzzles

They are early, clear mistakes of a careless player, each with a concrete reason. No mode has more
than three of one kind. All are on the first pass, so that none needs the stock remembered.
"""

import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from benchmarks.native import ZIG, Caller, native_core
from benchmarks.skill import spoilt_game
from builder import PACKAGE
from solitaire._coach.driver import run_task
from solitaire._coach.klondike.grades import grade_game
from solitaire._coach.klondike.options import candidates, totals_after
from solitaire._engine.game import Game, new_game
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.modes import Mode, mode_with_key

TARGET = PACKAGE / "_coach" / "klondike" / "puzzle_set.py"
WANTED = {"vegas-3": 8, "vegas-1": 3, "klondike-3": 2}
LATEST_MOVE = 24
MOST_OF_A_KIND = 3
CARELESSNESS = 0.5
LEAST_LEAD = {"cards": 100, "win": 6}  # In one batch of worlds.

HEADER = '''\
"""Written by `tools.puzzles`: a mode, a deal, the moves made, a tempting move and the best."""

# ruff: noqa: E501
PUZZLES = """\\
'''


def replayed(mode: Mode, deal: int, moves: tuple[str, ...]) -> Game:
    game = new_game(mode, deal)
    for move in moves:
        game.play(move)
    return game


def puzzles_of(call: Caller, mode: Mode) -> Iterator[str]:
    kinds: Counter[str] = Counter()
    for deal in count(1001):
        moves = spoilt_game(new_game(mode, deal), CARELESSNESS, call).moves[:LATEST_MOVE]
        for at in range(1, len(moves) + 1):
            if not is_promising(call, replayed(mode, deal, moves[: at - 1]), moves[at - 1]):
                continue
            graded = run_task(grade_game(replayed(mode, deal, moves[:at]), stopped=False), call)
            last = graded[-1] if graded and graded[-1].at == at else None
            if last and last.clear and last.kind != "odds" and kinds[last.kind] < MOST_OF_A_KIND:
                kinds[last.kind] += 1
                print(mode.key, deal, last.reason, flush=True)
                yield f"{mode.key} {deal} {' '.join(moves[:at])} {last.better}\n"
                break


def is_promising(call: Caller, game: Game, played: str) -> bool:
    """A quick look at whether one move leads the rest, which spares grading most positions."""
    moves = candidates(KLONDIKE_FAMILY.own(game.position), [played])
    if len(moves) < 2 or KLONDIKE_FAMILY.own(game.position).pass_number > 1:
        return False
    totals = run_task(totals_after(KLONDIKE_FAMILY.own(game.position), moves, 1), call)
    best, second = sorted(totals, reverse=True)[:2]
    return totals[0] < best and best - second >= LEAST_LEAD[game.rules.goal]


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        call = native_core(Path(folder), ZIG)
        lines = [
            line
            for key, wanted in WANTED.items()
            for line in islice(puzzles_of(call, mode_with_key(key)), wanted)
        ]
    TARGET.write_text(HEADER + "".join(lines) + '"""\n', "utf-8")


if __name__ == "__main__":
    main()
