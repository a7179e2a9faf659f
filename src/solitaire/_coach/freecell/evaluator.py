"""With no card hidden, a whole game is one stretch, and its result is certain."""

from collections.abc import Sequence

from solitaire._coach.evaluator import Evaluator, Stretch, points_of
from solitaire._coach.freecell.plans import plan_from
from solitaire._coach.replay import positions_along
from solitaire._coach.task import Task, at_once
from solitaire._engine.family import Move
from solitaire._engine.freecell.family import FREECELL_FAMILY
from solitaire._engine.freecell.moves import move_parts
from solitaire._engine.freecell.play import after, moves_of
from solitaire._engine.freecell.position import FreeCellPosition


class FreeCellEvaluator(Evaluator[FreeCellPosition]):
    family = FREECELL_FAMILY

    def shows_a_card(self, position: FreeCellPosition, move: Move) -> bool:
        return False

    def is_idle(self, position: FreeCellPosition, move: Move) -> bool:
        moved = after(position, move)
        returns = [after(moved, back) for back in moves_of(moved, move_parts(move)[0])]
        return any(_are_alike(position, one) for one in returns)

    def is_same_choice(self, position: FreeCellPosition, one: Move, other: Move) -> bool:
        return _are_alike(after(position, one), after(position, other))

    def hinted(
        self, position: FreeCellPosition, effort: int | None
    ) -> Task[Stretch[FreeCellPosition]]:
        plan = yield from plan_from(position)
        return Stretch(plan, (yield from positions_along(self.family, position, plan))[-1])

    def results(self, stretch: Stretch[FreeCellPosition], batch: int) -> Task[list[int]]:
        return at_once([points_of(stretch.end)])

    def luck_marks(self, opening: FreeCellPosition) -> Sequence[int]:
        return ()


def _are_alike(one: FreeCellPosition, other: FreeCellPosition) -> bool:
    """The order of the cells and of the columns makes no difference."""
    return one.foundations == other.foundations and sorted(one.face_up) == sorted(other.face_up)


FREECELL_EVALUATOR = FreeCellEvaluator()
