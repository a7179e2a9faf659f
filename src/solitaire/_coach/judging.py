"""Judges a stretch that was played: where its outlook fell, and whether a move was great.

Before each move, the outlook is the value of Hint's way on, or of the player's if that is better.
So a choice can only lower it, and following Hint never does.
"""

from dataclasses import dataclass
from typing import Generic

from solitaire._coach.evaluator import Stretch
from solitaire._coach.task import PAUSE, Task
from solitaire._coach.weighing import Weighing
from solitaire._engine.family import Move
from solitaire._engine.position import P

_GREAT_LEAD = 10  # In points, over the obvious move.
_MOVES_BETWEEN_PAUSES = 20


@dataclass(frozen=True)
class Fork(Generic[P]):
    """Two ways on from the position after the stretch's first `made` moves, with their values."""

    made: int
    better: Stretch[P]
    worse: Stretch[P]
    high: int
    low: int
    is_clear: bool = True  # Otherwise the gap is a trifle or may be noise, and is nobody's fault.


@dataclass(frozen=True)
class Judged(Generic[P]):
    """The outlook at a stretch's `start`, its `falls` in order, and any `great` move."""

    start: int
    falls: list[Fork[P]]
    great: Fork[P] | None


def judged(weighing: Weighing[P], positions: list[P], played: Stretch[P]) -> Task[Judged[P]]:
    """`positions` are those before each move, and then the last if the game ends there."""
    best_left = played  # From the end backwards: the best way on that the player still had.
    falls: list[Fork[P]] = []
    for made, hinted in reversed((yield from _hints_ways_on(weighing, positions, played))):
        if played.reveal and made == len(played.moves) - 1:
            best_left = yield from weighing.shown_first(played, hinted)
        high, low = (yield from weighing.value(hinted)), (yield from weighing.value(best_left))
        if high > low:
            is_choice = _is_a_choice(weighing, positions[made], played, hinted, made)
            is_clear = is_choice and (yield from weighing.beats(hinted, best_left))
            falls.insert(0, Fork(made, hinted, best_left, high, low, is_clear))
            best_left = hinted
    before_a_fall = positions[: falls[0].made] if falls else positions
    great = yield from _great(weighing, before_a_fall, best_left)
    batches = None if falls or great else weighing.evaluator.rough_batches
    return Judged((yield from weighing.value(best_left, batches)), falls, great)


def _hints_ways_on(
    weighing: Weighing[P], positions: list[P], played: Stretch[P]
) -> Task[list[tuple[int, Stretch[P]]]]:
    """After so many moves, up to the first that does not beat the player's; none if that is all."""
    ways: list[tuple[int, Stretch[P]]] = []
    was_idle = False
    for made, position in enumerate([] if played.end.won else positions):
        move = move_of(played, made)
        is_idle = move is not None and weighing.evaluator.is_idle(position, move)
        if not (is_idle and was_idle):
            ways.append((made, (yield from weighing.hinted(position, played.moves[:made]))))
            if not (yield from weighing.beats(ways[-1][1], played)):
                return ways if made else []
        elif made % _MOVES_BETWEEN_PAUSES == 0:
            yield PAUSE
        was_idle = is_idle
    return ways


def _is_a_choice(
    weighing: Weighing[P], position: P, played: Stretch[P], hinted: Stretch[P], made: int
) -> bool:
    """Whether the player did other than Hint there, in a way that could not be taken back."""
    move = move_of(played, made)
    is_idle = move is not None and weighing.evaluator.is_idle(position, move)
    return not is_idle and not are_alike(weighing, position, move, move_of(hinted, made))


def _great(weighing: Weighing[P], positions: list[P], kept: Stretch[P]) -> Task[Fork[P] | None]:
    """The first move from these that was not the obvious one, if it was Hint's and far better."""
    evaluator = weighing.evaluator
    for made, (position, move) in enumerate(zip(positions, kept.moves)):
        before = kept.moves[:made]
        obvious = evaluator.obvious(position)
        yield PAUSE
        if not obvious or are_alike(weighing, position, move, obvious):
            continue
        rival = yield from weighing.tried(position, before, obvious, True)
        if not (yield from weighing.beats(kept, rival, _GREAT_LEAD)):
            return None
        hinted = yield from weighing.hinted(position, before)
        if not are_alike(weighing, position, move, move_of(hinted, made)):
            return None
        rival = yield from weighing.tried(position, before, obvious)
        if not (yield from weighing.beats(kept, rival, _GREAT_LEAD)):
            return None
        high, low = (yield from weighing.value(kept)), (yield from weighing.value(rival))
        return Fork(made, kept, rival, high, low)
    return None


def move_of(stretch: Stretch[P], made: int) -> Move | None:
    """The move after so many; None for stopping there."""
    return stretch.moves[made] if made < len(stretch.moves) else None


def are_alike(weighing: Weighing[P], position: P, one: Move | None, other: Move | None) -> bool:
    if one is None or other is None:
        return one == other
    return weighing.evaluator.is_same_choice(position, one, other)
