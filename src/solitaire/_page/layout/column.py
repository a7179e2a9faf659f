"""How the cards of a column overlap, in the height that it has."""

from collections.abc import Sequence
from dataclasses import dataclass

FOLD = 2  # What shows of each card inside a folded run.


@dataclass(frozen=True)
class Spacing:
    """In pixels. A strip is what shows of a covered card; a room is how far the last may start."""

    room: int
    usual_room: int  # Leaves space for a notice. A column passes it only to stay legible.
    widest_down: int
    least_down: int
    widest_up: int
    legible_up: int


def strips(spacing: Spacing, face_down: int, face_up: int) -> tuple[int, int]:
    """The strip of a face-down card and of a face-up one. The first gives way first."""
    covered, down = max(1, face_up - 1), spacing.widest_down
    if face_down:
        spare = spacing.usual_room - covered * spacing.widest_up
        down = max(spacing.least_down, min(down, spare // face_down))
    usual = min(spacing.widest_up, (spacing.usual_room - face_down * down) // covered)
    legible = min(spacing.legible_up, (spacing.room - face_down * down) // covered)
    return down, max(1, usual, legible)


def offsets(spacing: Spacing, face_down: int, runs: Sequence[int]) -> list[int]:
    """How far down the column each card starts.

    `runs` are the lengths of the runs that the face-up cards make, from the bottom card up. When
    strips would be too thin to read, runs fold to their first and last card, the most buried
    first; after that the strips tighten. Give runs of one for cards that must never fold.
    """
    down, up = strips(spacing, face_down, sum(runs))
    tops, y = [index * down for index in range(face_down)], face_down * down
    if up >= spacing.legible_up:
        return tops + [y + row * up for row in range(sum(runs))]

    folded = _folded(runs, spacing.legible_up, spacing.room - y)
    open_strips = max(1, len(folded) - 1 - sum(folded))
    taken = y + FOLD * sum(folded)
    # A long run that folds may free more room than was lacking.
    usual = min(open_strips * spacing.widest_up, spacing.usual_room - taken)
    shared = max(usual, min(open_strips * spacing.legible_up, spacing.room - taken))
    folds = 0
    for row, is_folded in enumerate(folded):
        tops.append(y + folds * FOLD + (row - folds) * shared // open_strips)
        folds += is_folded
    return tops


def _folded(runs: Sequence[int], strip: int, room: int) -> list[bool]:
    """For each face-up card, whether it is inside a folded run."""
    excess = (sum(runs) - 1) * strip - room
    folded: list[bool] = []
    for length in runs:
        folds = excess > 0 and length > 2
        folded += [folds and 0 < row < length - 1 for row in range(length)]
        excess -= folds * (length - 2) * (strip - FOLD)
    return folded
