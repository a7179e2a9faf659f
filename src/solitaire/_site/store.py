"""Best scores in SQLite. A score is on the disk before the call that offers it returns."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from solitaire._site import SiteError, cause_of

FILE_NAME = "scores.sqlite3"
VERSION = 1
_APPLICATION_ID = int.from_bytes(b"Soli")
_EVER = ""  # The `day` of a best score of all time.
# Wherever a player lives, their today is within a day of the date in UTC.
_TIME_ZONES = timedelta(days=1)

_SCHEMA = """
CREATE TABLE IF NOT EXISTS bests (
    player BLOB NOT NULL,
    board TEXT NOT NULL,
    day TEXT NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (player, board, day)
) WITHOUT ROWID
"""
_RAISE = """
INSERT INTO bests VALUES (?, ?, ?, ?)
ON CONFLICT (player, board, day) DO UPDATE SET score = excluded.score WHERE excluded.score > score
"""
_FORGET_DAYS = "DELETE FROM bests WHERE player = ? AND board = ? AND day > ? AND day < ?"
_READ = "SELECT day, score FROM bests WHERE player = ? AND board = ? AND day IN (?, ?)"


@dataclass(frozen=True)
class Bests:
    best: int | None
    today: int | None

    def beaten_by(self, score: int) -> bool:
        """Today's best is never above the other, so it is the one to beat."""
        return self.today is None or score > self.today


def utc_today() -> date:
    return datetime.now(UTC).date()


class Store:
    """The database in `folder`, made if it is missing. For one thread at a time."""

    def __init__(self, folder: Path, today: Callable[[], date] = utc_today) -> None:
        self._today = today
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._database = _opened(folder / FILE_NAME)
        except (OSError, sqlite3.Error) as error:
            cause = "it is not a folder" if isinstance(error, FileExistsError) else cause_of(error)
            raise SiteError(
                f"cannot keep scores in {folder} ({cause}); name another folder with --data"
            ) from error

    def close(self) -> None:
        self._database.close()

    def knows(self, player: bytes) -> bool:
        rows = self._database.execute("SELECT 1 FROM bests WHERE player = ? LIMIT 1", (player,))
        return bool(rows.fetchall())

    def bests(self, player: bytes, board: str, day: date) -> Bests:
        scores = dict(self._database.execute(_READ, (player, board, _EVER, day.isoformat())))
        return Bests(scores.get(_EVER), scores.get(day.isoformat()))

    def offer(self, player: bytes, board: str, day: date, score: int) -> Bests:
        """Keeps `score` where it is higher. A day that is today nowhere has no best of its own."""
        today = self._today()
        days = [_EVER, day.isoformat()] if abs(day - today) <= _TIME_ZONES else [_EVER]
        with self._database:
            raised = self._database.executemany(_RAISE, [(player, board, d, score) for d in days])
            if raised.rowcount:
                oldest = (today - _TIME_ZONES).isoformat()
                self._database.execute(_FORGET_DAYS, (player, board, _EVER, oldest))
        return self.bests(player, board, day)


def _opened(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=1, check_same_thread=False)
    try:
        _check_format(database)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        # Written at every start, so that a read-only database is found now and not at a score.
        database.executescript(
            f"""BEGIN IMMEDIATE; {_SCHEMA};
            PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {VERSION}; COMMIT"""
        )
    except sqlite3.Error:
        database.close()
        raise
    return database


def _check_format(database: sqlite3.Connection) -> None:
    (application,) = database.execute("PRAGMA application_id").fetchone()
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if (
        application != _APPLICATION_ID
        and database.execute("SELECT 1 FROM sqlite_master").fetchall()
    ):
        raise sqlite3.DatabaseError(f"its {FILE_NAME} belongs to another program")
    if version > VERSION:
        raise sqlite3.DatabaseError(f"its {FILE_NAME} is from a newer version of solitaire")
