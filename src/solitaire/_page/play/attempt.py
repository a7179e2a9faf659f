"""One go at a deal: the game, its clock, and how it has been played."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from solitaire._engine.family import Move
from solitaire._engine.game import Game, history_of, mode_of, move_count, play_as_one, resumed
from solitaire._page.families import family_of
from solitaire._page.saved.entries import Entry, deal_id, deal_text, fingerprint
from solitaire._page.saved.keys import unknown_fields
from solitaire._page.saved.statistics import Category

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_SAVED_AS_IS = ("id", "labels", "touched", "aided", "fixed", "left", "banked", "redo_steps")
_SAVED = _SAVED_AS_IS + ("record", "played_ms", "moves", "history")
_LOCAL_LABELS = ("after", "link")


class Attempt:
    """Its `labels` say how it was come by, and whatever else is not always known:

    - `winnable`: it was proven so before it was dealt.
    - `chosen`: it was asked for, by a link, a number or a date.
    - `daily`: the date whose deal it is.
    - `on_time_until`: a daily dealt just before midnight is on time if begun by this moment.
    - `in_calendar`: the daily's first move has been noted there.
    - `last_played`: the moment of its last change, to order it among another device's.
    - `link`: names the link with moves that opened it, which a reload may present again.
    - `rival`: the `code` and `score` of a friend's challenge.
    - `peeked`: Hint was used, or a move that showed a card was undone.
    - `after`: the id of the attempt that was left for it.

    It is in progress (`touched`, with nothing `banked`), or put aside (`left`, with a score that
    is `banked` for now). Once a win is banked, or it is `fixed`, its result can change no more.
    """

    def __init__(self, game: Game, **labels: object) -> None:
        self.game = game
        self.id = deal_id(game)  # Practice adds to this, so that it replaces no other attempt.
        self.labels: dict[str, Any] = labels
        self.touched = False  # A move has been made, even if it was then undone.
        self.aided = False  # Undo or Hint has been used.
        self.fixed = False  # Nothing more that happens in it counts.
        self.left = False  # It has been put aside.
        self.banked: dict[str, Any] | None = None  # The "score" and "won" that count for now.
        self.redo_steps: list[list[Move]] = []
        self._played_ms = 0
        self._running_since: int | None = None
        self._unknown: dict[str, Any] = {}
        game.seconds = 0

    @property
    def winnable(self) -> bool:
        return bool(self.labels.get("winnable"))

    @property
    def daily(self) -> str | None:
        return self.labels.get("daily")

    @property
    def last_played(self) -> int:
        return int(self.labels.get("last_played", 0))

    @property
    def category(self) -> Category:
        return Category(mode_of(self.game), self.winnable)

    @property
    def has_banked_a_win(self) -> bool:
        return bool(self.banked and self.banked["won"])

    @property
    def practice(self) -> bool:
        """A win that counted is not relabelled by a later review."""
        return self.fixed and not (self.has_banked_a_win and self.game.won)

    @property
    def counts_as_it_stands(self) -> bool:
        return not self.fixed or bool(
            self.banked and self.banked["score"] == self.as_banked().score
        )

    @property
    def is_unfinished(self) -> bool:
        return self.touched and not self.game.won and not self.has_banked_a_win

    @property
    def ms_to_next_second(self) -> int | None:
        return None if self._running_since is None else 1000 - self._played_ms % 1000

    def as_banked(self) -> Game:
        """The game as it counts when it is left: with Finish on offer, the win is certain."""
        game = self.game.copy()
        if self.game.can_finish:
            game.finish()
        return game

    def entry(self, game: Game, moment: int, date: str) -> Entry:
        result = (game.score, game.won, self.aided, " ".join(game.moves))
        notes: dict[str, Any] = {"peeked": bool(self.labels.get("peeked")), "seconds": game.seconds}
        if self.daily:
            notes["daily"] = self.daily
        if "rival" in self.labels:
            notes["rival"] = self.labels["rival"]["code"]
        return Entry(deal_text(game), "", moment, date, *result, fingerprint(game.deck), notes)

    def keep_time(self, now: int, may_run: bool) -> None:
        """Brings the clock up to `now`, and lets it run on only while play is under way."""
        if self._running_since is not None:
            self._played_ms += max(0, now - self._running_since)
        self._running_since = now if may_run and self.is_unfinished and not self.left else None
        self.game.seconds = self._played_ms // 1000

    def play(self, moves: Sequence[Move]) -> None:
        play_as_one(self.game, moves)
        self.touched = True
        self.redo_steps = []

    def undo(self) -> None:
        moves, unseen = self.game.moves, family_of(mode_of(self.game)).aids.unseen
        unseen_before = unseen(self.game.position)
        self.game.undo()
        if unseen(self.game.position) > unseen_before:
            self.labels["peeked"] = True
        self.redo_steps.append(list(moves[move_count(self.game) :]))
        self.aided = True

    def redo(self) -> list[Move]:
        play_as_one(self.game, self.redo_steps[-1])
        return self.redo_steps.pop()

    def note_hint(self) -> None:
        self.aided = self.labels["peeked"] = True

    def note_help_in(self, other: Attempt) -> None:
        """Help that was used in another copy of this attempt was used in this one."""
        self.aided = self.aided or other.aided
        if other.labels.get("peeked"):
            self.labels["peeked"] = True

    def add_labels(self, labels: dict[str, Any]) -> None:
        self.labels.update(labels)

    def begin_as_practice(self, token: int) -> None:
        self.id, self.fixed = f"{deal_id(self.game)}:{token}", True

    def fix(self) -> None:
        self.fixed = True

    def note_banked(self, game: Game) -> None:
        self.banked = {"score": game.score, "won": game.won}

    def put_aside(self) -> None:
        self.left = True
        self._running_since = None

    def take_up(self) -> None:
        self.left = False
        if not self.fixed and not self.has_banked_a_win:
            self.banked = None

    def to_json(self) -> str:
        record = self.game.record()
        moves = record.pop("moves")
        saved = dict(self._unknown, record=record, played_ms=self._played_ms)
        for name in _SAVED_AS_IS:
            saved[name] = getattr(self, name)
        # The long strings need no escaping, and MicroPython's encoder would be slow to see that.
        history = " ".join(history_of(self.game))
        return "".join(
            (json.dumps(saved)[:-1], ',"moves":"', moves, '","history":"', history, '"}')
        )

    @staticmethod
    def from_saved(saved: Any) -> Attempt:
        record = dict(saved["record"], moves=saved["moves"])
        attempt = Attempt(resumed(record, saved["history"].split(" ")))
        attempt._take(saved)
        return attempt

    def to_backup(self) -> dict[str, Any]:
        """Without the undo history, which a replay of the record makes again."""
        labels = {name: value for name, value in self.labels.items() if name not in _LOCAL_LABELS}
        played = {"aided": self.aided, "played_ms": self._played_ms}
        return dict(played, record=self.game.record(), labels=labels)

    @staticmethod
    def from_backup(replayed: Game, saved: Any) -> Attempt:
        attempt = Attempt(replayed)
        labels = unknown_fields(saved["labels"], _LOCAL_LABELS)
        played = {"aided": saved["aided"], "played_ms": saved["played_ms"], "labels": labels}
        state = {"id": "", "touched": True, "fixed": False, "left": True, "banked": None}
        attempt._take(dict(played, redo_steps=[], **state))
        return attempt

    def _take(self, saved: Any) -> None:
        for name in _SAVED_AS_IS:
            setattr(self, name, saved[name])
        self.id = self.id or deal_id(self.game)
        self._played_ms, self._unknown = saved["played_ms"], unknown_fields(saved, _SAVED)
        self.keep_time(0, False)
