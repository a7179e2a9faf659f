"""The stock, ten columns, and eight places for the runs that have left the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.cards import KING, RANKS
from solitaire._engine.family import DRAW, Move
from solitaire._engine.spider.moves import COLUMNS, move_parts
from solitaire._engine.spider.position import (
    DEALT_FACE_DOWN,
    SpiderPosition,
    continues_run,
    top_run,
)
from solitaire._engine.spider.rules import RUNS
from solitaire._page.families.family import Piles, Place
from solitaire._page.layout.shape import STOCK, Shape

if TYPE_CHECKING:
    from collections.abc import Sequence

    from solitaire._engine.spider.position import Pile

RUN_PILES = tuple(f"run-{number + 1}" for number in range(RUNS))


def contents(position: SpiderPosition, pile: str) -> tuple[Pile, Pile]:
    if pile in COLUMNS:
        column = COLUMNS.index(pile)
        return position.face_down[column], position.face_up[column]
    if pile == STOCK:
        return tuple(reversed(position.stock)), ()
    number = RUN_PILES.index(pile)
    if number >= len(position.runs):
        return (), ()
    return (), tuple(rank + position.runs[number] for rank in RANKS)


def _liftable(position: SpiderPosition, pile: str) -> int:
    return len(top_run(position.face_up[COLUMNS.index(pile)])) if pile in COLUMNS else 0


def _runs(position: SpiderPosition, pile: str) -> list[int]:
    shown, lengths = contents(position, pile)[1], []
    for row, card in enumerate(shown):
        if not row or not continues_run(card, shown[row - 1]):
            lengths.append(0)
        lengths[-1] += 1
    return lengths


def _source(position: SpiderPosition, move: Move) -> Place:
    card, column, _ = move_parts(move)
    run = top_run(position.face_up[column])
    size = len(position.face_down[column]) + len(position.face_up[column])
    return Place(COLUMNS[column], size - len(run) + run.index(card))


def _arrivals(before: SpiderPosition, moves: Sequence[Move], now: SpiderPosition) -> list[str]:
    dealt = list(COLUMNS) if moves[0] == DRAW else []
    return dealt + [pile for pile in RUN_PILES[len(before.runs) : len(now.runs)] for _ in RANKS]


PILES = Piles(
    shape=Shape(COLUMNS, (STOCK, "") + RUN_PILES, "", max(DEALT_FACE_DOWN), KING + 1),
    contents=contents,
    liftable=_liftable,
    runs=_runs,
    fan=lambda position, pile: 1,
    kind=lambda pile: "" if pile in RUN_PILES else pile,
    sign=lambda position, pile: "spent" if pile == STOCK and not position.stock else "",
    source=_source,
    target=lambda move: COLUMNS[move_parts(move)[2]],
    arrivals=_arrivals,
)
