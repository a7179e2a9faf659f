"""What the buttons do. An action is a name, then any options, joined by colons."""

from __future__ import annotations

from solitaire._engine.klondike.finish import finishing_moves
from solitaire._page import coaching, dealing
from solitaire._page.table import Table


def act(table: Table, action: str, typed: str = "") -> None:
    """`typed` is the content of the open dialog's text box."""
    if action in _IN_PLAY:
        if not table.study:
            _IN_PLAY[action](table)
    else:
        from solitaire._page import dialog_actions  # Not needed for a quick start.

        dialog_actions.act(table, action.split(":"), typed)


def _finish(table: Table) -> None:
    if table.game.can_finish:
        table.play_all(finishing_moves(table.game.position) or ())


_IN_PLAY = {
    "undo": Table.undo,
    "take-back": Table.take_back,
    "redo": Table.redo,
    "hint": coaching.ask_for_hint,
    "finish": _finish,
    "new-game": dealing.new_game,
}
