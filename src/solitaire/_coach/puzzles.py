"""Puzzles: positions where one move is clearly best from the seen cards."""

from dataclasses import dataclass
from typing import Any

from solitaire._engine.family import Move
from solitaire._engine.modes import mode_with_key
from solitaire._engine.records import RECORD_FORMAT


@dataclass(frozen=True)
class Puzzle:
    """The position at the end of `record`, where `played` is tempting and `better` is best."""

    record: dict[str, Any]
    played: Move | None  # None for stopping.
    better: Move
    kind: str  # Of the mistake; empty if that is not known.
    date: str | None = None  # Of the player's own game that it comes from; empty if not known.


def read_puzzles(text: str) -> list[Puzzle]:
    """A line has a mode, a kind, a deal, the moves made, a tempting move and the best."""
    puzzles = []
    for line in text.splitlines():
        words = line.split()
        record = mode_with_key(words[0]).fields()
        record.update(format=RECORD_FORMAT, deal=int(words[2]), moves=" ".join(words[3:-2]))
        puzzles.append(Puzzle(record, words[-2], words[-1], words[1]))
    return puzzles
