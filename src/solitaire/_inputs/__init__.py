"""Reads games from whatever INPUT names, in any format that is told apart by its content."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from solitaire._engine import modes
from solitaire._engine.errors import SolitaireError, UnreadableError
from solitaire._engine.game import Game
from solitaire._inputs.entries import Entry, Reader, entries_in
from solitaire._inputs.lines import Mention, numbered_lines

__all__ = ["Entry", "chosen_mode", "count_entries", "read_entries", "read_games"]


def chosen_mode(game: str | None, draw: int | None, suits: int | None = None) -> modes.Mode:
    """The mode that a command's options name or imply. No option is ever passed over."""
    options: dict[str, object] = {"draw": draw, "suits": suits}
    rules = modes.implied_mode(options | {"game": game}, modes.DEFAULT_MODE).rules
    return modes.chosen_mode(rules, options)


def read_entries(
    source: str, game: str | None, draw: int | None, suits: int | None = None
) -> Iterator[Entry]:
    """Streams a file, "-", or an entry given as it is. The options are for bare deals."""
    yield from _entries(source, chosen_mode(game, draw, suits), _mention)


def read_games(
    source: str, game: str | None, draw: int | None, suits: int | None = None
) -> Iterator[Game]:
    """As `read_entries`, for a command that needs a deal and its moves."""
    for entry in read_entries(source, game, draw, suits):
        if not isinstance(entry, Game):
            raise UnreadableError(
                "a typed board has no deal or moves; only hint and solve take one"
            )
        yield entry


def count_entries(source: str, mode: modes.Mode) -> int | None:
    """Reads a file once more, in silence. None for a faulty one, or what cannot be read twice."""
    if source == "-" or not os.path.isfile(source):  # noqa: PTH113 (Path's raises on a long link.)
        return None
    try:
        return sum(1 for _ in _entries(source, mode, lambda _: None))
    except SolitaireError:
        return None


def _entries(source: str, mode: modes.Mode, mention: Mention) -> Iterator[Entry]:
    if source == "-":
        if not sys.stdin:
            raise UnreadableError("cannot read standard input: it is closed")
        yield from entries_in(numbered_lines(sys.stdin.buffer), mode, mention)
        return
    is_file = not source.isdigit() and os.path.exists(source)  # noqa: PTH110 (Likewise.)
    if not is_file and (entries := _in_argument(source, mode, mention)):
        yield from entries
        return
    try:
        with Path(source).open("rb") as file:
            yield from entries_in(numbered_lines(file), mode, mention)
    except OSError as error:
        raise UnreadableError(f"cannot read {source}: {error.strerror}") from error


def _in_argument(text: str, mode: modes.Mode, mention: Mention) -> list[Entry]:
    """Nothing if the text is no entry, and so the name of a missing file."""

    def unnumbered(message: str) -> str:
        return re.sub("^line 1: ", "", message)

    reader = Reader(iter(()), mode, lambda message: mention(unnumbered(message)))
    line = re.sub(r"\s+", " ", text, flags=re.ASCII).strip()
    try:
        return list(reader.entries_at((1, line)) or ())
    except SolitaireError as error:
        raise type(error)(unnumbered(str(error))) from error


def _mention(message: str) -> None:
    print(f"solitaire: {message}", file=sys.stderr)
