"""Weighs the stretches that start from one position, all in the same worlds.

A stretch has one value, whoever asks: the review, the options of a hint, a try or a puzzle. Only
where no choice is in question does the outlook make do with the first few of those worlds.
"""

from typing import Generic

from solitaire._coach.evaluator import WON, Evaluator, Stretch, points_of
from solitaire._coach.task import Task
from solitaire._engine.family import Move
from solitaire._engine.position import P

LEAST_COST = 2  # In points. Anything less is a trifle.
QUICK_EFFORT = 0
_ERRORS_TO_COUNT = 2.5  # A cost counts only at this many standard errors.


class Weighing(Generic[P]):
    """It remembers what it has measured."""

    def __init__(self, evaluator: Evaluator[P], start: P) -> None:
        self.evaluator, self.start = evaluator, start
        self._hinted: list[tuple[int, Stretch[P]]] = []  # With the moves made before Hint's.
        self._batches: dict[tuple[object, int], list[int]] = {}

    def hinted(self, position: P, made: tuple[Move, ...]) -> Task[Stretch[P]]:
        """The moves `made` from the start, which lead to `position`, and then Hint's."""
        for given, stretch in self._hinted:
            if given <= len(made) and stretch.moves[: len(made)] == made:
                return stretch
        stretch = (yield from self.evaluator.hinted(position, None)).after(made)
        self._hinted.append((len(made), stretch))
        return stretch

    def tried(
        self, position: P, made: tuple[Move, ...], move: Move, is_quick: bool = False
    ) -> Task[Stretch[P]]:
        """The moves `made`, then this one, and then Hint's."""
        evaluator, moves = self.evaluator, made + (move,)
        following, shows = (
            evaluator.family.after(position, move),
            evaluator.shows_a_card(position, move),
        )
        at_once = Stretch(moves, position, move)
        if is_quick:
            return (
                at_once
                if shows
                else (yield from evaluator.hinted(following, QUICK_EFFORT)).after(moves)
            )
        hinted = yield from self.hinted(position, made)
        return (
            yield from self.shown_first(at_once, hinted) if shows else self.hinted(following, moves)
        )

    def shown_first(self, stretch: Stretch[P], plan: Stretch[P]) -> Task[Stretch[P]]:
        """The stretch, valued with as much of a rival `plan` as can still follow its last move."""
        rest = plan.without_first(len(stretch.moves) - 1)
        credited = Stretch(stretch.moves, self.evaluator.postponed(stretch, rest), stretch.reveal)
        if credited.end == stretch.end:
            return stretch
        gain = (yield from self.value(credited)) - (yield from self.value(stretch))
        return credited if gain > 0 else stretch

    def value(self, stretch: Stretch[P], batches: int | None = None) -> Task[int]:
        """The outlook after it, in points. A chance is 0 or 100 only once it is certain."""
        if not stretch.reveal:
            return points_of(stretch.end)
        results = yield from self.results(stretch, batches or self.evaluator.batches)
        points = round(self.evaluator.expected(stretch, results))
        return points if self.start.rules.goal == "cards" else max(1, min(points, WON - 1))

    def results(self, stretch: Stretch[P], batches: int) -> Task[list[int]]:
        if not stretch.reveal:
            return [points_of(stretch.end)]
        ending = self.evaluator.ending(stretch)
        results: list[int] = []
        for batch in range(batches):
            if (ending, batch) not in self._batches:
                self._batches[ending, batch] = yield from self.evaluator.results(stretch, batch)
            results += self._batches[ending, batch]
        return results

    def beats(self, one: Stretch[P], other: Stretch[P], by: int = LEAST_COST) -> Task[bool]:
        """Whether it is so much better, beyond the noise. Hopeless ones are soon dropped."""
        ending = self.evaluator.ending
        if one.reveal and other.reveal and ending(one) == ending(other):
            return False
        for batches in range(1, self.evaluator.batches + 1):
            lead, error = yield from self._lead(one, other, batches)
            if lead + error < by:
                return False
        gap = (yield from self.value(one)) - (yield from self.value(other))
        return gap >= by and lead >= _ERRORS_TO_COUNT * error

    def _lead(self, one: Stretch[P], other: Stretch[P], batches: int) -> Task[tuple[float, float]]:
        """The mean difference of their results, world by world, and its standard error."""
        ours = yield from self.results(one, batches)
        theirs = yield from self.results(other, batches)
        worlds = max(len(ours), len(theirs))  # A finished game has one result for them all.
        pairs = zip(ours * (worlds // len(ours)), theirs * (worlds // len(theirs)))
        gaps = [first - second for first, second in pairs if first != second]
        lead = sum(gaps)
        spread = worlds * sum([gap * gap for gap in gaps]) - lead * lead
        return lead / worlds, (spread / worlds**3) ** 0.5
