"""The library's advice: the coach's tasks, run to their end under CPython."""

from collections.abc import Mapping
from dataclasses import replace

from solitaire._coach.families import coach_for
from solitaire._coach.findings import Review
from solitaire._coach.hints import Hint
from solitaire._coach.task import Result, Task
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.game import Game, restarted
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
    return replace(found, options=_run(coach.options(position, found.move))) if options else found


def board_hint(board: TypedBoard, player: str, options: bool = True) -> Hint:
    if not board.guesses:
        return hint(board.position, player=player, options=options)
    coach, is_simple = coach_for(board.position.rules), checked_player(player) == "simple"
    found = _run(coach.hint_over_guesses(board.guesses, board.unseen, is_simple))
    return found if options else replace(found, options=())


def review(game: Game) -> Review:
    """What the play was worth, the decisions that cost something, and what the deal allowed."""
    if not isinstance(game, Game):
        raise TypeError("review() takes a solitaire.Game")
    coach = coach_for(game.rules)
    found = _run(coach.review_in_rounds(game, coach.review_rounds))
    if split := _run(coach.skill_and_luck(game)):
        found = replace(found, summary=split.sentence, skill=split.skill, luck=split.luck)
    return replace(found, decisions=_run(coach.grade_game(game)))


def par(game: Game) -> Game:
    """The same deal, played from its start by the fair player."""
    return _run(coach_for(game.rules).fair_game(restarted(game)))


def _run(task: Task[Result]) -> Result:
    from solitaire._native.core import run  # Loading wasmtime is slow, and the rules need none.

    return run(task)
