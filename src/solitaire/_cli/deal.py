from solitaire._cli.options import DEFAULT_DRAW, DEFAULT_GAME, Draw, GameName, Input, Json
from solitaire._cli.output import print_board, print_json
from solitaire._inputs import read_games


def deal(
    source: Input, game: GameName = DEFAULT_GAME, draw: Draw = DEFAULT_DRAW, as_json: Json = False
) -> None:
    """Show a deal, or turn it into a record."""
    for read in read_games(source, game, draw):
        if as_json:
            print_json(read.record())
        else:
            print_board(read)
