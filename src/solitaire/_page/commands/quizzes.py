"""Finding the better move: at a key moment of a review, and in a puzzle."""

from collections.abc import Callable
from typing import Any

from solitaire._coach.story import is_harmless
from solitaire._coach.wording import better_text, harmless, keeps_the_win
from solitaire._engine.dates import date_of, day_number
from solitaire._engine.family import Move
from solitaire._engine.game import Game, mode_of
from solitaire._page.play.open_review import Quiz
from solitaire._page.play.state import State
from solitaire._text import tr
from solitaire._text.dates import day_in_words
from solitaire._text.joining import sentences


def ask(state: State, quiz: Quiz) -> None:
    """About the position that is on the table."""
    if quiz.puzzle and _is_proven(state):
        question = sentences(_origin(quiz), tr("A wrong move loses here. Can you keep the win?"))
    elif quiz.puzzle:
        question = sentences(_origin(quiz), tr("One move is clearly best here. Can you find it?"))
    elif quiz.played:
        question = tr("The red arrow is your move. Can you find a better one?")
    else:
        question = tr("You stopped here. Can you find a move worth making?")
    state.requests.cancel("try")
    state.hand.put_back()
    state.review.ask(quiz, question)
    state.effects.say(question)


def ask_again(state: State) -> None:
    """In a new language. A key moment's reason comes with the review's story."""
    review, quiz = state.review, state.review.quiz
    if quiz and review.is_asking:
        ask(state, quiz)
    elif quiz and not review.decision:
        _end(state, "", True)


def try_move(state: State, move: Move) -> None:
    """The move is rated and not played, since it might turn a hidden card over."""
    quiz, game = state.review.quiz, state.shown_game

    def judge(verdict: Any) -> None:
        if verdict is None:
            _remark(state, tr("The coach could not rate that move."))
        elif verdict["outcome"] in ("best", "good"):
            _end(state, verdict["sentence"], verdict["outcome"] == "good")
        elif verdict["outcome"] == "waits":
            _remark(state, verdict["sentence"])
        else:
            _remark(state, sentences(verdict["sentence"], tr("Try another.")))
            _note_answer(state, False)

    state.hand.put_back()
    if not quiz:
        return
    if move == quiz.better:
        _end(state, keeps_the_win() if _is_proven(state) else tr("That is the best move."), False)
    elif move == quiz.played and quiz.is_own:
        _note_answer(state, False)
        _remark(state, sentences(tr("That is the move that you made."), tr("Try another.")))
    else:
        _rate(state, game, move, judge)


def show_answer(state: State) -> None:
    if state.review.is_asking:
        _note_answer(state, False)
        _end(state, "", True)


def _is_proven(state: State) -> bool:
    """With no card hidden a move keeps the win or loses it, and none is the best."""
    return not mode_of(state.shown_game).family.hides_cards


def _origin(quiz: Quiz) -> str:
    if quiz.date:
        return tr("From your game of {date}.", date=day_in_words(quiz.date))
    return "" if quiz.date is None else tr("From one of your games.")


def _end(state: State, praise: str, names_the_move: bool) -> None:
    review, game = state.review, state.shown_game
    quiz, decision = review.quiz, review.decision
    if not quiz:
        return
    state.requests.cancel("try")
    _note_answer(state, True)
    better = ""
    if praise and names_the_move:
        better = tr("Best: {move}.", move=mode_of(game).family.describe(quiz.better))
    elif names_the_move:
        better = better_text(game.rules, quiz.better)

    def explain(reason: str) -> None:
        review.end_quiz(sentences(praise, better, reason))
        state.effects.say(review.remark)

    if decision:
        harmful = (review.answers.get("hindsight") or {}).get("harmful")
        par = review.story.get("par")
        lead = review.subject.game.cards_home - par["cards"] if review.subject and par else -1
        explain(
            sentences(decision["reason"], harmless() * is_harmless(decision["at"], harmful, lead))
        )
        return
    explain("")
    if quiz.played:
        _rate(state, game, quiz.played, lambda found: explain(_against(game, quiz, found)))


def _against(game: Game, quiz: Quiz, verdict: Any) -> str:
    """A reason compares two moves, so a puzzle has to name the other one."""
    if not verdict or not verdict["reason"]:
        return ""
    other = mode_of(game).family.describe(quiz.played or "")
    if quiz.is_own:
        return sentences(tr("You chose: {move}.", move=other), verdict["reason"])
    # Translators: "Suppose that you chose". Why that is worse follows.
    return sentences(tr("Say you chose: {move}.", move=other), verdict["reason"])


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
