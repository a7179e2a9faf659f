"""Everything that the painter needs, as the parts that differ from the last scene."""

from typing import Any

from solitaire._engine.family import Move
from solitaire._engine.game import mode_of
from solitaire._page.play.board import Board
from solitaire._page.play.running_total import total_on
from solitaire._page.play.state import State
from solitaire._page.saved.settings import TOTAL
from solitaire._page.view.board import BoardScene, marks_for
from solitaire._page.view.controls import controls
from solitaire._page.view.frame import frame
from solitaire._page.view.markup import Node, tag
from solitaire._page.view.memory_aid import memory_aid
from solitaire._page.view.notice import notice, places_for_notice
from solitaire._page.view.score_bar import score_bar
from solitaire._page.view.win import win


class Scene:
    """It remembers what has been painted, and nothing else."""

    def __init__(self) -> None:
        self._board: BoardScene | None = None
        self._painted: dict[str, Any] = {}
        self._standing: object = None
        self._framing: object = None  # All that the frame follows from.

    def changes(self, state: State, with_dialog: bool, in_haste: bool = False) -> dict[str, Any]:
        """`in_haste`, the bars are left to the next scene, unless the score has changed."""
        game, board, layout, line = state.shown_game, state.board, state.layout, state.review.line
        language, spread = state.language.tag, state.hand.spread
        cursor = state.cursor.place(board)
        parts: dict[str, Any] = {
            "cursor": (cursor.pile, cursor.index),
            "notice": notice(state),
            "numbers": _column_numbers(state, board),
        }
        standing = (game.score, game.won, game.can_finish)
        if not in_haste or standing != self._standing:
            self._standing = standing
            parts.update(
                layers=_layers(state, "side" in layout.boxes),
                hud=_hud(state),
                arrows=_arrows(state, board) if line else [],
                controls=controls(state),
                win=win(state) if game.won and not line else [],
                aid=memory_aid(board) if layout.boxes["aid"][3] else [],
            )
        if not in_haste or parts["notice"] != self._painted.get("notice"):
            places = places_for_notice(board, layout, spread) if parts["notice"] else []
            parts["notice_places"] = places
        if with_dialog:
            parts["dialog"], parts["side"] = _dialog_and_side(state, "side" in layout.boxes)
        framing = (layout, state.settings.revision, language, mode_of(state.game))
        if framing != self._framing:
            self._framing = framing
            parts.update(frame=frame(state, layout), pile_order=board.shape.piles)
        changed = {name: part for name, part in parts.items() if part != self._painted.get(name)}
        self._painted.update(changed)

        if not self._board or self._board.deck != game.deck:
            self._board = BoardScene(game.deck)
        marks = marks_for(board, state.hand, _marked_move(state))
        for place in state.review.new_cards:
            marks[place.pile or ""][place.index or 0] = "hinted"
        changed["piles"] = self._board.changes(board, layout, marks, spread, language)
        return changed


def _hud(state: State) -> list[Node]:
    review, game = state.review, state.shown_game
    if review.moment:
        from solitaire._page.view.review_bar import moment_bar  # Not needed at the start.

        return moment_bar(review, game)
    attempt, is_a_puzzle = (
        None if review.line else state.deals.current,
        bool(review.line and not review.subject),
    )
    today, shows_total = state.window.date, attempt and state.settings.is_on(TOTAL)
    total = total_on(state.statistics, game.rules, today) if shows_total else None
    return score_bar(game, attempt, state.hides_score, is_a_puzzle, today, total)


def _arrows(state: State, board: Board) -> list[Node]:
    from solitaire._page.view.arrows import arrows  # Not needed at the start.

    return arrows(state.review, board, state.layout)


def _marked_move(state: State) -> Move | None:
    line = state.review.line
    return line.next_move if line else state.notices.hinted


def _layers(state: State, is_beside: bool) -> int:
    """How many times Back can be pressed before the deal in progress shows."""
    name, review = state.dialog.name, state.review
    is_stepping = bool(review.subject) and not is_beside and name not in ("review", "share")
    return bool(review.line) + is_stepping + (name not in ("", "review"))


def _column_numbers(state: State, board: Board) -> list[Node]:
    """A line has room kept for them. For a hint they are tabs, so that no card need move."""
    if state.review.line:
        return [tag("span", name) for name in board.shape.columns]
    if state.notices.hinted and board.family.words.hints_name_columns:
        return [tag("span", tag("b", name)) for name in board.shape.columns]
    return []


def _dialog_and_side(state: State, is_beside: bool) -> tuple[list[Node], list[Node]]:
    """Where there is room, the review stands beside the board and is no dialog."""
    name = state.dialog.name
    if not name and not is_beside:
        return [], []
    from solitaire._page.view.dialogs import dialog, side_panel  # Not needed for a quick start.

    is_modal = name and not (is_beside and name == "review")
    return dialog(state) if is_modal else [], side_panel(state) if is_beside else []
