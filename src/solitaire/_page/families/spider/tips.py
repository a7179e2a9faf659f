"""What a first deal of Spider teaches, each line at the moment when it is needed."""

from solitaire._engine.spider.play import legal_moves
from solitaire._engine.spider.position import DEALS, SpiderPosition, top_run
from solitaire._page.families.family import Tip
from solitaire._text import tr


def _building(position: SpiderPosition, moves: int) -> str:
    return tr("Build down from king to ace. A whole run in one suit leaves the table.")


def _dealing(position: SpiderPosition, moves: int) -> str:
    if not moves or position.deals_left < DEALS or len(legal_moves(position)) > 1:
        return ""
    return tr("When you run out of moves, tap the stock to deal a card to every column.")


def _suits(position: SpiderPosition, moves: int) -> str:
    if position.suits == 1 or all(top_run(pile) == pile for pile in position.face_up):
        return ""
    return tr("Cards move together only if they run down in one suit.")


TIPS = (
    Tip("spider-building", _building, True),
    Tip("spider-dealing", _dealing, True),
    Tip("spider-suits", _suits, True),
)
