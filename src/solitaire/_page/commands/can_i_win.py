"""Can I still win?, and the way back to where it could be. Where they tell of hidden cards, both
fix the result, and their controls say so first. Elsewhere they count as a hint."""

from typing import Any

from solitaire._engine.game import Game, move_count
from solitaire._page.commands import dealing, moving
from solitaire._page.play.line import Line
from solitaire._page.play.state import State
from solitaire._text import tr


def offer(state: State) -> None:
    attempt = state.deals.current
    dealing.show_the_table(state)
    state.dialog.open("can-i-win")
    if attempt.is_over or not attempt.has_secrets:
        find_out(state)


def find_out(state: State) -> None:
    attempt = state.deals.current

    def keep(answer: Any) -> None:
        state.review.keep("last-win", answer)
        if answer and answer["verdict"] == "yes":
            attempt.note_way(attempt.game.moves, answer["line"])
            state.deals.save_clock()
        state.effects.say(tr("The answer is ready"))

    if attempt.has_secrets:
        attempt.add_labels({"asked_at": move_count(attempt.game)})
    _pay_for_the_answer(state, attempt.game)
    state.requests.ask("last-win", {"record": state.game.record()}, keep)


def go_back(state: State) -> None:
    """From the game under review, or else from the deal in progress."""
    subject, known = state.review.subject, state.review.answers.get("last-win")
    game = subject.game if subject else state.game
    if known:
        _return_to_win(state, game, known)
    elif not state.requests.is_open("way-back") and not game.won:
        _pay_for_the_answer(state, game)
        state.requests.cancel("longer-hindsight")  # The solver would finish that first.
        _tell(state, tr("Looking at every card…"))
        question = {"record": game.record()}
        state.requests.ask("way-back", question, lambda found: _return_to_win(state, game, found))


def _pay_for_the_answer(state: State, game: Game) -> None:
    attempt = state.deals.current
    if game is attempt.game and not attempt.has_secrets:
        attempt.note_hint()
        state.deals.save()
    else:
        state.deals.fix_result(game)


def _return_to_win(state: State, game: Game, found: Any) -> None:
    """By Undo where it reaches, so that Redo can return."""
    if not found or found["last"] is None:
        _tell(state, _why_there_is_no_way(found))
        return
    last, attempt = found["last"], state.deals.current
    made = game.moves[:last]
    dealing.show_the_table(state)
    if game is attempt.game:
        while move_count(game) > last and game.can_undo:
            attempt.undo()
        state.deals.save()
    if game is not attempt.game or move_count(game) > last:
        dealing.play_practice(state, Line("own", game, game.moves, last).game)
    state.deals.current.note_way(made, found["line"])
    state.deals.save()
    moving.forget_position(state)
    state.notices.tell(
        tr("This can be won, and Hint knows how. It is practice from here.")
        if state.deals.current.practice
        else tr("This can be won, and Hint knows how.")
    )


def _why_there_is_no_way(found: Any) -> str:
    if not found:
        return tr("The solver could not run, so there is no answer.")
    if found["complete"]:
        return tr("This deal could not be won from the start.")
    return tr("No win was found for this deal, but there may be one.")


def _tell(state: State, message: str) -> None:
    tell = state.dialog.show_note if state.dialog.name else state.notices.tell
    tell(message)
