"""A review in the page: its answers as they arrive, and what it has put on the table."""

from dataclasses import dataclass
from typing import Any

from solitaire._engine.challenges import Challenge
from solitaire._engine.family import Move
from solitaire._engine.game import Game
from solitaire._page.play.line import Line

IN_WORDS = ("skill", "review", "grades")  # The answers that a change of language outdates.


@dataclass(frozen=True)
class Subject:
    """A game to review or share, and how it was played."""

    game: Game
    aided: bool
    practice: bool
    daily: str | None
    rival: Challenge | None  # A friend's game of the same deal.


@dataclass(frozen=True)
class Quiz:
    """The player is asked for a better move than `played`, which is None for having stopped."""

    played: Move | None
    better: Move
    at: int  # The move's number in its game.
    puzzle: str = ""  # Its name, if it is a puzzle and no part of a review.


class OpenReview:
    def __init__(self) -> None:
        self.subject: Subject | None = None
        self.answers: dict[str, Any] = {}  # By request; None if the Worker could not answer.
        self.shown_answers: set[int] = set()  # The moves whose better choice has been given away.
        self.line: Line | None = None  # Shown in place of the deal in progress.
        self.quiz: Quiz | None = None
        self.is_asking = False  # The quiz is still waiting for its answer.
        self.is_answered = False  # It has had its first answer, which is the one that counts.
        self.shared_text = ""
        self.remark = ""  # About the line's first position, or the last try.

    @property
    def marked_move(self) -> Move | None:
        return self.line.next_move if self.line and not self.is_asking else None

    def begin(self, subject: Subject | None) -> None:
        self.subject, self.answers, self.shown_answers = subject, {}, set()
        self.is_answered, self.shared_text = False, ""
        self.show(None)

    def keep(self, kind: str, answer: Any) -> None:
        self.answers[kind] = answer

    def forget_words(self) -> None:
        self.remark = self.shared_text = ""
        for kind in IN_WORDS:
            self.answers.pop(kind, None)

    def show(self, line: Line | None, remark: str = "") -> None:
        self.line, self.remark, self.quiz, self.is_asking = line, remark, None, False

    def ask(self, quiz: Quiz, line: Line, question: str) -> None:
        self.line, self.remark, self.quiz, self.is_asking = line, question, quiz, True

    def remark_on_try(self, remark: str) -> None:
        self.remark = remark

    def end_quiz(self, remark: str) -> None:
        self.remark, self.is_asking = remark, False
        if self.quiz:
            self.shown_answers.add(self.quiz.at)

    def note_answered(self) -> None:
        self.is_answered = True

    def note_shared(self, text: str) -> None:
        self.shared_text = text

    def show_answers(self, moves: list[int]) -> None:
        self.shown_answers.update(moves)
