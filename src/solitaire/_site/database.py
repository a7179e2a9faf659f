"""The SQLite file: its format, its settings, and the checks made on opening it."""

import os
import sqlite3
from pathlib import Path
from typing import NamedTuple

from solitaire._site import cause_of

FILE_NAME = "scores.sqlite3"
_APPLICATION_ID = int.from_bytes(b"Soli")
_TABLE = """
CREATE TABLE bests (
    player BLOB NOT NULL,
    board TEXT NOT NULL,
    day TEXT NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (player, board, day)
) WITHOUT ROWID
"""
# The first makes version 1 from nothing, and each of the others makes the next version.
_MIGRATIONS = (_TABLE, "ALTER TABLE bests ADD COLUMN cards_home INTEGER")
VERSION = len(_MIGRATIONS)


class FileState(NamedTuple):
    """What the file system says of the database and its log. A missing file is left out."""

    inodes: dict[str, int]
    changes: list[tuple[int, int]]


def file_state(folder: Path) -> FileState:
    state = FileState({}, [])
    for name in (FILE_NAME, f"{FILE_NAME}-wal"):
        try:
            status = os.stat(f"{folder}/{name}")  # noqa: PTH116 (a Path costs more than the call)
        except OSError:
            continue
        state.inodes[name] = status.st_ino
        state.changes.append((status.st_mtime_ns, status.st_size))
    return state


def open_database(folder: Path) -> sqlite3.Connection:
    """Makes what is missing. A file that it refuses is left as it was."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else cause_of(error)
        raise sqlite3.OperationalError(cause) from error
    database = sqlite3.connect(folder / FILE_NAME, timeout=1, check_same_thread=False)
    try:
        _check_format(database)
        _check_pages(database)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA fullfsync = ON")  # On macOS, fsync stops at the drive's cache.
        _bring_up_to_date(database)
    except sqlite3.Error:
        database.close()
        raise
    return database


def is_damage(error: sqlite3.Error) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _bring_up_to_date(database: sqlite3.Connection) -> None:
    """All or nothing. It always writes, so that a read-only file is found now, not at a score."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        (version,) = database.execute("PRAGMA user_version").fetchone()
        has_table = database.execute("SELECT 1 FROM sqlite_master WHERE name = 'bests'").fetchall()
        for migration in _MIGRATIONS[version if has_table else 0 :]:
            database.execute(migration)
        database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {VERSION}")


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


def _check_pages(database: sqlite3.Connection) -> None:
    try:
        if database.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]:
            return
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
    raise sqlite3.DatabaseError(f"its {FILE_NAME} is damaged; restore a backup, or move it away")
