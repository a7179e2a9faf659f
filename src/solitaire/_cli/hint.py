from solitaire import _library
from solitaire._cli.options import DEFAULT_DRAW, DEFAULT_GAME, Draw, GameName, Input, Json, Player
from solitaire._cli.output import print_cards, print_json
from solitaire._engine.klondike.moves import describe
from solitaire._inputs import read_games


def hint(
    source: Input,
    player: Player = _library.DEFAULT_PLAYER,
    game: GameName = DEFAULT_GAME,
    draw: Draw = DEFAULT_DRAW,
    as_json: Json = False,
) -> None:
    """Suggest the next move, from the cards seen so far."""
    for played in read_games(source, game, draw):
        advice = _library.hint(played, player=player)
        if as_json:
            print_json({"move": advice.move, "reason": advice.reason})
        elif advice.move:
            print_cards(f"{advice.move} ({describe(advice.move)}). {advice.reason}")
        else:
            print(advice.reason)
