"""What ten times the input costs each reader: python -m benchmarks.scaling"""

import io
import json
import time
from collections.abc import Callable
from functools import partial

from solitaire import KLONDIKE, Game
from solitaire._coach.simple import simple_game
from solitaire._engine.game import history_of, resumed
from solitaire._engine.links import link_in
from solitaire._engine.modes import DEFAULT_MODE
from solitaire._inputs.reader import entries_in
from solitaire._inputs.source import Source, numbered_lines

Job = Callable[[], object]


def file_of(line: str, lines: int) -> Job:
    data = f"{line}\n".encode() * lines

    def read() -> object:
        numbered = numbered_lines(io.BufferedReader(io.BytesIO(data)))
        return list(entries_in(Source(numbered, DEFAULT_MODE, print)))

    return read


def long_record(moves: int) -> dict[str, object]:
    return Game(KLONDIKE, deal=1).record() | {"moves": "draw " * moves}


def saved_game(moves: int) -> Job:
    record = long_record(moves)
    return partial(resumed, record, history_of(Game.from_record(record)))


def least_cpu(job: Job) -> float:
    times = []
    for _ in range(7):
        started = time.process_time()
        job()
        times.append(time.process_time() - started)
    return min(times)


def main() -> None:
    played = simple_game(Game(deal=1))
    readers: dict[str, tuple[int, Callable[[int], Job]]] = {
        "records in a file": (100, partial(file_of, json.dumps(played.record()))),
        "decks in a file": (100, partial(file_of, " ".join(played.deck))),
        "moves in a record": (1000, lambda n: partial(Game.from_record, long_record(n))),
        "moves in a link": (
            1000,
            lambda n: partial(link_in, "game=klondike&deal=1&moves=" + "draw," * n),
        ),
        "moves in a saved game": (1000, saved_game),
    }
    for name, (usual, job_for) in readers.items():
        small, large = least_cpu(job_for(usual)), least_cpu(job_for(10 * usual))
        print(f"{10 * usual:,} {name}: {1000 * large:.1f} ms, {large / small:.1f} times {usual:,}")


if __name__ == "__main__":
    main()
