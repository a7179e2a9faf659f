"""A finger or a mouse on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._page.commands import moving
from solitaire._page.families.family import Place
from solitaire._page.play.state import State

if TYPE_CHECKING:
    from typing import Any


def press(state: State, event: Any) -> None:
    moving.tap(state, place_of(state, event), event.get("at"))


def hold(state: State, event: Any) -> None:
    """A long press shows a column in full, until the next event."""
    board, pile = state.board, place_of(state, event).pile
    if pile and pile in board.shape.columns:
        state.hand.spread_out(pile)
        hidden, shown = board.contents(pile)
        if state.layout.is_tight(len(hidden), len(shown)):  # Elsewhere it may be a slow tap.
            state.hand.put_back()


def place_of(state: State, event: Any) -> Place:
    """The card that the browser names, if it can be lifted; or else what is at the point."""
    board, named = state.board, Place(event.get("pile"), event.get("index"))
    if board.can_lift(named):
        return named
    if "x" in event:
        return board.place_at(state.layout, event["x"], event["y"])
    return board.top(named.pile)
