"""Putting a whole game of the review on the table, and stepping through it."""

from collections.abc import Sequence

from solitaire._page.commands import dealing
from solitaire._page.play.line import Line
from solitaire._page.play.state import State
from solitaire._text import tr


def show_game(state: State, whose: str, played: str = "0") -> None:
    """A whole game: "own", "par", "best" or "rival"."""
    subject, answers = state.review.subject, state.review.answers
    if not subject:
        return
    games = {
        "own": subject.game.moves,
        "par": state.review.story.get("par", {}).get("moves"),
        "best": (answers.get("hindsight") or {}).get("line"),
        "rival": subject.rival and subject.rival.game.moves,
    }
    moves: Sequence[str] = games[whose] or ()
    if moves:
        line = Line(whose, subject.game, moves, min(int(played), len(moves)))
        line.watch(state.window.now if whose == "best" else None)
        state.requests.cancel("try", "way-back")
        state.hand.put_back()
        state.review.show(line)
        state.dialog.close()


def step_forward(state: State, line: Line) -> None:
    line.watch(None)
    if line.next_move:
        state.effects.say(state.board.family.words.move_name(line.next_move))
        line.forward()


def step_back(state: State, line: Line) -> None:
    line.watch(None)
    line.back()
    if line.next_move:
        move = state.board.family.words.move_name(line.next_move)
        state.effects.say(tr("Next: {move}", move=move))


def play_on(state: State, line: Line) -> None:
    if not line.game.won:
        dealing.play_practice(state, line.game)
        state.notices.tell(tr("Practice from here. It counts for no score."))
