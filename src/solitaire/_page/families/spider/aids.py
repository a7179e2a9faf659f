"""Spider has no memory aid, since no card that was seen is hidden again."""

from solitaire._engine.spider.position import SpiderPosition
from solitaire._page.families.family import Aids
from solitaire._text import tr


class SpiderAids(Aids[SpiderPosition]):
    def unseen(self, position: SpiderPosition) -> int:
        return sum(map(len, position.face_down)) + len(position.stock)

    def may_be_stuck(self, position: SpiderPosition) -> bool:
        return not position.stock

    # These two load their data only when a dialog needs it.

    def mistake(self, kind: str) -> tuple[str, str]:
        from solitaire._coach.spider.kinds import KINDS

        name, advice = KINDS.get(kind, KINDS["odds"])
        return tr(name), tr(advice)

    def puzzles(self) -> str:
        from solitaire._coach.spider.puzzle_set import PUZZLES

        return PUZZLES
