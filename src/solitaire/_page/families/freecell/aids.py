"""FreeCell has no memory aid, since no card is hidden."""

from collections.abc import Sequence

from solitaire._engine.family import Move
from solitaire._engine.freecell.position import FreeCellPosition
from solitaire._page.families.family import Aids
from solitaire._text import tr


class FreeCellAids(Aids[FreeCellPosition]):
    def unseen(self, position: FreeCellPosition) -> int:
        return 0

    def may_be_stuck(self, position: FreeCellPosition) -> bool:
        return all(position.cells) and all(position.face_up)

    # These three load their modules only when a button needs them.

    def reason_on_the_way(self, position: FreeCellPosition, rest: Sequence[Move]) -> str:
        from solitaire._coach.freecell.reasons import reason_for

        return reason_for(position, rest)

    def mistake(self, kind: str) -> tuple[str, str]:
        from solitaire._coach.freecell.kinds import KINDS

        name, advice = KINDS.get(kind, KINDS["odds"])
        return tr(name), tr(advice)

    def puzzles(self) -> str:
        from solitaire._coach.freecell.puzzle_set import PUZZLES

        return PUZZLES
