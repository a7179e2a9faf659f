"""The arguments that the commands share."""

from typing import Annotated

import typer

from solitaire._engine.modes import DEFAULT_MODE, GAMES

DEFAULT_GAME = DEFAULT_MODE.rules.name

_GAME_NAMES = "|".join(rules.name for rules in GAMES)

Input = Annotated[
    str,
    typer.Argument(
        metavar="INPUT",
        help="A deal number, a link, a deck, a file of them, or - for standard input.",
    ),
]
GameName = Annotated[
    str,
    typer.Option("--game", metavar=_GAME_NAMES, help="The rules, unless the input names its own."),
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
    int | None, typer.Option("--jobs", min=1, max=1024, help="Processes. Default: one a core.")
]
Player = Annotated[
    str, typer.Option("--player", metavar="simple|coach", help="Who chooses the moves.")
]
