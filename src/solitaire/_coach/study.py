"""One replay of a deal's moves, cut at each new card. Everything else reads what it finds.

It keeps its findings, so a game can be studied as it is played, and then reviewed at once.
"""

from collections.abc import Sequence
from typing import Generic

from solitaire._coach.evaluator import Evaluator, Stretch
from solitaire._coach.judging import Judged, judged
from solitaire._coach.replay import MOVES_BETWEEN_PAUSES
from solitaire._coach.task import PAUSE, Task
from solitaire._coach.weighing import Weighing
from solitaire._engine.family import Move
from solitaire._engine.position import P
from solitaire._engine.records import MAX_MOVES

_MOST_LEGS = 200  # A game has a quarter as many, but each Undo may lead to others.


class Leg(Generic[P]):
    """A stretch as it was `played`, after the game's `first` moves."""

    def __init__(
        self, first: int, weighing: Weighing[P], positions: list[P], played: Stretch[P]
    ) -> None:
        self.first, self.weighing, self.played = first, weighing, played
        self.positions = positions  # Before each move, and then the last if no card was shown.
        self._judged: Judged[P] | None = None

    @property
    def is_judged(self) -> bool:
        return self._judged is not None

    def judged(self) -> Task[Judged[P]]:
        if not self._judged:
            self._judged = yield from judged(self.weighing, self.positions, self.played)
        return self._judged


class Study(Generic[P]):
    def __init__(self, evaluator: Evaluator[P], opening: P) -> None:
        self.evaluator, self.opening = evaluator, opening
        self._legs: dict[str, Leg[P]] = {}  # By the moves made before each.
        self._par = Stretch((), opening)
        self.has_par = False

    def legs(self, moves: Sequence[Move]) -> Task[list[Leg[P]]]:
        """The last leg shows no card, and may have no moves. Raises `IllegalMoveError`."""
        legs: list[Leg[P]] = []
        first, start = 0, self.opening
        if len(self._legs) > _MOST_LEGS:
            self._legs = {}
        while True:
            before = " ".join(moves[:first])
            leg = self._legs.get(before)
            if not leg or not _is_part_of(leg, moves):
                weighing = leg.weighing if leg else Weighing(self.evaluator, start)
                leg = self._legs[before] = yield from self._leg(first, weighing, moves)
            legs.append(leg)
            if not leg.played.reveal:
                return legs
            first += len(leg.played.moves)
            start = self.evaluator.family.after(leg.played.end, leg.played.reveal)

    def par(self) -> Task[Stretch[P]]:
        """Hint's whole game of the deal. If it is broken off, it goes on from where it was."""
        while not self.has_par:
            so_far = self._par
            more = yield from self._weighing_after(so_far).hinted(so_far.end, ())
            if self._par is so_far:  # Or else another task has got further meanwhile.
                end = (
                    self.evaluator.family.after(more.end, more.reveal) if more.reveal else more.end
                )
                self._par = Stretch(so_far.moves + more.moves, end)
                self.has_par = not more.reveal or len(self._par.moves) >= MAX_MOVES
        return self._par

    def _weighing_after(self, so_far: Stretch[P]) -> Weighing[P]:
        """The player's own, for as long as the two games pass through the same positions."""
        shared = [leg.weighing for leg in self._legs.values() if leg.weighing.start == so_far.end]
        return shared[0] if shared else Weighing(self.evaluator, so_far.end)

    def _leg(self, first: int, weighing: Weighing[P], moves: Sequence[Move]) -> Task[Leg[P]]:
        positions = [weighing.start]
        for count in range(first + 1, len(moves) + 1):
            position, move = positions[-1], moves[count - 1]
            following = self.evaluator.family.after(position, move)
            if count % MOVES_BETWEEN_PAUSES == 0:
                yield PAUSE
            if self.evaluator.shows_a_card(position, move):
                played = Stretch(tuple(moves[first:count]), position, move)
                return Leg(first, weighing, positions, played)
            positions.append(following)
        return Leg(first, weighing, positions, Stretch(tuple(moves[first:]), positions[-1]))


def _is_part_of(leg: Leg[P], moves: Sequence[Move]) -> bool:
    last = leg.first + len(leg.played.moves) if leg.played.reveal else len(moves)
    return tuple(moves[leg.first : last]) == leg.played.moves
