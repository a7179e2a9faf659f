"""Refits the weights by which FreeCell's solver orders its moves, starting from those that it has.

python -m fitting.freecell first    # the first dash, for the fewest positions before a win
python -m fitting.freecell again    # the searches that follow if it fails, for the same
python -m fitting.freecell shorter  # the sweep that shortens a win, for the fewest moves

Each takes about four minutes. Every round tries weights scattered round the present ones on the
same fresh deals, and moves toward the best.
"""

import argparse
import ctypes
import random
import re
import tempfile
from pathlib import Path
from statistics import fmean

from benchmarks.freecell import single_card_moves
from benchmarks.native import ZIG, Caller, native_core
from builder.core import CORE
from solitaire._coach.driver import ask
from solitaire._coach.freecell.search import request_for, word_move
from solitaire._engine.freecell.position import FreeCellPosition, dealt
from solitaire._engine.freecell.rules import deck_of

KINDS = ("first", "again", "shorter")
DEALS_A_ROUND = {"first": 400, "again": 400, "shorter": 12}
ROUNDS = 80
FIRST_DEAL = 2_000_000  # Past any that is dealt or measured.
TRIES, KEPT = 32, 8
# For each field of EstimateWeights.
SCATTER = (3, 3, 3, 1, 3, 1, 1.5, 1.5, 1, 2, 5, 1, 8, 6, 5, 4, 4, 4, 5, 5, 5, 1, 1.5)

_TARGET = CORE / "freecell" / "weights.h"
_NODES = 3_000
_HEAD = """/* Written by `fitting.freecell`. */
#include "freecell/estimate.h"

const EstimateWeights FREECELL_WEIGHTS[] = {
"""


def cost(call: Caller, kind: str, position: FreeCellPosition, request: list[int]) -> int:
    ticket = ask(call, "freecell_start", request)
    nodes = ask(call, "freecell_continue", [*ticket, 10**6 if kind == "shorter" else _NODES])[1]
    if kind != "shorter":
        return nodes
    return single_card_moves(
        position, [word_move(word) for word in ask(call, "freecell_line", [1])]
    )


def fit(call: Caller, kind: str, live: "ctypes.Array[ctypes.c_int]") -> None:
    chance, weights = random.Random(1), [float(one) for one in live]
    for number in range(ROUNDS):
        first, width = FIRST_DEAL + number * DEALS_A_ROUND[kind], 1 - 0.7 * number / ROUNDS
        positions = [dealt(deck_of(first + at)) for at in range(DEALS_A_ROUND[kind])]
        deals = [(position, request_for(position)) for position in positions]
        results = []
        for _ in range(TRIES):
            live[:] = [
                round(chance.gauss(*pair))
                for pair in zip(weights, [width * s for s in SCATTER], strict=True)
            ]
            results.append((fmean(cost(call, kind, *deal) for deal in deals), live[:]))
        best = zip(*(tried for _, tried in sorted(results)[:KEPT]), strict=True)
        weights = [(old + fmean(new)) / 2 for old, new in zip(weights, best, strict=True)]
        print(f"round {number + 1}: {fmean(result for result, _ in results):.1f}", flush=True)
    live[:] = [round(one) for one in weights]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fitting.freecell", description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    kind = parser.parse_args().kind
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        call = native_core(Path(folder), (*ZIG, "-Dconst="))  # So that the weights can be changed.
        rows = ctypes.c_int * len(SCATTER) * len(KINDS)
        live = rows.in_dll(ctypes.CDLL(f"{folder}/core.so"), "FREECELL_WEIGHTS")[KINDS.index(kind)]
        fit(call, kind, live)
    lines = re.findall(r"    \{.*\n", _TARGET.read_text("utf-8"))
    lines[KINDS.index(kind)] = "    {{{}, {{{}}}, {}}},\n".format(
        *(", ".join(map(str, part)) for part in (live[:12], live[12:18], live[18:]))
    )
    _TARGET.write_text(_HEAD + "".join(lines) + "};\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
