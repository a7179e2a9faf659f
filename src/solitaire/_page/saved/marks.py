"""Personal bests. A deal makes its marks, and for each of them the highest is the best."""

from typing import TypeAlias

from solitaire._page.saved.entries import Entry

Marks: TypeAlias = dict[str, int]
# A win also marks 1 under the name of its grade.
TIME, MOVES, ACCURACY = "time", "moves", "accuracy"


def marks_of(entry: Entry) -> Marks:
    notes = entry.notes
    marks = {ACCURACY: notes["accuracy"]} if "accuracy" in notes else {}
    if entry.won:
        moves = notes.get("move_count") or len(entry.moves.split())
        costs = ((TIME, notes.get("seconds")), (MOVES, moves))
        marks.update({name: -cost for name, cost in costs if cost})
        if "level" in notes:
            marks[notes["level"]] = 1
    return marks


def best_of(several: list[Marks]) -> Marks:
    best: Marks = {}
    for marks in several:
        for name, mark in marks.items():
            best[name] = max(mark, best.get(name, mark))
    return best
