"""The stock, ten columns, and eight places for the runs that have left the table."""

from collections.abc import Sequence

from solitaire._engine.cards import KING, RANKS
from solitaire._engine.family import Move
from solitaire._engine.position import Pile
from solitaire._engine.spider.moves import COLUMNS, DRAW, move_parts
from solitaire._engine.spider.position import (
    DEALT_FACE_DOWN,
    SpiderPosition,
    continues_run,
    top_run,
)
from solitaire._engine.spider.rules import RUNS
from solitaire._page.families.family import Piles, Place
from solitaire._page.families.stock import STOCK
from solitaire._page.layout.shape import Shape

RUN_PILES = tuple(f"run-{number + 1}" for number in range(RUNS))


class SpiderPiles(Piles[SpiderPosition]):
    shape = Shape(
        columns=COLUMNS,
        top_row=(STOCK, "") + RUN_PILES,
        fanned="",
        most_face_down=max(DEALT_FACE_DOWN),
        most_face_up=KING + 1,
    )

    def contents(self, position: SpiderPosition, pile: str) -> tuple[Pile, Pile]:
        if pile in COLUMNS:
            column = COLUMNS.index(pile)
            return position.face_down[column], position.face_up[column]
        if pile == STOCK:
            return tuple(reversed(position.stock)), ()
        number = RUN_PILES.index(pile)
        if number >= len(position.runs):
            return (), ()
        return (), tuple(rank + position.runs[number] for rank in RANKS)

    def liftable(self, position: SpiderPosition, pile: str) -> int:
        return len(top_run(position.face_up[COLUMNS.index(pile)])) if pile in COLUMNS else 0

    def runs(self, position: SpiderPosition, pile: str) -> list[int]:
        shown, lengths = self.contents(position, pile)[1], []
        for row, card in enumerate(shown):
            if not row or not continues_run(card, shown[row - 1]):
                lengths.append(0)
            lengths[-1] += 1
        return lengths

    def source(self, position: SpiderPosition, move: Move) -> Place:
        if move == DRAW:
            return Place(STOCK, len(position.stock) - 1)
        card, column, _ = move_parts(move)
        run = top_run(position.face_up[column])
        size = len(position.face_down[column]) + len(position.face_up[column])
        return Place(COLUMNS[column], size - len(run) + run.index(card))

    def arrivals(
        self, before: SpiderPosition, moves: Sequence[Move], now: SpiderPosition
    ) -> list[str]:
        dealt = list(COLUMNS) if moves[0] == DRAW else []
        return dealt + [pile for pile in RUN_PILES[len(before.runs) : len(now.runs)] for _ in RANKS]

    def target(self, position: SpiderPosition, move: Move) -> str | None:
        return None if move == DRAW else COLUMNS[move_parts(move)[2]]

    def kind(self, pile: str) -> str:
        return "" if pile in RUN_PILES else pile

    def sign(self, position: SpiderPosition, pile: str) -> str:
        return "spent" if pile == STOCK and not position.stock else ""
