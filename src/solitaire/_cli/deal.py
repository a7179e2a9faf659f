from solitaire._cli.options import DEFAULT_GAME, Draw, GameName, Input, Json, Suits
from solitaire._cli.output import print_board, print_json
from solitaire._inputs import read_games


def deal(
    source: Input,
    game: GameName = DEFAULT_GAME,
    draw: Draw = None,
    suits: Suits = None,
    as_json: Json = False,
) -> None:
    """Show a deal, or turn it into a record."""
    for read in read_games(source, game, draw, suits):
        if as_json:
            print_json(read.record())
        else:
            print_board(read)
