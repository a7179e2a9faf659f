import functools
from collections.abc import Callable, Iterator
from itertools import accumulate, chain
from typing import Annotated

import typer

from solitaire._cli.options import DEFAULT_GAME, Draw, GameName, Input, Jobs, Json, Suits
from solitaire._cli.output import print_json
from solitaire._cli.solve_report import Solved, print_one, print_summary, with_progress
from solitaire._coach.solver import checked_goal
from solitaire._engine.game import Game
from solitaire._inputs import GameOrBoard, mode_of_entry, mode_of_options, read_entries
from solitaire._native import solve as solver
from solitaire._native.batch import map_in_order, workers

_BATCH = 8  # Most deals take less time to solve than to send to another process alone.
_BATCHES_AHEAD = 1024  # Enough to keep the other jobs busy while one has a hard deal.


def solve(
    source: Input,
    goal: Annotated[
        str | None,
        typer.Option(
            metavar="cards|win",
            help="The most cards home, or just a win. Default: what the game is played for.",
        ),
    ] = None,
    seconds: Annotated[
        float, typer.Option(metavar="S", help="The time allowed for each deal.")
    ] = solver.DEFAULT_SECONDS,
    megabytes: Annotated[
        int, typer.Option(metavar="N", help="The memory allowed for each job's search.")
    ] = solver.DEFAULT_MEGABYTES,
    standard: Annotated[
        bool, typer.Option("--standard", help="Write moves in the players' notation, as in 3a 5h.")
    ] = False,
    game: GameName = DEFAULT_GAME,
    draw: Draw = None,
    suits: Suits = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Find the best possible result, with every card known."""
    work = functools.partial(
        _solve_one,
        goal=goal if goal is None else checked_goal(goal),
        seconds=solver.checked_seconds(seconds),
        megabytes=solver.checked_megabytes(megabytes),
        standard=standard,
    )
    mode = mode_of_options(game, draw, suits)
    results = _solve_all(work, read_entries(source, game, draw, suits), jobs)
    if as_json:
        for solved in with_progress(results, source, mode, beside_output=True):
            solution = solved.solution
            print_json(
                {
                    "winnable": solution.winnable,
                    "cards": solution.cards,
                    "at_most": solution.at_most,
                    "moves": " ".join(solution.moves),
                }
                | ({"standard": " ".join(solved.standard)} if standard else {})
            )
    elif (first := next(results, None)) is not None:
        if (second := next(results, None)) is None:
            print_one(first)
        else:
            print_summary(with_progress(chain((first, second), results), source, mode))


def _solve_all(
    work: Callable[[GameOrBoard], Solved], entries: Iterator[GameOrBoard], jobs: int | None
) -> Iterator[Solved]:
    """The first deal is solved here: it may be the only one, and processes are slow to start."""
    if (first := next(entries, None)) is None:
        return
    yield work(first)
    with workers(jobs) as pool:
        yield from map_in_order(
            work, entries, pool, batch_size=_BATCH, batches_ahead=_BATCHES_AHEAD
        )


def _solve_one(
    entry: GameOrBoard, goal: str | None, seconds: float, megabytes: int, standard: bool
) -> Solved:
    start = entry.position if isinstance(entry, Game) else entry.exact()
    deal, played = (entry.deal, len(entry.moves)) if isinstance(entry, Game) else (None, 0)
    goal, mode = goal or start.rules.goal, mode_of_entry(entry)
    solution = solver.solve(start, goal=goal, seconds=seconds, megabytes=megabytes)
    positions = accumulate(solution.moves, mode.family.after, initial=start)
    written = map(mode.family.in_standard_notation, positions, solution.moves) if standard else ()
    return Solved(deal, mode, played, goal, solution, tuple(written))
