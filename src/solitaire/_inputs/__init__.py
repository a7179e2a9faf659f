"""Reads games from whatever INPUT names, in any format that is told apart by its content."""

import os
import sys
from collections.abc import Callable, Iterator

from solitaire._engine import modes
from solitaire._engine.errors import SolitaireError, UnreadableError
from solitaire._engine.game import Game
from solitaire._inputs.formats import GameOrBoard, TypedBoard, mode_of_entry
from solitaire._inputs.reader import entries_at, entries_in, read_board
from solitaire._inputs.source import Source, numbered_lines

__all__ = ["GameOrBoard", "TypedBoard", "mode_of_entry", "read_board"]


def mode_of_options(game: str | None, draw: int | None, suits: int | None = None) -> modes.Mode:
    """The mode that a command's options name or imply. No option is ever passed over."""
    options: dict[str, object] = {"draw": draw, "suits": suits}
    rules = modes.implied_mode(options | {"game": game}, modes.DEFAULT_MODE).rules
    return modes.chosen_mode(rules, options)


def read_entries(
    name: str, game: str | None, draw: int | None, suits: int | None = None
) -> Iterator[GameOrBoard]:
    """Streams a file, "-", or an entry given as it is. The options are for bare deals."""
    mode = mode_of_options(game, draw, suits)
    yield from _entries(name, mode, lambda note: print(f"solitaire: {note}", file=sys.stderr))


def read_games(
    name: str, game: str | None, draw: int | None, suits: int | None = None
) -> Iterator[Game]:
    """As `read_entries`, for a command that needs a deal and its moves."""
    for entry in read_entries(name, game, draw, suits):
        if not isinstance(entry, Game):
            raise UnreadableError("a typed board has no deal or moves; only hint and solve take it")
        yield entry


def count_entries(name: str, mode: modes.Mode) -> int | None:
    """Reads a file once more, in silence. None for a faulty one, or what cannot be read twice."""
    if name == "-" or not os.path.isfile(name):  # noqa: PTH113 (Path's raises on a long link.)
        return None
    try:
        return sum(1 for _ in _entries(name, mode, lambda _: None))
    except SolitaireError:
        return None


def _entries(name: str, mode: modes.Mode, mention: Callable[[str], None]) -> Iterator[GameOrBoard]:
    if name == "-" and not sys.stdin:
        raise UnreadableError("cannot read standard input: it is closed")
    is_file = name == "-" or (os.path.exists(name) and not name.isdigit())  # noqa: PTH110
    argument = Source(iter(()), mode, mention)
    if not is_file and (entries := list(entries_at(name, argument) or ())):
        yield from entries
        return
    try:
        with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
            yield from entries_in(Source(numbered_lines(file), mode, mention))
    except OSError as error:
        raise UnreadableError(f"cannot read {name}: {error.strerror}") from error
