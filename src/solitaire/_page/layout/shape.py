"""What the layout needs to know of a family's table."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shape:
    columns: tuple[str, ...]  # Their names, from the left.
    top_row: tuple[str, ...]  # The pile above each column; "" leaves a gap.
    fanned: str  # The pile that spreads its top cards into the gap beside it, if any.
    most_face_down: int  # The tallest column that must stay legible has so many face down,
    most_face_up: int  # and so many face up.

    @property
    def piles(self) -> tuple[str, ...]:
        return tuple(pile for pile in self.top_row if pile) + self.columns
