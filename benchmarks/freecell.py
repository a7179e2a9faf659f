"""FreeCell's solver, beside fc-solve (Debian's freecell-solver-bin), which must be on the PATH.

python -m benchmarks.freecell [speed] [deals] [verdicts] [lines]
"""

import argparse
import random
import resource
import subprocess
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, islice
from statistics import fmean, median

from solitaire import FREECELL, FreeCellPosition, Game, hint, solve
from solitaire._coach.driver import ask
from solitaire._coach.freecell.search import request_for
from solitaire._engine.cards import RANKS, SUITS
from solitaire._engine.freecell.family import FREECELL_FAMILY
from solitaire._engine.freecell.play import after, lifted_with, safe_moves
from solitaire._engine.freecell.position import dealt
from solitaire._engine.freecell.rules import UNWINNABLE, deck_of
from solitaire._native.core import Core

DEALS = range(1, 32_001)
SHORTEST = (82, 73, 70, 79, 85, 75, 76, 74, 81, 80)  # Of deals 1 to 10, by Paul and Helmert.

_ROUNDS = 3
_POSITIONS = 2_000
_SINGLE_CARDS = ("--method", "soft-dfs", "-to", "01ABCDE")


def single_card_moves(position: FreeCellPosition, moves: Iterable[str]) -> int:
    """A run counts each card once, and all but its base again for being set aside."""
    singles = 0
    for move in moves:
        cards, places = len(lifted_with(position, move[:2])), position.cells.count("")
        position = after(position, move)
        if cards > 1 + places + position.face_up.count(()):
            raise ValueError(f"{move} sets some card aside twice")
        singles += 2 * cards - 1
    return singles


def careless_games(seed: int) -> Iterator[Game]:
    """Random moves, from few enough to leave most games open to enough to lose them."""
    chance = random.Random(seed)
    for deal in count(chance.randrange(1, 900_000)):
        game = Game(FREECELL, deal=deal)
        for _ in range(chance.randrange(2, 40)):
            if game.legal_moves:
                game.play(chance.choice(game.legal_moves))
        yield game


def own_moves(game: Game) -> list[str]:
    """Without those that the page makes by itself."""
    position, own = dealt(game.deck), []
    for move in game.moves:
        if not position.moves_made or move not in safe_moves(position):
            own.append(move)
        position = after(position, move)
    return own


def board_text(position: FreeCellPosition) -> str:
    heights = zip(SUITS, position.foundations, strict=True)
    lines = ["Foundations: " + " ".join(f"{suit}-{('0' + RANKS)[top]}" for suit, top in heights)]
    lines.append("Freecells: " + " ".join(card or "-" for card in position.cells))
    return "\n".join(lines + [": " + " ".join(pile) for pile in position.face_up]) + "\n"


def speed() -> None:
    core, requests = Core(), [request_for(dealt(deck_of(deal))) for deal in DEALS]
    for _ in range(_ROUNDS):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = ["freecell-solver-range-parallel-solve", "1", "32000", "32000", "-l", "lg"]
        subprocess.run(command, check=True, capture_output=True)
        now = resource.getrusage(resource.RUSAGE_CHILDREN)
        theirs = now.ru_utime + now.ru_stime - before.ru_utime - before.ru_stime
        ours, nodes = _timed(core, requests, 10**7)
        calls, _ = _timed(core, requests, 0)
        print(
            f"fc-solve {theirs:.2f} s; ours {ours:.2f} s ({ours / theirs:.2f}), of which Python's "
            f"calls take {calls:.2f} s; the search alone {(ours - calls) / theirs:.2f}; "
            f"positions a deal: mean {fmean(nodes):.0f}, median {median(nodes):.0f}"
        )


def _timed(core: Core, requests: list[list[int]], budget: int) -> tuple[float, list[int]]:
    began, nodes = time.process_time(), []
    for request in requests:
        ticket = ask(core.call, "freecell_start", request)
        nodes.append(ask(core.call, "freecell_continue", [*ticket, budget])[1])
        ask(core.call, "freecell_line", [0])
    return time.process_time() - began, nodes


def deals() -> None:
    """As `solitaire solve` does it: each line is shortened, and replayed by the rules."""
    began, lengths, others = time.process_time(), [], {}
    for deal in [*DEALS, *UNWINNABLE[1:]]:
        found = solve(Game(FREECELL, deal=deal))
        if found.winnable:
            lengths.append(len(found.moves))
        else:
            others[deal] = "lost" if found.winnable is False else "undecided"
    print(f"{len(lengths):,} won in {time.process_time() - began:.0f} s; {others}")
    print(f"moves: mean {fmean(lengths):.1f}, most {max(lengths)}")


def verdicts() -> None:
    """Its quick search moves whole runs, so a loss must also stand when it moves single cards."""
    found: Counter[tuple[bool | None, bool]] = Counter()
    for game in islice(careless_games(1), _POSITIONS):
        board = board_text(FREECELL_FAMILY.own(game.position))
        theirs = _fc_solve_wins(board, "-l", "lg") or _fc_solve_wins(board, *_SINGLE_CARDS)
        found[solve(game).winnable, theirs] += 1
    print("ours and fc-solve's:", dict(found))


def _fc_solve_wins(board: str, *options: str) -> bool:
    command = ["fc-solve", *options, "-sel", "-m", "--max-iters", "5000000"]
    said = subprocess.run(command, input=board, text=True, capture_output=True).stdout
    if "This game is solveable" not in said and "I could not solve" not in said:
        raise RuntimeError(f"fc-solve gave no verdict on\n{board}")
    return "This game is solveable" in said


def lines() -> None:
    lengths = []
    for deal in range(1, len(SHORTEST) + 1):
        game = Game(FREECELL, deal=deal)
        while move := hint(game).move:
            game.play(move)
        lengths.append(single_card_moves(dealt(game.deck), game.moves))
    print(f"Hint's lines: {lengths}, {fmean(lengths) / fmean(SHORTEST) - 1:.1%} over the shortest")


def main() -> None:
    parts = {part.__name__: part for part in (speed, deals, verdicts, lines)}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.freecell", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    for name in parser.parse_args().parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
