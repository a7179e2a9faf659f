"""How often Spider's hints and solver win, and how long they take in WebAssembly.

    python -m benchmarks.spider hints|waits|solver [--suits N ...] [--deals N] [--first N]

Times are processor time. No weight or setting was chosen on a numbered deal.
"""

import argparse
import json
import math
import random
import statistics
import time
from collections.abc import Iterator, Sequence

from benchmarks.in_node import timed
from solitaire import SPIDER, Game, hint
from solitaire._coach.simple import simple_game
from solitaire._coach.spider.fair import fair_game
from solitaire._coach.spider.search import search
from solitaire._engine.spider.family import SPIDER_FAMILY
from solitaire._engine.spider.play import after
from solitaire._engine.spider.rules import SUIT_COUNTS
from solitaire._native.core import run

DEALS = {"hints": 500, "waits": 4, "solver": 200}
SOLVER_SECONDS = 10
OWN_MOVES = 40  # A hint looks back over this many, so they make the longest wait.

WORKER_HINT = """
import json
from solitaire._worker.worker import Worker

def start(record, call_core):
    global worker
    worker = Worker(call_core)
    worker.take('{"kind": "hint", "ticket": 1, "question": {"record": ' + record + "}}")

def step():
    answer = worker.step()
    assert '"fault"' not in answer, answer
    return bool(answer)
"""


def share(wins: Sequence[bool]) -> str:
    rate = statistics.fmean(wins)
    error = math.sqrt(rate * (1 - rate) / len(wins))
    return f"{sum(wins)} of {len(wins)} won, {rate:.1%} ± {100 * error:.1f}"


def spread(seconds: Sequence[float]) -> str:
    return f"median {1000 * statistics.median(seconds):.0f} ms, worst {1000 * max(seconds):.0f} ms"


def hints(games: list[Game], options: argparse.Namespace) -> str:
    simple = options.player == "simple"
    played = [simple_game(g) if simple else run(fair_game(g, options.effort)) for g in games]
    moves = [len(game.moves) for game in played if game.won] or [0]
    return (
        f"{share([game.won for game in played])}; median win {statistics.median(moves):.0f} moves"
    )


def wandered(game: Game, chance: random.Random) -> Game:
    """After random moves that show no new card."""
    game = game.copy()
    for _ in range(OWN_MOVES):
        now = SPIDER_FAMILY.own(game.position)
        quiet = [
            m for m in game.legal_moves if m != "draw" and after(now, m).face_down == now.face_down
        ]
        if quiet:
            game.play(chance.choice(quiet))
    return game


def waits(games: list[Game], options: argparse.Namespace) -> str:
    """The Worker's whole answer, in MicroPython under Node: at every fifth move of games played by
    hints, and at every 25th after moves of one's own."""
    following, astray = [], []
    for game in games:
        for number, move in enumerate(run(fair_game(game)).moves):
            if number % 5 == 0:
                following.append(json.dumps(game.record()))
            if number % 25 == 0:
                astray.append(json.dumps(wandered(game, random.Random(number)).record()))
            game.play(move)
    seconds = [whole for whole, _ in timed(following + astray, WORKER_HINT)]
    return (
        f"{len(following)} hints, {spread(seconds[: len(following)])}; "
        f"{len(astray)} after own moves, {spread(seconds[len(following) :])}"
    )


def solved(games: list[Game]) -> Iterator[tuple[bool, float, int]]:
    """With the page's memory. `search` replays each line through the engine."""
    for game in games:
        started = time.process_time()

        def has_time(_nodes: int, started: float = started) -> bool:
            return time.process_time() - started < SOLVER_SECONDS

        found = run(
            search(SPIDER_FAMILY.own(game.position), "win", keep_going=has_time, tidied=True)
        )
        seconds = time.process_time() - started
        yield bool(found.winnable) and seconds <= SOLVER_SECONDS, seconds, len(found.moves)


def solver(games: list[Game], options: argparse.Namespace) -> str:
    wins, seconds, lengths = zip(*solved(games), strict=True)
    moves = [length for won, length in zip(wins, lengths, strict=True) if won]
    lines = f"median {statistics.median(moves):.0f} moves, longest {max(moves)}"
    return f"{share(wins)}; {spread(seconds)}; {lines}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.spider", description=__doc__)
    parser.add_argument("what", choices=DEALS)
    parser.add_argument("--suits", type=int, nargs="+", choices=SUIT_COUNTS, default=SUIT_COUNTS)
    parser.add_argument("--deals", type=int)
    parser.add_argument("--first", type=int, default=1_000_001)
    parser.add_argument("--player", choices=["coach", "simple"], default="coach")
    parser.add_argument("--effort", type=int, help="worlds a decision; 0 samples none")
    options = parser.parse_args()
    measure = {"hints": hints, "waits": waits, "solver": solver}[options.what]
    hint(Game(SPIDER, deal=1))  # Loads the core.
    for suits in options.suits:
        numbers = range(options.first, options.first + (options.deals or DEALS[options.what]))
        games = [Game(SPIDER, suits=suits, deal=number) for number in numbers]
        print(f"Suits {suits}: {measure(games, options)}", flush=True)


if __name__ == "__main__":
    main()
