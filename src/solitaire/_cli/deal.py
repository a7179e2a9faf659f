import secrets
from collections.abc import Iterator
from typing import Annotated

import typer

from solitaire._cli.options import DEFAULT_GAME, INPUT, Draw, GameName, Json, Suits
from solitaire._cli.output import print_board, print_json
from solitaire._coach.families import coach_for
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.game import Game, new_game
from solitaire._engine.levels import ANY, GRADES, WINNABLE
from solitaire._engine.modes import Mode
from solitaire._inputs import mode_of_options, read_games


def deal(
    source: Annotated[str | None, INPUT] = None,
    level: Annotated[
        str | None,
        typer.Option(metavar="|".join(GRADES), help="In place of INPUT: a fresh deal of it."),
    ] = None,
    deals: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="How many of that level. Default: 1.")
    ] = None,
    game: GameName = DEFAULT_GAME,
    draw: Draw = None,
    suits: Suits = None,
    as_json: Json = False,
) -> None:
    """Show a deal or turn it into a record, or find fresh deals of a level."""
    if (source is None) == (level is None):
        raise UnreadableError("give either an INPUT or --level")
    if source is not None and deals is not None:
        raise UnreadableError("--deals goes with --level, not with an INPUT")
    labels = {} if level is None else {"level": level.strip().lower()}
    if source is None:
        found = _of_level(mode_of_options(game, draw, suits), labels["level"], deals or 1)
    else:
        found = read_games(source, game, draw, suits)
    for one in found:
        if as_json:
            print_json(one.record() | labels)
        elif (deals or 1) > 1:
            print(f"Deal {one.deal}")
        else:
            print_board(one)


def _of_level(mode: Mode, level: str, count: int) -> Iterator[Game]:
    from solitaire._native.core import run  # Loading wasmtime would slow every command's start.

    if level not in (levels := (ANY, WINNABLE, *mode.family.grades)):
        names = ", ".join(levels)
        raise UnreadableError(f"the levels of {mode.rules.title} are {names}, not {quoted(level)}")
    for _ in range(count):
        first = mode.deal_named(secrets.token_hex())
        task = coach_for(mode.rules).winnable_deal(mode, first, level)
        yield new_game(mode, first if level == ANY else run(task))
