"""Spider has no memory aid, since no card that was seen is hidden again."""

from solitaire._engine.spider.position import SpiderPosition
from solitaire._page.families.family import Aids


class SpiderAids(Aids[SpiderPosition]):
    def unseen(self, position: SpiderPosition) -> int:
        return sum(map(len, position.face_down)) + len(position.stock)

    def may_be_stuck(self, position: SpiderPosition) -> bool:
        return not position.stock
