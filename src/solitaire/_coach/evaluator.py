"""What a family must say for its games to have an outlook: how Hint plays on, and what comes of it.

All of it goes by the cards seen. Values are in points: credits, or a percent of the chance to win.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from solitaire._coach.task import Task, at_once
from solitaire._engine.cards import Card
from solitaire._engine.family import Family, Move
from solitaire._engine.position import BasePosition, P
from solitaire._engine.rules import Rules, credits_for

WON = 100


@dataclass(frozen=True)
class Stretch(Generic[P]):
    """Some `moves`, up to the first that shows a new card, so that no luck is in them.

    That move is the `reveal`, and is made from `end`. With no reveal, the game is over at `end`.
    """

    moves: tuple[Move, ...]
    end: P
    reveal: Move | None = None

    def after(self, made: tuple[Move, ...]) -> "Stretch[P]":
        return Stretch(made + self.moves, self.end, self.reveal)

    def without_first(self, count: int) -> "Stretch[P]":
        return Stretch(self.moves[count:], self.end, self.reveal)


def points_of(position: BasePosition) -> int:
    """The result, if the game ends here."""
    rules = position.rules
    return credits_for(rules, position.cards_home) if rules.goal == "cards" else WON * position.won


def as_value(rules: Rules, points: float) -> float:
    """As programs are given it: credits, or a chance from 0 to 1."""
    return points / (1 if rules.goal == "cards" else WON)


def as_points(rules: Rules, value: float) -> int:
    return round(value * (1 if rules.goal == "cards" else WON))


class Evaluator(ABC, Generic[P]):
    family: Family[P]
    batches = 1  # Of worlds.
    rough_batches = 1  # Enough for a stretch that has no rival.

    @abstractmethod
    def shows_a_card(self, position: P, move: Move) -> bool: ...

    @abstractmethod
    def is_idle(self, position: P, move: Move) -> bool:
        """Whether later moves can always take it back, so that it risks nothing."""

    @abstractmethod
    def hinted(self, position: P, effort: int | None) -> Task[Stretch[P]]:
        """With no `effort`, it is the page's."""

    @abstractmethod
    def results(self, stretch: Stretch[P], batch: int) -> Task[list[int]]:
        """The points made after its reveal, in each of a batch of worlds.

        All stretches from one position get the same worlds, and Hint chooses its moves in others.
        """

    @abstractmethod
    def luck_marks(self, opening: P) -> Sequence[int]:
        """The results that 15%, 30%, 70% and 85% of Hint's games of this mode fall below."""

    def expected(self, stretch: Stretch[P], results: Sequence[int]) -> float:
        """What Hint would make on average."""
        return sum(results) / len(results)

    def ending(self, stretch: Stretch[P]) -> object:
        """A key that is the same for stretches that are sure to have the same results."""
        return stretch.reveal, stretch.end.face_up

    def is_same_choice(self, position: P, one: Move, other: Move) -> bool:
        return one == other

    def choices(self, position: P) -> list[Move]:
        """The moves worth weighing, each once."""
        choices: list[Move] = []
        for move in self.family.legal_moves(position):
            repeats = any(self.is_same_choice(position, move, other) for other in choices)
            if not repeats and not self.is_idle(position, move):
                choices.append(move)
        return choices

    def obvious(self, position: P) -> Move | None:
        """What a hasty player would do."""
        return None

    def postponed(self, stretch: Stretch[P], plan: Stretch[P]) -> P:
        """The stretch's end, after those moves of `plan` that could as well follow its reveal."""
        return stretch.end

    def why_better(
        self, position: P, better: Stretch[P], played: Stretch[P]
    ) -> tuple[str, str] | None:
        """The kind of the reason, and its words; None if no simple one is true."""
        return None

    def card_shown(self, before: P, now: P) -> Card | None:
        """The one card that a move has brought into play, if it is only one."""
        columns = zip(before.face_down, now.face_down)
        turned = [was[-1] for was, left in columns if len(left) < len(was)]
        return turned[0] if len(turned) == 1 else None

    def mean_result(self, opening: P) -> float | None:
        """The mean over all deals of the player that `results` come from, if one does."""
        return None

    def own_results(self, start: P, played: Stretch[P]) -> Task[list[int]]:
        """That player's results from `start`, or none if it would play just as was `played`."""
        return at_once([])
