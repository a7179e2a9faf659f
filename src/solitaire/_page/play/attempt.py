"""One go at a deal: the game, its clock, and how it has been played."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from solitaire._engine.family import Move
from solitaire._engine.game import Game, history_of, mode_of, move_count, play_as_one, resumed
from solitaire._engine.levels import ANY, GRADES, WINNABLE
from solitaire._page.families import page_for
from solitaire._page.saved.entries import Entry, deal_id, deal_text, fingerprint
from solitaire._page.saved.keys import unknown_fields
from solitaire._page.saved.statistics import Category

Status: TypeAlias = Literal["new", "playing", "aside", "won", "fixed"]  # status.py explains them.

_SAVED_AS_IS = ("id", "labels", "touched", "aided", "redo_steps")
_SAVED = _SAVED_AS_IS + ("fixed", "left", "banked", "record", "played_ms", "moves", "history")
_LOCAL_LABELS = ("after", "after_begun", "link", "choice", "way", "way_from")


class Attempt:
    """Its `labels` say how it was come by, and whatever else is not always known:

    - `winnable`: it was proven so before it was dealt.
    - `level`: the one that it was dealt at, or a daily's grade; "" for a daily that has none.
    - `chosen`: it was named, by a link, a number or a date.
    - `daily`: the date whose deal it is.
    - `on_time_until`: a daily dealt just before midnight is on time if begun by this moment.
    - `in_calendar`: the daily has been noted there; "on time" once it is.
    - `last_played`: the moment at which it was last moved in or returned to.
    - `moved_at`, `moved_to`: the moment of its last move or Undo, and how many moves that left.
    - `link`: names the link with moves that opened it, which a reload may present again.
    - `rival`: the `code` and `score` of a friend's challenge.
    - `peeked`: Hint was used, or a move that showed a card was undone.
    - `way`: a whole game that wins, once the player has been told that there is one.
    - `way_from`: how many of its moves are the player's own.
    - `asked_at`: how many moves had been made when Can I still win? was last asked.
    - `after`: the id of the attempt that was left for it; `after_begun`, of the last with a move.
    - `choice`: the moment of the latest choice of game, when it came onto the table.
    """

    def __init__(self, game: Game, **labels: object) -> None:
        self.game = game
        self.id = deal_id(game)  # Practice adds to this, so that it replaces no other attempt.
        self.labels: dict[str, Any] = labels
        self.touched = False  # A move has been made, even if it was then undone.
        self.aided = False  # Undo or Hint has been used.
        self.status: Status = "new"
        self.result: dict[str, Any] | None = None  # The "score" and "won" that count.
        self.redo_steps: list[list[Move]] = []
        self._played_ms = 0
        self._running_since: int | None = None
        self._unknown: dict[str, Any] = {}
        game.seconds = 0

    @property
    def level(self) -> str:
        grade = self.labels.get("level")
        return str(grade) if grade in GRADES else WINNABLE if self.labels.get("winnable") else ANY

    @property
    def has_secrets(self) -> bool:
        """Whether to ask the solver is to learn of hidden cards, which fixes the result."""
        return mode_of(self.game).family.hides_cards

    @property
    def daily(self) -> str | None:
        return self.labels.get("daily")

    @property
    def has_just_asked(self) -> bool:
        """If it ends here, it was by that question, and the player did not choose to stop."""
        return self.labels.get("asked_at") == move_count(self.game)

    @property
    def last_played(self) -> int:
        return int(self.labels.get("last_played", 0))

    @property
    def moved_at(self) -> int:
        return int(self.labels.get("moved_at", self.last_played))

    @property
    def category(self) -> Category:
        return Category(mode_of(self.game), self.level != ANY or bool(self.daily))

    @property
    def is_under_way(self) -> bool:
        """It is begun, and what happens in it still counts."""
        return self.status in ("playing", "aside")

    @property
    def is_over(self) -> bool:
        return self.status in ("won", "fixed")

    @property
    def practice(self) -> bool:
        """A win that counted is not relabelled by a later review."""
        return self.status == "fixed" and not (self._has_won and self.game.won)

    @property
    def counts_as_it_stands(self) -> bool:
        return not self.is_over or bool(
            self.result and self.result["score"] == self.finished_game().score
        )

    @property
    def is_unfinished(self) -> bool:
        return self.touched and not self.game.won and not self._has_won

    @property
    def _has_won(self) -> bool:
        return bool(self.result and self.result["won"])

    @property
    def ms_to_next_second(self) -> int | None:
        return None if self._running_since is None else 1000 - self._played_ms % 1000

    def finished_game(self) -> Game:
        """The game as it counts when it is left: with Finish on offer, the win is certain."""
        game = self.game.copy()
        if self.game.can_finish:
            game.finish()
        return game

    def entry(self, game: Game, moment: int, date: str) -> Entry:
        result = (game.score, game.won, self.aided, " ".join(game.moves))
        notes: dict[str, Any] = {"peeked": bool(self.labels.get("peeked")), "seconds": game.seconds}
        if game.rules.cards_first:
            notes["cards_home"] = game.cards_home
        if game.won:
            notes["move_count"] = move_count(game)
        if self.level in GRADES:
            notes["level"] = self.level
        if self.daily:
            notes["daily"] = self.daily
        if self.has_just_asked:
            notes["asked"] = True
        if "rival" in self.labels:
            notes["rival"] = self.labels["rival"]["code"]
        return Entry(deal_text(game), "", moment, date, *result, fingerprint(game.deck), notes)

    def keep_time(self, now: int, may_run: bool) -> None:
        """Brings the clock up to `now`, and lets it run on only while play is under way."""
        if self._running_since is not None:
            self._played_ms += max(0, now - self._running_since)
        self._running_since = (
            now if may_run and self.is_unfinished and self.status != "aside" else None
        )
        self.game.seconds = self._played_ms // 1000

    def play(self, moves: Sequence[Move]) -> None:
        play_as_one(self.game, moves)
        self.touched = True
        self.redo_steps = []

    def undo(self) -> None:
        moves, unseen = self.game.moves, page_for(mode_of(self.game)).aids.unseen
        unseen_before = unseen(self.game.position)
        self.game.undo()
        if unseen(self.game.position) > unseen_before:
            self.labels["peeked"] = True
        self.redo_steps.append(list(moves[move_count(self.game) :]))
        self.aided = True

    def redo(self) -> list[Move]:
        play_as_one(self.game, self.redo_steps[-1])
        return self.redo_steps.pop()

    def note_played(self, moment: int) -> None:
        moves = move_count(self.game)
        has_moved = self.labels.get("moved_to", moves if self.last_played else None) != moves
        moved_at = moment if has_moved else self.moved_at
        self.labels.update(last_played=moment, moved_at=moved_at, moved_to=moves)

    def note_hint(self) -> None:
        self.aided = self.labels["peeked"] = True

    def note_way(self, made: Sequence[Move], line: Sequence[Move]) -> None:
        self.labels.update(way=" ".join(tuple(made) + tuple(line)), way_from=len(made))

    def rest_of_the_way(self) -> list[Move]:
        """Nothing once the player has left it, or is back among their own moves before it."""
        way, made = self.labels.get("way", "").split(), move_count(self.game)
        is_on_it = made >= self.labels.get("way_from", 0) and tuple(way[:made]) == self.game.moves
        return way[made:] if is_on_it else []

    def note_help_in(self, other: Attempt) -> None:
        """Help that was used in another copy of this attempt was used in this one."""
        self.aided = self.aided or other.aided
        if other.labels.get("peeked"):
            self.labels["peeked"] = True

    def add_labels(self, labels: dict[str, Any]) -> None:
        self.labels.update(labels)

    def set_apart(self, token: int) -> None:
        """Gives it an id of its own, so that it replaces no other go at its deal."""
        self.id = f"{deal_id(self.game)}:{token}"

    def become(self, status: Status, result: dict[str, Any] | None) -> None:
        """For status.py alone to call."""
        self.status, self.result = status, result
        if status == "aside":
            self._running_since = None

    def to_json(self) -> str:
        record = self.game.record()
        moves = record.pop("moves")
        saved = dict(self._unknown, record=record, played_ms=self._played_ms, banked=self.result)
        saved.update(fixed=self.status == "fixed", left=self.status == "aside")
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
        self.become(_status_in(saved), saved["banked"])
        self._played_ms, self._unknown = saved["played_ms"], unknown_fields(saved, _SAVED)
        self.keep_time(0, False)


def labels_for(level: str) -> dict[str, object]:
    """`winnable` is what tells every release to count the deal apart."""
    return {"winnable": level != ANY, "level": level} if level != ANY else {}


def _status_in(saved: Any) -> Status:
    """It is stored as flags, which a tab of any release reads."""
    if saved["fixed"]:
        return "fixed"
    if saved["banked"] and saved["banked"]["won"]:
        return "won"
    return "new" if not saved["touched"] else "aside" if saved["left"] else "playing"
