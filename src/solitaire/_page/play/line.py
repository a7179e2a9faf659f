"""Moves to step through on the table: one's own game, par's, a friend's, or a better line."""

from collections.abc import Sequence

from solitaire._engine.family import Move
from solitaire._engine.game import Game, move_count, restarted

_WATCH_MS = 550


class Line:
    def __init__(
        self, whose: str, game: Game, moves: Sequence[Move], shown: int, first: int = 0
    ) -> None:
        """`moves` run from the deal of `game`. So many are `shown` played, and `first` stay so."""
        self.whose, self.moves, self.first = whose, tuple(moves), first
        self.game = game.copy() if self.moves[:shown] == game.moves else restarted(game)
        for move in self.moves[move_count(self.game) : shown]:
            self.game.play(move)
        self._due: int | None = None  # When the next move plays by itself.

    @property
    def played(self) -> int:
        return move_count(self.game)

    @property
    def next_move(self) -> Move | None:
        return self.moves[self.played] if self.played < len(self.moves) else None

    @property
    def can_go_back(self) -> bool:
        return self.played > self.first and self.game.can_undo

    @property
    def is_playing(self) -> bool:
        return self._due is not None

    def ms_to_next_move(self, now: int) -> int | None:
        return None if self._due is None else max(0, self._due - now)

    def forward(self) -> None:
        if self.next_move:
            self.game.play(self.next_move)

    def back(self) -> None:
        if self.can_go_back:
            wanted = self.played - 1
            self.game.undo()
            while self.played < wanted:  # Finish was one step of many moves.
                self.forward()

    def watch(self, now: int | None) -> None:
        """Starts the line playing by itself, or with None stops it."""
        self._due = now + _WATCH_MS if now is not None and self.next_move else None

    def keep_playing(self, now: int) -> None:
        if self._due is not None and now >= self._due:
            self.forward()
            self.watch(now)
