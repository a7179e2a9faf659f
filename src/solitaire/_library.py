"""The library's advice: the coach's tasks, run to their end under CPython."""

from collections.abc import Mapping
from dataclasses import replace

from solitaire._coach.families import coach_for
from solitaire._coach.findings import Review
from solitaire._coach.hints import Hint
from solitaire._coach.options import options_at_end
from solitaire._coach.study import Study
from solitaire._coach.task import Result, Task
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.game import Game
from solitaire._engine.position import BasePosition
from solitaire._inputs import TypedBoard, read_board

PLAYERS = ("simple", "coach")
DEFAULT_PLAYER = "coach"


def checked_player(player: str) -> str:
    if player not in PLAYERS:
        raise UnreadableError(f"the player must be {' or '.join(PLAYERS)}, not {quoted(player)}")
    return player


def hint(
    game: Game | BasePosition | Mapping[str, object],
    *,
    player: str = DEFAULT_PLAYER,
    options: bool = True,
) -> Hint:
    """A good move and the reason for it, chosen from the cards that the player has seen.

    It takes a game, a position, or a typed board as parsed JSON. Weighing the other `options`,
    where the game's coach can, takes longer than choosing the move.
    """
    checked_player(player)
    if isinstance(game, Mapping):
        return board_hint(read_board(game), player, options)
    if not isinstance(game, Game | BasePosition):
        raise TypeError("hint() takes a solitaire.Game, a solitaire.Position or a board as a dict")
    position = game.position if isinstance(game, Game) else game
    coach = coach_for(position.rules)
    if player == "simple":
        return coach.simple_hint(position)
    found = _run(coach.fair_hint(game))
    if not options or not coach.has_options:
        return found
    study = coach.study(game) if isinstance(game, Game) else Study(coach.evaluator, position)
    leg = _run(study.legs(game.moves if isinstance(game, Game) else ()))[-1]
    return replace(found, options=_run(options_at_end(leg, found.move)))


def board_hint(board: TypedBoard, player: str, options: bool = True) -> Hint:
    if not board.guesses:
        return hint(board.position, player=player, options=options)
    coach, is_simple = coach_for(board.position.rules), checked_player(player) == "simple"
    found = _run(coach.hint_over_guesses(board.guesses, board.unseen, is_simple))
    return found if options else replace(found, options=())


def review(game: Game) -> Review:
    """How well a game was played, how kind its cards were, and what the deal allowed."""
    if not isinstance(game, Game):
        raise TypeError("review() takes a solitaire.Game")
    return review_with_par(game)[0]


def review_with_par(game: Game) -> tuple[Review, BasePosition]:
    coach = coach_for(game.rules)
    return _run(coach.review(game, coach.review_rounds))


def _run(task: Task[Result]) -> Result:
    from solitaire._native.core import run  # Loading wasmtime is slow, and the rules need none.

    return run(task)
