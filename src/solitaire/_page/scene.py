"""Everything that the painter needs, as the parts that differ from the last scene."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._page import bars, cursor, settings
from solitaire._page.board_scene import BoardScene, marks_for
from solitaire._page.table import Table

if TYPE_CHECKING:
    from typing import Any

    from solitaire._page.markup import Node

_LOOKS = (settings.FOUR_COLOURS, settings.LEFT_HANDED, settings.DARK_TABLE)


class Scene:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._board: BoardScene | None = None
        self._painted: dict[str, Any] = {}

    def changes(self, with_dialog: bool) -> dict[str, Any]:
        table = self._table
        game = table.shown_game
        board = self._board
        if not board or board.deck is not game.deck or board.draw != game.draw:
            table.resize(table.layout.width, table.layout.height)  # The memory aid may come or go.
        if not board or board.layout is not table.layout:
            board = self._board = BoardScene(game, table.layout)

        here = cursor.settled(game.position, table.cursor)
        parts: dict[str, Any] = {
            "frame": self._frame(),
            "cursor": (here.pile, here.card),
            "hud": bars.hud(table),
            "controls": bars.controls(table),
            "notice": bars.notices(table),
            "win": bars.win(table),
            "aid": self._aid(),
        }
        if with_dialog:
            parts["dialog"] = self._dialog()
        changed = {name: part for name, part in parts.items() if part != self._painted.get(name)}
        self._painted.update(changed)

        hinted = table.study.next_move if table.study else table.hinted
        marks = marks_for(game.position, table.hand.card, hinted)
        changed["piles"] = board.changes(game.position, marks, table.spread)
        return changed

    def _frame(self) -> dict[str, Any]:
        table, layout = self._table, self._table.layout
        looks = [look for look in _LOOKS if table.settings.is_on(look)]
        return {
            "card": (layout.card_width, layout.card_height),
            "scale": int(100 * layout.scale),
            "boxes": layout.boxes,
            "look": " ".join(looks + ["sideways"] * layout.sideways),
            "game": table.game.rules.name,
            "draw": table.game.draw,
        }

    def _aid(self) -> list[Node]:
        if not self._table.layout.boxes["aid"][3]:
            return []
        from solitaire._page.memory_aid import memory_aid

        return memory_aid(self._table.shown_game.position)

    def _dialog(self) -> list[Node]:
        if not self._table.dialog:
            return []
        from solitaire._page.dialogs import dialog  # Not needed for a quick start.

        return dialog(self._table)
