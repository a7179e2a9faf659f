"""Everything that the painter needs, as the parts that differ from the last scene."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._page.play.state import State
from solitaire._page.saved.settings import HIDE_SCORE
from solitaire._page.view.board import BoardScene, marks_for
from solitaire._page.view.controls import controls
from solitaire._page.view.frame import frame
from solitaire._page.view.memory_aid import memory_aid
from solitaire._page.view.notice import notice, places_for_notice
from solitaire._page.view.score_bar import score_bar
from solitaire._page.view.win import win

if TYPE_CHECKING:
    from typing import Any

    from solitaire._page.view.markup import Node


class Scene:
    """It remembers what has been painted, and nothing else."""

    def __init__(self) -> None:
        self._board: BoardScene | None = None
        self._painted: dict[str, Any] = {}

    def changes(self, state: State, with_dialog: bool) -> dict[str, Any]:
        game, board, layout, line = state.shown_game, state.board, state.layout, state.analysis.line
        cursor = state.cursor.place(board)
        parts: dict[str, Any] = {
            "frame": frame(state, layout),
            "pile_order": board.shape.piles,
            "cursor": (cursor.pile, cursor.index),
            "hud": score_bar(game, None if line else state.deals.current, _hides_score(state)),
            "controls": controls(state),
            "notice": notice(state),
            "win": win(state.deals.current) if game.won and not line else [],
            "aid": memory_aid(board) if layout.boxes["aid"][3] else [],
        }
        parts["notice_places"] = places_for_notice(board, layout) if parts["notice"] else []
        if with_dialog:
            parts["dialog"] = _dialog(state)
        changed = {name: part for name, part in parts.items() if part != self._painted.get(name)}
        self._painted.update(changed)

        if not self._board or self._board.deck != game.deck:
            self._board = BoardScene(game.deck)
        marks = marks_for(board, state.hand, line.next_move if line else state.notices.hinted)
        changed["piles"] = self._board.changes(board, layout, marks, state.hand.spread)
        return changed


def _hides_score(state: State) -> bool:
    has_ended = state.game.won or state.notices.is_stuck or bool(state.analysis.line)
    return state.settings.is_on(HIDE_SCORE) and not has_ended


def _dialog(state: State) -> list[Node]:
    if not state.dialog.name:
        return []
    from solitaire._page.view.dialogs import dialog  # Not needed for a quick start.

    return dialog(state)
