from solitaire._cli.options import DEFAULT_GAME, Draw, GameName, Input, Json, Suits
from solitaire._cli.output import print_board, print_json
from solitaire._engine.game import Game
from solitaire._inputs import read_games


def replay(
    source: Input,
    game: GameName = DEFAULT_GAME,
    draw: Draw = None,
    suits: Suits = None,
    as_json: Json = False,
) -> None:
    """Check every move of a record, and show where it ends."""
    for played in read_games(source, game, draw, suits):
        if as_json:
            print_json(
                {
                    "score": played.score,
                    "cards_home": played.cards_home,
                    "won": played.won,
                    "can_finish": played.can_finish,
                    "legal": played.legal_moves,
                }
            )
        else:
            print_board(played)
            print(
                f"Moves: {len(played.moves)}. Cards home: {played.cards_home}. {_state(played)}\n"
            )


def _state(game: Game) -> str:
    if game.won:
        return "Won."
    finish = "Finish is on offer. " if game.can_finish else ""
    return f"{finish}Legal now: {' '.join(game.legal_moves) or 'nothing'}"
