"""Finds a numbered deal that is proven winnable."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._coach.klondike.search import search
from solitaire._engine.deals import deal_after, deck_of
from solitaire._engine.klondike.position import dealt
from solitaire._engine.rules import Rules

if TYPE_CHECKING:
    from solitaire._coach.task import Task

_NODES_A_DEAL = 300_000  # The rare harder deal is passed over, so that nobody waits.


def winnable_deal(rules: Rules, draw: int, seed: int) -> Task[int]:
    """The first that it wins, from the deal `seed` on."""
    number = seed
    while True:
        position = dealt(rules, draw, deck_of(number))
        found = yield from search(position, "win", keep_going=lambda nodes: nodes < _NODES_A_DEAL)
        if found.winnable:
            return number
        number = deal_after(number)
