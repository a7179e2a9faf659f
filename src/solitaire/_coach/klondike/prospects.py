"""Can the game still be won, and if not, when could it last be? This looks at the hidden cards."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from solitaire._coach.klondike.lines import positions_of
from solitaire._coach.klondike.search import search
from solitaire._engine.game import Game
from solitaire._engine.klondike.position import Position

if TYPE_CHECKING:
    from solitaire._coach.task import Task

NODES_A_SEARCH = 2_000_000
_MOST_UNDECIDED = 4


@dataclass(frozen=True)
class Prospect:
    """The `verdict` on the present position is "yes", "no" or "undecided".

    The game is proven winnable after `last` moves, or None if it is at no point. If the answer is
    `complete`, it is also proven lost one move later, or with None, from the deal.
    """

    verdict: str
    last: int | None
    complete: bool


def can_still_win(game: Game, nodes: int = NODES_A_SEARCH) -> Task[Prospect]:
    """A lost game stays lost, so the last position that could be won is found by bisection."""
    positions = yield from positions_of(game)
    now = yield from _is_winnable(positions[-1], nodes)
    if now:
        return Prospect("yes", len(positions) - 1, True)
    won, lost = -1, len(positions) - (now is False)
    undecided = [len(positions) - 1] if now is None else []
    while len(undecided) < _MOST_UNDECIDED:
        untried = [count for count in range(won + 1, lost) if count not in undecided]
        if not untried:
            break
        count = untried[len(untried) // 2]
        winnable = yield from _is_winnable(positions[count], nodes)
        if winnable is None:
            undecided.append(count)
        elif winnable:
            won = count
        else:
            lost = count
    is_lost = lost < len(positions)
    verdict = "no" if is_lost else "undecided"
    return Prospect(verdict, None if won < 0 else won, is_lost and lost == won + 1)


def _is_winnable(position: Position, nodes: int) -> Task[bool | None]:
    found = yield from search(position, "win", keep_going=lambda visited: visited < nodes)
    return found.winnable
