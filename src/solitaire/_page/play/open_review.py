"""A review in the page: its answers as they arrive, and what it has put on the table."""

from dataclasses import dataclass
from typing import Any

from solitaire._engine.challenges import Challenge
from solitaire._engine.family import Move
from solitaire._engine.game import Game
from solitaire._page.families.family import Place
from solitaire._page.play.line import Line
from solitaire._page.saved.ratings import Lesson


@dataclass(frozen=True)
class Subject:
    """A game to review or share, and how it was played."""

    game: Game
    aided: bool
    practice: bool
    daily: str | None
    rival: Challenge | None  # A friend's game of the same deal.
    has_stopped: bool = True  # Or else Can I still win? broke it off.


@dataclass(frozen=True)
class Quiz:
    """The player is asked for a better move than `played`, which is None for having stopped."""

    played: Move | None
    better: Move
    puzzle: str = ""  # Its name, if it is a puzzle, with one clearly best move.
    date: str | None = None  # Of the player's own game that it comes from; "" if that is not known.

    @property
    def is_own(self) -> bool:
        """Whether it was this player who made the move `played`."""
        return not self.puzzle or self.date is not None


class OpenReview:
    def __init__(self) -> None:
        self.subject: Subject | None = None
        self.answers: dict[str, Any] = {}  # By request; None if the Worker could not answer.
        self.lesson: Lesson | None = None
        self.is_unfolded = False  # It shows its details in place of its story.
        self.step: int | None = None  # Which key moment is on the table, from 0.
        self.new_cards: list[Place] = []  # Those that the moment is about, if it is about cards.
        self.solved_steps: set[int] = set()  # Those whose better move has been given away.
        self.has_walked = False
        self.line: Line | None = None  # Shown in place of the deal in progress.
        self.quiz: Quiz | None = None
        self.is_asking = False  # The quiz is still waiting for its answer.
        self.is_answered = False  # It has had its first answer, which is the one that counts.
        self.shared_text = ""
        self.remark = ""  # About the line's first position, or the last try.

    @property
    def story(self) -> dict[str, Any]:
        """As much of it as has come: the outlook, then the moments, then the summary and par."""
        return self.answers.get("story") or {}

    @property
    def moments(self) -> list[Any]:
        return list(self.story.get("moments", ()))

    @property
    def moment(self) -> Any:
        return None if self.step is None else self.moments[self.step]

    @property
    def decision(self) -> Any:
        """That of the moment on the table, if it has one."""
        moment = self.moment
        found = (
            [one for one in self.story["decisions"] if one["at"] == moment["at"]] if moment else []
        )
        return found[0] if found else None

    def begin(self, subject: Subject | None) -> None:
        self.subject, self.answers, self.lesson, self.solved_steps = subject, {}, None, set()
        self.is_unfolded = self.has_walked = self.is_answered = False
        self.shared_text = ""
        self.show(None)

    def keep(self, kind: str, answer: Any) -> None:
        self.answers[kind] = answer

    def note_lesson(self, lesson: Lesson | None) -> None:
        self.lesson = lesson

    def unfold(self, is_unfolded: bool) -> None:
        self.is_unfolded = is_unfolded

    def forget_words(self) -> None:
        self.remark = self.shared_text = ""
        self.story.pop("summary", None)

    def show(self, line: Line | None, remark: str = "", step: int | None = None) -> None:
        self.line, self.remark, self.step = line, remark, step
        self.quiz, self.is_asking, self.new_cards = None, False, []

    def mark_new_cards(self, places: list[Place]) -> None:
        self.new_cards = places

    def ask(self, quiz: Quiz, question: str) -> None:
        self.remark, self.quiz, self.is_asking = question, quiz, True

    def watch(self, line: Line) -> None:
        """Another line from the same position, of which the same is said."""
        self.line = line

    def remark_on_try(self, remark: str) -> None:
        self.remark = remark

    def end_quiz(self, remark: str) -> None:
        self.remark, self.is_asking = remark, False
        if self.step is not None:
            self.solved_steps.add(self.step)

    def end_walk(self) -> None:
        self.has_walked = True

    def note_answered(self) -> None:
        self.is_answered = True

    def note_shared(self, text: str) -> None:
        self.shared_text = text
