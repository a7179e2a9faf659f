"""Best scores in SQLite. A score is on the disk before the call that offers it returns."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from solitaire._engine.bests import beats, best_as_kept
from solitaire._site import SiteError, cause_of
from solitaire._site.database import file_state, is_damage, open_database

_EVER = ""  # The `day` of a best score of all time.
# Wherever a player lives, their today is within a day of the date in UTC.
_TIME_ZONES = timedelta(days=1)
_log = logging.getLogger(__name__)

_RAISE = """
INSERT INTO bests VALUES (?, ?, ?, ?, ?)
ON CONFLICT (player, board, day) DO UPDATE
SET score = excluded.score, cards_home = excluded.cards_home
WHERE beats(board, excluded.score, excluded.cards_home, score, cards_home)
"""
_FORGET_DAYS = "DELETE FROM bests WHERE player = ? AND board = ? AND day > ? AND day < ?"
_READ = "SELECT day, score, cards_home FROM bests WHERE player = ? AND board = ? AND day IN (?, ?)"


@dataclass(frozen=True)
class Bests:
    best: int | None
    today: int | None
    best_cards_home: int | None = None
    today_cards_home: int | None = None

    def beaten_by(self, board: str, score: int, cards_home: int | None) -> bool:
        """Today's best is never above the other, so it is the one to beat."""
        return self.today is None or _beats(
            board, score, cards_home, self.today, self.today_cards_home
        )


def _beats(board: str, score: int, cards: int | None, kept: int, kept_cards: int | None) -> bool:
    one, other = best_as_kept(board, score, cards), best_as_kept(board, kept, kept_cards)
    return beats(board, one, other)


def utc_today() -> date:
    return datetime.now(UTC).date()


class Store:
    """The database in `folder`, made if it is missing. For one thread at a time.

    SQLite goes on writing to a file that was deleted, and reading its cache of one that was
    damaged. So each use first looks at the files, and opens them afresh if anything else has
    touched them. A use that fails raises `sqlite3.Error`, and the next one tries again.
    """

    def __init__(self, folder: Path, today: Callable[[], date] = utc_today) -> None:
        self._folder, self._today = folder.absolute(), today
        self._causes_said: set[str] = set()
        self._database: sqlite3.Connection | None = None
        self._files = file_state(self._folder)
        try:
            self._open()
        except sqlite3.Error as error:
            raise SiteError(
                f"cannot keep scores in {folder} ({cause_of(error)}); "
                "name another folder with --data"
            ) from error

    def close(self) -> None:
        """Merges the log first, or it would be applied to a file that takes this one's place."""
        if self._database:
            with closing(self._database) as database, suppress(sqlite3.Error):
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._database = None

    def knows(self, player: bytes) -> bool:
        with self._in_use() as database:
            rows = database.execute("SELECT 1 FROM bests WHERE player = ? LIMIT 1", (player,))
            return bool(rows.fetchall())

    def bests(self, player: bytes, board: str, day: date) -> Bests:
        with self._in_use() as database:
            rows = database.execute(_READ, (player, board, _EVER, day.isoformat()))
            kept = {when: (score, cards_home) for when, score, cards_home in rows}
        best, best_cards_home = kept.get(_EVER, (None, None))
        today, today_cards_home = kept.get(day.isoformat(), (None, None))
        return Bests(best, today, best_cards_home, today_cards_home)

    def offer(
        self, player: bytes, board: str, day: date, score: int, cards_home: int | None = None
    ) -> Bests:
        """Keeps the game where it is better. A day that is today nowhere has no best of its own."""
        today = self._today()
        days = [_EVER, day.isoformat()] if abs(day - today) <= _TIME_ZONES else [_EVER]
        with self._in_use() as database, database:
            rows = [(player, board, when, score, cards_home) for when in days]
            if database.executemany(_RAISE, rows).rowcount:
                oldest = (today - _TIME_ZONES).isoformat()
                database.execute(_FORGET_DAYS, (player, board, _EVER, oldest))
        # If the files went during the write, the read below notices.
        if (files := file_state(self._folder)).inodes == self._files.inodes:
            self._files = files
        self._say_recovered()
        return self.bests(player, board, day)

    @contextmanager
    def _in_use(self) -> Iterator[sqlite3.Connection]:
        try:
            if file_state(self._folder) != self._files:
                self.close()
            yield self._database or self._open()
        except sqlite3.Error as error:
            if is_damage(error):
                self.close()
            self._say_failure(cause_of(error))
            raise

    def _open(self) -> sqlite3.Connection:
        database = open_database(self._folder)
        database.create_function("beats", 5, _beats)
        self._database, self._files = database, file_state(self._folder)
        self._say_recovered()
        return database

    def _say_failure(self, cause: str) -> None:
        if cause not in self._causes_said:
            self._causes_said.add(cause)
            _log.error(
                "Cannot keep scores in %s (%s). Each waits in its player's browser meanwhile.",
                self._folder,
                cause,
            )

    def _say_recovered(self) -> None:
        if self._causes_said:
            self._causes_said.clear()
            _log.warning("Scores are being kept again.")
