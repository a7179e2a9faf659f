"""Finding the better move: at a graded move of a review, and in a puzzle."""

from collections.abc import Callable
from typing import Any

from solitaire._engine.dates import date_of, day_number
from solitaire._engine.family import Move
from solitaire._engine.game import Game, mode_of
from solitaire._page.play.line import Line
from solitaire._page.play.open_review import Quiz
from solitaire._page.play.state import State
from solitaire._text import tr
from solitaire._text.joining import sentences


def ask_about_decision(state: State, at: str) -> None:
    subject, decisions = state.review.subject, state.review.answers.get("grades") or ()
    found = [decision for decision in decisions if decision["at"] == int(at)]
    if not subject or not found:
        return
    decision, game, played = found[0], subject.game, int(at) - 1
    line = Line("better", game, game.moves[:played] + tuple(decision["line"]), played, played)
    state.dialog.close()
    if decision["better"]:
        ask(state, Quiz(decision["played"], decision["better"], int(at)), line)
    else:
        state.review.show(line, decision["reason"])
    if decision["better"] and int(at) in state.review.shown_answers:
        show_answer(state)


def show_all_answers(state: State) -> None:
    state.review.show_answers(
        [decision["at"] for decision in state.review.answers.get("grades") or ()]
    )


def ask(state: State, quiz: Quiz, line: Line) -> None:
    if quiz.puzzle:
        question = tr("One move is clearly best here. Can you find it?")
    elif quiz.played:
        played = mode_of(line.game).family.describe(quiz.played)
        # Translators: {played} is a move.
        question = tr("You chose: {played}. Can you find a better move?", played=played)
    else:
        question = tr("You stopped here. Can you find a move worth making?")
    state.requests.cancel("try")
    state.hand.put_back()
    state.review.ask(quiz, line, question)
    state.effects.say(question)


def ask_again(state: State) -> None:
    review = state.review
    if review.is_asking and review.quiz and review.line:
        ask(state, review.quiz, review.line)


def try_move(state: State, move: Move) -> None:
    """The move is rated and not played, since it might turn a hidden card over."""
    quiz = state.review.quiz

    def judge(verdict: Any) -> None:
        if verdict is None:
            _remark(state, tr("The coach could not rate that move."))
        elif verdict["outcome"] in ("best", "good"):
            _end(state, verdict["sentence"])
        else:
            _remark(state, verdict["sentence"])
            if verdict["outcome"] == "worse":
                _note_answer(state, False)

    state.hand.put_back()
    if quiz and move == quiz.better:
        _end(state, tr("That is the best move."))
    elif quiz:
        _rate(state, state.shown_game, move, judge)


def show_answer(state: State) -> None:
    quiz = state.review.quiz
    if quiz and state.review.is_asking:
        _note_answer(state, False)
        _end(state, "")


def _end(state: State, praise: str) -> None:
    quiz, game = state.review.quiz, state.shown_game
    if not quiz:
        return
    state.requests.cancel("try")
    _note_answer(state, True)
    best = tr("Best: {move}.", move=mode_of(game).family.describe(quiz.better))

    def explain(found: Any) -> None:
        remark = sentences(praise, best, found["reason"] if found else "")
        state.review.end_quiz(remark)
        state.effects.say(remark)

    graded = [one for one in state.review.answers.get("grades") or () if one["at"] == quiz.at]
    explain(graded[0] if graded else None)
    if not graded and quiz.played:
        _rate(
            state,
            game,
            quiz.played,
            lambda found: explain(found and _naming_the_other(game, quiz, found)),
        )


def _naming_the_other(game: Game, quiz: Quiz, found: Any) -> dict[str, str]:
    """A reason compares two moves, so a puzzle has to name the other one."""
    other = mode_of(game).family.describe(quiz.played or "")
    # Translators: "Suppose that you chose". Why that is worse follows.
    supposing = tr("Say you chose: {move}.", move=other)
    return {"reason": found["reason"] and sentences(supposing, found["reason"])}


def _note_answer(state: State, is_right: bool) -> None:
    """Only the first answer counts. A puzzle that was failed comes back the next day."""
    quiz, window = state.review.quiz, state.window
    if quiz and quiz.puzzle and not state.review.is_answered:
        state.review.note_answered()
        due = "" if is_right else date_of(day_number(window.date) + 1)
        state.puzzles.note_answer(quiz.puzzle, due, window.moment)


def _rate(state: State, game: Game, move: Move, on_answer: Callable[[Any], None]) -> None:
    state.requests.ask("try", {"record": game.record(), "move": move}, on_answer)


def _remark(state: State, remark: str) -> None:
    state.review.remark_on_try(remark)
    state.effects.say(remark)
