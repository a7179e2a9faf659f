"""Reads games from whatever INPUT names, in any format that is told apart by its content."""

import sys
from collections.abc import Iterator
from pathlib import Path

from solitaire._engine.deals import read_deal
from solitaire._engine.errors import UnreadableError
from solitaire._engine.game import Game
from solitaire._engine.klondike.rules import checked_draw
from solitaire._engine.modes import rules_named
from solitaire._inputs.entries import games_in
from solitaire._inputs.lines import numbered_lines


def read_games(source: str, game: str, draw: int) -> Iterator[Game]:
    """Streams the games of a deal number, a file or "-". `game` and `draw` are for bare deals."""
    rules, draw = rules_named(game), checked_draw(draw)
    if source == "-":
        if not sys.stdin:
            raise UnreadableError("cannot read standard input: it is closed")
        yield from games_in(numbered_lines(sys.stdin.buffer), rules, draw)
    elif source.lstrip("#").replace(",", "").isdigit():
        yield Game(rules, draw, deal=read_deal(source))
    else:
        try:
            with Path(source).open("rb") as file:
                yield from games_in(numbered_lines(file), rules, draw)
        except OSError as error:
            raise UnreadableError(f"cannot read {source}: {error.strerror}") from error
