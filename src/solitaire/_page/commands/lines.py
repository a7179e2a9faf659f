"""Putting a line of the review on the table, and stepping through it."""

from collections.abc import Sequence

from solitaire._engine.game import mode_of
from solitaire._page.commands import dealing
from solitaire._page.play.line import Line
from solitaire._page.play.state import State
from solitaire._text import tr, trn


def show_game(state: State, whose: str, played: str = "0") -> None:
    """A whole game: "own", "par", "best" or "rival"."""
    subject, answers = state.review.subject, state.review.answers
    if not subject:
        return
    games = {
        "own": subject.game.moves,
        "par": (answers.get("par") or {}).get("moves"),
        "best": (answers.get("review") or {}).get("line"),
        "rival": subject.rival and subject.rival.game.moves,
    }
    moves: Sequence[str] = games[whose] or ()
    if moves:
        line = Line(whose, subject.game, moves, min(int(played), len(moves)))
        line.watch(state.window.now if whose == "best" else None)
        _put_on_table(state, line, "")


def show_slip(state: State, at: str) -> None:
    """The position before move `at`, and the best line from there. One past the last is the end."""
    subject, found = state.review.subject, state.review.answers.get("review")
    if not subject or not found:
        return
    game, played, describe = subject.game, int(at) - 1, mode_of(subject.game).family.describe
    slips = [slip for slip in found["slips"] if slip["at"] == played + 1]
    if slips:
        rest = slips[0]["line"]
        # Translators: Both values are moves.
        remark = tr(
            "You chose: {played}. Better: {better}.",
            played=describe(slips[0]["played"]),
            better=describe(rest[0]),
        )
    elif played == len(game.moves):
        rest = found["rest"]
        remark = trn(
            "You stopped here. {count} more card could still have gone home.",
            "You stopped here. {count} more cards could still have gone home.",
            found["left"],
        )
    else:
        return  # A longer search has since replaced that finding.
    _put_on_table(
        state, Line("best", game, game.moves[:played] + tuple(rest), played, played), remark
    )


def show_last_win(state: State) -> None:
    subject, found = state.review.subject, state.review.answers.get("review")
    if subject and found and found["last_win"] is not None:
        game, played = subject.game, found["last_win"]
        moves = game.moves[:played] + tuple(found["last_win_line"])
        remark = tr("From here the game could still be won.")
        _put_on_table(state, Line("best", game, moves, played, played), remark)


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


def _put_on_table(state: State, line: Line, remark: str) -> None:
    state.requests.cancel("try")
    state.hand.put_back()
    state.review.show(line, remark)
    state.dialog.close()
    if remark:
        state.effects.say(remark)
