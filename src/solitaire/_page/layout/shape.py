"""What the layout needs to know of a family's table."""


class Shape:
    def __init__(
        self,
        columns: tuple[str, ...],
        top_row: tuple[str, ...],
        fanned: str,
        most_face_down: int,
        most_face_up: int,
        may_flank: bool = False,
    ) -> None:
        self.columns = columns  # Their names, from the left.
        self.top_row = top_row  # The pile above each column; "" leaves a gap.
        self.fanned = fanned  # The pile that spreads its top cards into the gap beside it, if any.
        # The tallest column that must stay legible has so many cards face down, and face up.
        self.most_face_down, self.most_face_up = most_face_down, most_face_up
        # Whether the halves of the top row may stand down the two sides, where that pays.
        self.may_flank = may_flank
        self.piles = tuple(pile for pile in top_row if pile) + columns
