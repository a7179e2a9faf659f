"""A review in the page: its answers as they arrive, and the line that is shown on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.family import Move
from solitaire._engine.game import Game, mode_of, restarted
from solitaire._text import tr, trn

if TYPE_CHECKING:
    from typing import Any

_WATCH_MS = 550


class Line:
    """A position of the reviewed game, and moves from there to step through."""

    def __init__(self, reviewed: Game, played: int, moves: list[Move], opening: str) -> None:
        self.game = restarted(reviewed)
        for move in reviewed.moves[:played]:
            self.game.play(move)
        self.moves, self.opening, self.step = moves, opening, 0
        self._due: int | None = None  # When the next move plays by itself.

    @property
    def next_move(self) -> Move | None:
        return self.moves[self.step] if self.step < len(self.moves) else None

    @property
    def is_playing(self) -> bool:
        return self._due is not None

    @property
    def caption(self) -> str:
        if not self.next_move:
            return trn(
                "The line ends here, with {count} card home.",
                "The line ends here, with {count} cards home.",
                self.game.cards_home,
            )
        if not self.step and self.opening:
            return self.opening
        move = mode_of(self.game).family.describe(self.next_move)
        return tr(
            "Best line, move {step} of {steps}: {move}.",
            step=self.step + 1,
            steps=len(self.moves),
            move=move,
        )

    def ms_to_next_move(self, now: int) -> int | None:
        return None if self._due is None else max(0, self._due - now)

    def forward(self) -> None:
        if self.next_move:
            self.game.play(self.next_move)
            self.step += 1

    def back(self) -> None:
        if self.step and self.game.can_undo:
            self.game.undo()
            self.step -= 1

    def watch(self, now: int | None) -> None:
        """Starts the line playing by itself, or with None stops it."""
        self._due = now + _WATCH_MS if now is not None and self.next_move else None

    def keep_playing(self, now: int) -> None:
        if self._due is not None and now >= self._due:
            self.forward()
            self.watch(now)


class Analysis:
    def __init__(self) -> None:
        self.game: Game | None = None  # The game under review.
        self.answers: dict[str, Any] = {}  # By request; None if the Worker could not answer.
        self.line: Line | None = None  # Shown in place of the deal in progress.

    def begin(self, game: Game | None) -> None:
        self.game, self.answers, self.line = game, {}, None

    def keep(self, kind: str, answer: Any) -> None:
        self.answers[kind] = answer

    def show(self, line: Line | None) -> None:
        self.line = line
