import functools
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Annotated

import typer

from solitaire._cli.options import DEFAULT_DRAW, DEFAULT_GAME, Draw, GameName, Input, Jobs, Json
from solitaire._cli.output import print_json
from solitaire._cli.solve_report import Solved, print_one, print_summary, with_progress
from solitaire._coach.search import checked_goal
from solitaire._engine.game import Game
from solitaire._inputs import read_games
from solitaire._native import solve as solver
from solitaire._native.batch import all_cores, map_in_order, process_pool

_BATCH = 8  # Most deals take less time to solve than to send to another process alone.
_BATCHES_AHEAD = 1024  # Enough to keep the other jobs busy while one has a hard deal.


def solve(
    source: Input,
    goal: Annotated[
        str | None,
        typer.Option(
            metavar="cards|win",
            help="The most cards home, or just a win. Default: cards in Vegas, win in Klondike.",
        ),
    ] = None,
    seconds: Annotated[
        float, typer.Option(help="The time allowed for each deal.")
    ] = solver.DEFAULT_SECONDS,
    megabytes: Annotated[
        int, typer.Option(help="The memory allowed for each job's table.")
    ] = solver.DEFAULT_MEGABYTES,
    game: GameName = DEFAULT_GAME,
    draw: Draw = DEFAULT_DRAW,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Find the best possible result, with every card known."""
    work = functools.partial(
        _solve_one,
        goal=goal if goal is None else checked_goal(goal),
        seconds=solver.checked_seconds(seconds),
        megabytes=solver.checked_megabytes(megabytes),
    )
    results = _solve_all(work, read_games(source, game, draw), jobs or all_cores())
    if as_json:
        for solved in with_progress(results, source, beside_output=True):
            solution = solved.solution
            print_json(
                {
                    "winnable": solution.winnable,
                    "cards": solution.cards,
                    "at_most": solution.at_most,
                    "moves": " ".join(solution.moves),
                }
            )
    elif (first := next(results, None)) is not None:
        if (second := next(results, None)) is None:
            print_one(first)
        else:
            print_summary(with_progress(chain((first, second), results), source))


def _solve_all(
    work: Callable[[Game], Solved], games: Iterator[Game], jobs: int
) -> Iterator[Solved]:
    """The first deal is solved here: it may be the only one, and processes are slow to start."""
    if (first := next(games, None)) is None:
        return
    yield work(first)
    with process_pool(jobs) as pool:
        yield from map_in_order(work, games, pool, batch_size=_BATCH, batches_ahead=_BATCHES_AHEAD)


def _solve_one(game: Game, goal: str | None, seconds: float, megabytes: int) -> Solved:
    goal = goal or game.rules.goal
    solution = solver.solve(game, goal=goal, seconds=seconds, megabytes=megabytes)
    return Solved(game.deal, game.rules, game.draw, len(game.moves), goal, solution)
