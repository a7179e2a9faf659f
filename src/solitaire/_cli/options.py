"""The arguments that the commands share, and the list of the families' own options."""

from typing import Annotated

import typer

from solitaire._engine.modes import GAMES

DEFAULT_GAME = None  # So that a family's option alone can imply its game.

_GAME_NAMES = "|".join(rules.name for rules in GAMES)

INPUT = typer.Argument(
    metavar="INPUT",
    help="A deal number, a link, a deck, a file of them, or - for standard input.",
)
Input = Annotated[str, INPUT]
GameName = Annotated[
    str | None,
    typer.Option(
        "--game",
        metavar=_GAME_NAMES,
        help="The rules, unless the input names its own. Default: vegas, or spider with --suits.",
    ),
]
Draw = Annotated[
    int | None,
    typer.Option("--draw", metavar="1|3", help="Cards turned by a tap on the stock. Default: 3."),
]
Suits = Annotated[
    int | None,
    typer.Option("--suits", metavar="1|2|4", help="Suits in Spider. Default: 1."),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", min=1, max=1024, help="Processes. Default: one a core."),
]
Player = Annotated[
    str, typer.Option("--player", metavar="simple|coach", help="Who chooses the moves.")
]
